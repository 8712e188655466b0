//! A crate's API, from rustdoc's JSON.

use std::path::Path;

use anyhow::{Result, ensure};
use rustdoc_types::{Attribute, Crate, FORMAT_VERSION, Id, Item, ItemEnum, StructKind, VariantKind};

use crate::{Facts, pattern, read};

/// Markers of the compiler's own, which no program can name.
const UNSTABLE: [&str; 3] = ["Freeze", "UnsafeUnpin", "StructuralPartialEq"];

pub fn facts(json: &Path) -> Result<Facts> {
    let text = read(json)?;
    let version = &serde_json::from_str::<serde_json::Value>(&text)?["format_version"];
    ensure!(
        *version == FORMAT_VERSION,
        "this rustdoc writes format {version}; use Rust {}",
        env!("CARGO_PKG_RUST_VERSION")
    );
    let docs: Crate = serde_json::from_str(&text)?;

    let mut facts = Facts::new();
    // A type's path names the private modules that it is defined in, which are free to change.
    let (own_path, modules) =
        (pattern(r"^[^:]*\bpub [a-z ]*[\w:]*"), pattern(r"\b(\w+::)(?:[a-z_]\w*::)+([A-Z])"));
    for listed in public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?.items() {
        let parent = listed.parent_id().and_then(|id| docs.index.get(&Id(id.0))).map(|parent| &parent.inner);
        let line = listed.to_string();
        let is_a_traits_method =
            matches!(parent, Some(ItemEnum::Impl(it)) if it.trait_.is_some()) && line.contains("fn ");
        if is_a_traits_method || UNSTABLE.iter().any(|marker| line.contains(&format!("marker::{marker} for")))
        {
            continue;
        }
        let (path, rest) = line.split_at(own_path.find(&line).map_or(0, |path| path.end()));
        let path = path.trim_start_matches("#[non_exhaustive] ");
        if let Some(item) = docs.index.get(&Id(listed.id().0)) {
            facts.extend(shape(item, &docs).into_iter().map(|shape| format!("{path} {shape}")));
        }
        facts.insert(format!("{path}{}", modules.replace_all(rest, "$1$2")));
    }
    Ok(facts)
}

/// What an addition would break: a list that users may match or implement in full, and the order of variants,
/// which stored files hold.
fn shape(item: &Item, docs: &Crate) -> Vec<String> {
    let name = |id: &Id| docs.index.get(id).and_then(|member| member.name.as_deref()).unwrap_or("_");
    let is_closed = !item.attrs.contains(&Attribute::NonExhaustive);
    let exactly = |members: &[Id]| {
        is_closed.then(|| format!("is exactly: {}", Vec::from_iter(members.iter().map(name)).join(", ")))
    };
    match &item.inner {
        ItemEnum::Enum(it) => {
            let places = it.variants.iter().enumerate().map(|(at, id)| format!("has at {at}: {}", name(id)));
            places.chain(exactly(&it.variants)).collect()
        }
        ItemEnum::Struct(it) => match &it.kind {
            StructKind::Plain { fields, has_stripped_fields: false } => exactly(fields).into_iter().collect(),
            StructKind::Unit => exactly(&[]).into_iter().collect(),
            _ => Vec::new(),
        },
        ItemEnum::Variant(it) => match &it.kind {
            VariantKind::Struct { fields, .. } => exactly(fields).into_iter().collect(),
            _ => Vec::from_iter(is_closed.then(|| "can be made".to_owned())),
        },
        ItemEnum::Trait(it) => {
            let is_required = |id: &&Id| match docs.index.get(id).map(|member| &member.inner) {
                Some(ItemEnum::Function(function)) => !function.has_body,
                Some(ItemEnum::AssocConst { value, .. }) => value.is_none(),
                _ => true,
            };
            vec![format!(
                "requires only: {}",
                Vec::from_iter(it.items.iter().filter(is_required).map(name)).join(", ")
            )]
        }
        _ => Vec::new(),
    }
}
