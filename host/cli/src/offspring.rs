//! Gives offspring names that a scenario can know beforehand: `boss#2` is the second mob that `boss` has made.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

/// In the name of an offspring.
pub(crate) const MAX_GENERATIONS: usize = 16;

/// The fields of an event that can name an offspring, besides the `entities` of an `end`.
const FIELDS: [&str; 2] = ["mob", "by"];

#[derive(Debug, Default)]
pub(crate) struct Offspring {
    /// The names that are asked about, and those of their ancestors.
    wanted: BTreeSet<String>,
    /// How many each wanted parent has made.
    births: HashMap<String, u64>,
    /// By the host's name.
    aliases: HashMap<String, String>,
}

impl Offspring {
    pub fn new(names: &BTreeSet<String>) -> Self {
        let ancestors = names.iter().flat_map(|name| {
            name.match_indices('#').take(MAX_GENERATIONS).map(|(at, _)| name[..at].to_owned())
        });
        Self { wanted: ancestors.chain(names.iter().cloned()).collect(), ..Self::default() }
    }

    /// If the event is the birth of one that is wanted, returns the scenario's name for it and the host's.
    pub fn observe<'a>(&mut self, event: &'a Value) -> Option<(String, &'a str)> {
        if event["event"] != "spawn" {
            return None;
        }
        let (name, parent) = (event["mob"].as_str()?, event["by"].as_str()?);
        Some((self.count_birth(name, parent)?, name))
    }

    /// Takes the host's names of a newborn and its parent. If it is wanted, returns the scenario's name for it.
    pub fn count_birth(&mut self, name: &str, parent: &str) -> Option<String> {
        let parent = self.wanted.get(self.aliases.get(parent).map_or(parent, String::as_str))?;
        let births = self.births.entry(parent.clone()).or_default();
        *births += 1;
        let alias = self.wanted.get(&format!("{parent}#{births}"))?;
        self.aliases.insert(name.to_owned(), alias.clone());
        Some(alias.clone())
    }

    /// The event, with the scenario's names for offspring.
    pub fn rename<'a>(&self, event: &'a Value) -> Cow<'a, Value> {
        let alias_of = |name: &Value| self.aliases.get(name.as_str()?);
        let mut renamed = Cow::Borrowed(event);
        for field in FIELDS {
            if let Some(alias) = alias_of(&event[field]) {
                renamed.to_mut()[field] = alias.as_str().into();
            }
        }
        for (index, entity) in event["entities"].as_array().into_iter().flatten().enumerate() {
            if let Some(alias) = alias_of(&entity["name"]) {
                renamed.to_mut()["entities"][index]["name"] = alias.as_str().into();
            }
        }
        renamed
    }

    /// Whether this names an offspring that was never made.
    pub fn is_unborn(&self, name: &str) -> bool {
        name.contains('#') && self.wanted.contains(name) && !self.aliases.values().any(|alias| alias == name)
    }
}
