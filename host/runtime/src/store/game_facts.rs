//! The values of the game's own facts, for one entity or for the whole world.

use thin_vec::ThinVec;

use crate::types::{Name, Value};

/// In order of name.
#[derive(Clone, Default)]
pub(crate) struct GameFacts(pub ThinVec<(Name, Value)>);

impl GameFacts {
    fn find(&self, name: &str) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| (**known).cmp(name))
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        Some(&self.0[self.find(name).ok()?].1)
    }

    /// Without a value, removes it.
    pub fn set(&mut self, name: Name, value: Option<Value>) {
        let (place, facts) = (self.find(&name), &mut self.0);
        match (place, value) {
            (Ok(index), Some(value)) => facts[index].1 = value,
            (Ok(index), None) => _ = facts.remove(index),
            (Err(index), Some(value)) => facts.insert(index, (name, value)),
            (Err(_), None) => {}
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Name, Value)> {
        self.0.iter()
    }

    /// For a save, which may hold anything.
    pub fn is_valid(&self) -> bool {
        self.0.is_sorted_by(|a, b| a.0 < b.0)
            && self.iter().all(|(_, value)| value.borrowed().check_finite().is_ok())
    }
}
