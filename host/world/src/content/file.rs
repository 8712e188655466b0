//! The TOML form of content.

use std::collections::BTreeMap;
use std::mem::take;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::{BlockType, ContentError, Item, Kind, Locomotion, MAX_ENTRIES, Tables, require};
use crate::names::{UnknownName, canonical, shortened};

const MAX_PATTERN_BYTES: usize = 128;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    kinds: BTreeMap<String, KindEntry>,
    items: BTreeMap<String, ItemEntry>,
    blocks: Vec<BlockType>,
    properties: BTreeMap<String, String>,
    words: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KindEntry {
    width: f64,
    height: f64,
    health: f64,
    speed: f64,
    #[serde(default)]
    melee: f64,
    #[serde(default)]
    drops: Vec<String>,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default)]
    locomotion: AnyCase<Locomotion>,
    #[serde(default = "super::usual_step")]
    step: f64,
    #[serde(default = "super::usual_jump")]
    jump: f64,
}

/// One of an enum's names, in any letter case.
#[derive(Clone, Copy, Default)]
struct AnyCase<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for AnyCase<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = shortened(&canonical(&String::deserialize(deserializer)?)).escape_debug().to_string();
        T::deserialize(name.into_deserializer()).map(Self)
    }
}

#[derive(Deserialize)]
struct ItemEntry {
    #[serde(default)]
    tags: Vec<String>,
    #[serde(flatten)]
    numbers: BTreeMap<String, f64>,
}

/// Lays the entries of `text` over `tables`.
pub(super) fn merge(mut tables: Tables, text: &str) -> Result<Tables, ContentError> {
    let file: File = toml::from_str(text).map_err(|error| ContentError::Malformed(error.to_string()))?;
    let list = |text: &str| text.split_whitespace().map(canonical).collect::<Vec<_>>();
    let tags = |tags: &[String]| tags.iter().map(|tag| canonical(tag)).collect::<Vec<_>>();

    tables.words.extend(file.words.iter().map(|(name, words)| (canonical(name), list(words))));
    for (keys, values) in &file.properties {
        tables.properties.extend(list(keys).into_iter().map(|key| (key, list(values))));
    }
    let kinds = file.kinds.iter().map(|(name, entry)| {
        let &KindEntry {
            width,
            height,
            health,
            speed,
            melee,
            locomotion: AnyCase(locomotion),
            step,
            jump,
            ..
        } = entry;
        let (drops, tags) = (tags(&entry.drops), tags(&entry.tags));
        Kind {
            name: canonical(name),
            width,
            height,
            health,
            speed,
            melee,
            drops,
            tags,
            locomotion,
            step,
            jump,
        }
    });
    upsert(&mut tables.kinds, kinds, |kind| &kind.name);
    let mut items = Vec::new();
    for (patterns, entry) in &file.items {
        let numbers = BTreeMap::from_iter(entry.numbers.iter().map(|(figure, &n)| (canonical(figure), n)));
        let item = |name| Item { name, tags: tags(&entry.tags), numbers: numbers.clone() };
        items.extend(expand(patterns, &tables.words)?.into_iter().map(item));
        require(items.len() <= MAX_ENTRIES, "items", "there are more than 65,535")?;
    }
    upsert(&mut tables.items, items, |item| &item.name);
    for mut block in file.blocks {
        let index = tables.block_types.len();
        let names = expand(&take(&mut block.names), &tables.words)?;
        tables.blocks.extend(names.into_iter().map(|name| (name, index)));
        require(tables.blocks.len() <= MAX_ENTRIES, "blocks", "there are more than 65,535")?;
        tables.families.extend(list(&take(&mut block.families)).into_iter().map(|clue| (clue, index)));
        block.tags = tags(&block.tags);
        tables.block_types.push(block);
    }
    Ok(tables)
}

/// An entry takes the place of its namesake, so that ids keep their meaning.
fn upsert<T>(entries: &mut Vec<T>, new: impl IntoIterator<Item = T>, name: impl Fn(&T) -> &String) {
    let mut places: BTreeMap<_, _> = entries.iter().map(|entry| name(entry).clone()).zip(0..).collect();
    for entry in new {
        let place = *places.entry(name(&entry).clone()).or_insert(entries.len());
        match entries.get_mut(place) {
            Some(old) => *old = entry,
            None => entries.push(entry),
        }
    }
}

/// The names that patterns such as `{wood}_door iron_door` stand for.
fn expand(patterns: &str, words: &BTreeMap<String, Vec<String>>) -> Result<Vec<String>, ContentError> {
    let mut pending: Vec<_> = patterns.split_whitespace().rev().map(canonical).collect();
    let mut names = Vec::new();
    let mut expansions = 0;
    while let Some(pattern) = pending.pop() {
        require(pattern.len() <= MAX_PATTERN_BYTES, &pattern, "a name may be at most 128 bytes long")?;
        let parts = pattern.split_once('{').and_then(|(head, rest)| Some((head, rest.split_once('}')?)));
        let Some((head, (list, tail))) = parts else {
            names.push(pattern);
            continue;
        };
        let unknown = || UnknownName::new("word list", list, words.keys().map(String::as_str));
        let choices = words.get(list).ok_or_else(unknown)?;
        expansions += choices.len();
        require(expansions <= MAX_ENTRIES, &pattern, "the pattern stands for too many names")?;
        pending.extend(choices.iter().rev().map(|word| format!("{head}{word}{tail}")));
    }
    Ok(names)
}
