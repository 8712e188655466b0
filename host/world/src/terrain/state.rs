//! The text that names a block state.

use std::collections::BTreeMap;

use super::TerrainError;
use crate::content::BlockVariant;
use crate::names::{canonical, shortened};

const MAX_STATE_BYTES: usize = 512;

/// A block's name and properties, as in `oak_door[facing=east,half=lower]`.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub name: String,
    pub properties: BTreeMap<String, String>,
}

impl State {
    pub fn parse(text: &str) -> Result<Self, TerrainError> {
        let bad = |problem| TerrainError::BadState { state: shortened(text), problem };
        if text.len() > MAX_STATE_BYTES {
            return Err(bad("it is longer than 512 bytes"));
        }
        let text = canonical(text);
        let (name, list) = match text.split_once('[') {
            Some((name, rest)) => (name, rest.strip_suffix(']').ok_or_else(|| bad("it must end with `]`"))?),
            None => (text.as_str(), ""),
        };
        let mut properties = BTreeMap::new();
        for pair in list.split(',').filter(|pair| !pair.trim().is_empty()) {
            let (key, value) = pair.split_once('=').ok_or_else(|| bad("a property must be `key=value`"))?;
            if properties.insert(key.trim().to_owned(), value.trim().to_owned()).is_some() {
                return Err(bad("a property is given twice"));
            }
        }
        Ok(Self { name: name.trim().to_owned(), properties })
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.properties.get(key).map(String::as_str)
    }

    pub fn is(&self, key: &str, value: &str) -> bool {
        self.get(key) == Some(value)
    }

    pub fn fits(&self, variant: &BlockVariant) -> bool {
        self.fits_but_for(variant, &[])
    }

    pub fn fits_but_for(&self, variant: &BlockVariant, ignored: &[&str]) -> bool {
        variant
            .conditions()
            .all(|(key, mut values)| ignored.contains(&key) || values.any(|it| self.is(key, it)))
    }

    pub fn with(&self, key: &str, value: &str) -> Self {
        let mut state = self.clone();
        state.properties.insert(key.to_owned(), value.to_owned());
        state
    }

    /// One spelling for each state: properties are in alphabetical order.
    pub fn text(&self) -> String {
        let pairs: Vec<_> = self.properties.iter().map(|(key, value)| format!("{key}={value}")).collect();
        if pairs.is_empty() { self.name.clone() } else { format!("{}[{}]", self.name, pairs.join(",")) }
    }
}
