//! The TOML form of content.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use super::{
    BlockType, BlockVariant, ContentError, Corners, Drawn, Hazard, Item, Kind, Locomotion, MAX_ENTRIES,
    Shape, Tables, check, require,
};
use crate::names::{UnknownName, canonical, shortened};

const MAX_PATTERN_BYTES: usize = 128;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    kinds: BTreeMap<String, KindEntry>,
    items: BTreeMap<String, ItemEntry>,
    blocks: Vec<BlockEntry>,
    /// The parts of a block that this file's boxes are measured in.
    box_units: Option<NonZeroU16>,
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
    #[serde(default = "super::kind::usual_step")]
    step: f64,
    #[serde(default = "super::kind::usual_jump")]
    jump: f64,
    #[serde(default)]
    blast_radius: f64,
    #[serde(default)]
    blast_damage: f64,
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

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct BlockEntry {
    names: String,
    families: String,
    shape: AnyCase<Shape>,
    height: Option<u8>,
    inset: u8,
    boxes: Option<Vec<BoxEntry>>,
    drawn_facing: Option<AnyCase<Drawn>>,
    variants: Vec<VariantEntry>,
    transparent: bool,
    stops_sight: Option<bool>,
    stops_light: Option<bool>,
    light: u8,
    unlit: bool,
    hazard: Option<AnyCase<Hazard>>,
    speed: Option<f64>,
    water: bool,
    climbable: bool,
    platform: bool,
    locked: bool,
    yields: Option<String>,
    ripe_age: Option<u8>,
    tags: Vec<String>,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct VariantEntry {
    when: String,
    boxes: Option<Vec<BoxEntry>>,
    more_boxes: Vec<BoxEntry>,
    light: Option<u8>,
    stops_sight: Option<bool>,
    stops_light: Option<bool>,
}

/// Read as an array, a box would silently lose any numbers after the sixth.
#[derive(PartialEq, Deserialize)]
#[serde(try_from = "Vec<f64>")]
struct BoxEntry(Corners);

impl TryFrom<Vec<f64>> for BoxEntry {
    type Error = &'static str;

    fn try_from(numbers: Vec<f64>) -> Result<Self, Self::Error> {
        numbers.try_into().map(Self).map_err(|_| "a box is six numbers: x, y and z of two opposite corners")
    }
}

impl VariantEntry {
    fn into_variant(self, box_units: f64) -> BlockVariant {
        let Self { when, boxes, more_boxes, light, stops_sight, stops_light } = self;
        let in_blocks =
            |boxes: Vec<BoxEntry>| boxes.iter().map(|it| it.0.map(|measure| measure / box_units)).collect();
        let (when, boxes, more_boxes) = (canonical(&when), boxes.map(in_blocks), in_blocks(more_boxes));
        BlockVariant { when, boxes, more_boxes, light, stops_sight, stops_light }
    }
}

impl BlockEntry {
    fn into_type(self, box_units: f64) -> BlockType {
        let Self { inset, transparent, light, unlit, water, climbable, platform, locked, .. } = self;
        let Self { boxes, stops_sight, stops_light, mut variants, .. } = self;
        let all = VariantEntry { boxes, stops_sight, stops_light, ..VariantEntry::default() };
        if all != VariantEntry::default() {
            variants.insert(0, all);
        }
        let variants = variants.into_iter().map(|entry| entry.into_variant(box_units)).collect();
        let usual = BlockType::default();
        BlockType {
            shape: self.shape.0,
            height: self.height.unwrap_or(usual.height),
            drawn_facing: self.drawn_facing.map(|it| it.0),
            hazard: self.hazard.map(|it| it.0),
            speed: self.speed.unwrap_or(usual.speed),
            yields: self.yields.as_deref().map(canonical),
            ripe_age: self.ripe_age.unwrap_or(usual.ripe_age),
            tags: self.tags.iter().map(|tag| canonical(tag)).collect(),
            inset,
            variants,
            transparent,
            light,
            unlit,
            water,
            climbable,
            platform,
            locked,
            ..usual
        }
    }
}

/// Lays the entries of `text` over `tables`.
pub(super) fn merge(mut tables: Tables, text: &str) -> Result<Tables, ContentError> {
    let file: File = toml::from_str(text).map_err(|error| ContentError::Malformed(error.to_string()))?;
    let list = |text: &str| text.split_whitespace().map(canonical).collect::<Vec<_>>();
    let tags = |tags: &[String]| tags.iter().map(|tag| canonical(tag)).collect::<Vec<_>>();

    tables.words.extend(by_name(&file.words).into_iter().map(|(name, words)| (name, list(words))));
    for (keys, values) in by_name(&file.properties) {
        tables.properties.extend(list(&keys).into_iter().map(|key| (key, list(values))));
    }
    let kinds = by_name(&file.kinds).into_iter().map(|(name, entry)| Kind {
        name,
        width: entry.width,
        height: entry.height,
        health: entry.health,
        speed: entry.speed,
        melee: entry.melee,
        drops: tags(&entry.drops),
        tags: tags(&entry.tags),
        locomotion: entry.locomotion.0,
        step: entry.step,
        jump: entry.jump,
        blast_radius: entry.blast_radius,
        blast_damage: entry.blast_damage,
    });
    upsert(&mut tables.kinds, kinds, |kind| &kind.name);
    let mut items = Vec::new();
    for (patterns, entry) in by_name(&file.items) {
        let numbers =
            BTreeMap::from_iter(by_name(&entry.numbers).into_iter().map(|(figure, &n)| (figure, n)));
        let item = |name| Item { name, tags: tags(&entry.tags), numbers: numbers.clone() };
        items.extend(expand(&patterns, &tables.words)?.into_iter().map(item));
        require(items.len() <= MAX_ENTRIES, "items", "there are more than 65,535")?;
    }
    upsert(&mut tables.items, items, |item| &item.name);
    for entry in file.blocks {
        let index = tables.block_types.len();
        let names = expand(&entry.names, &tables.words)?;
        let called = names.first().unwrap_or(&entry.families).clone();
        tables.blocks.extend(names.into_iter().map(|name| (name, index)));
        require(tables.blocks.len() <= MAX_ENTRIES, "blocks", "there are more than 65,535")?;
        tables.families.extend(list(&entry.families).into_iter().map(|clue| (clue, index)));
        let block = entry.into_type(file.box_units.map_or(1.0, |units| units.get().into()));
        check::conditions(&tables, &called, &block)?;
        tables.block_types.push(block);
    }
    Ok(tables)
}

/// A table with its keys in lower case. Their order gives ids and settles overlaps, so case must not change it.
fn by_name<T>(table: &BTreeMap<String, T>) -> BTreeMap<String, &T> {
    let mut entries = BTreeMap::new();
    for (key, entry) in table {
        // Release 0.1 took such a file, so it cannot be refused.
        if entries.insert(canonical(key), entry).is_some() {
            tracing::warn!(
                "the content gives {key:?} twice, and this spelling wins; letter case does not tell names apart"
            );
        }
    }
    entries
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
