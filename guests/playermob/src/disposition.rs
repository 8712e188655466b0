//! How it feels about each category of creature. The keys are read live, so a game can change them.

use mobwright_sdk::Callback;
use mobwright_sdk::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Disposition {
    Aggressive,
    Friendly,
    Passive,
    Skeptical,
    Shy,
}

use Disposition::*;

impl Disposition {
    const ALL: [Self; 5] = [Aggressive, Friendly, Passive, Skeptical, Shy];

    fn name(self) -> &'static str {
        ["aggressive", "friendly", "passive", "skeptical", "shy"][self as usize]
    }
}

pub struct Category {
    pub tag: &'static str,
    key: Key<String>,
    usual: Disposition,
}

pub const CATEGORIES: [Category; 4] = [
    Category { tag: "players", key: Key::new("disposition_players"), usual: Passive },
    Category { tag: "hostiles", key: Key::new("disposition_hostiles"), usual: Aggressive },
    Category { tag: "animals", key: Key::new("disposition_animals"), usual: Passive },
    Category { tag: "villagers", key: Key::new("disposition_villagers"), usual: Passive },
];

impl Category {
    /// None for a creature such as a golem.
    pub fn of(mob: &Mob, other: Entity) -> Option<&'static Self> {
        CATEGORIES.iter().find(|category| mob.is_a(other, category.tag))
    }

    pub fn disposition(&self, mob: &Mob) -> Disposition {
        let Some(word) = mob.get(self.key) else { return self.usual };
        let known = Disposition::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word.trim()));
        known.unwrap_or(self.usual)
    }

    /// Takes a hit from one of this category to heart, and returns how it feels now.
    pub fn provoke(&self, mob: &Mob, with_a_weapon: bool) -> Disposition {
        let before = self.disposition(mob);
        if matches!(before, Aggressive | Shy) {
            return before;
        }
        let after = if with_a_weapon { Aggressive } else { Shy };
        mob.set(self.key, after.name());
        after
    }
}

/// The tags of the categories towards which it feels so.
pub fn tags<'a>(mob: &'a Mob, feeling: Disposition) -> impl Iterator<Item = &'static str> + 'a {
    CATEGORIES
        .iter()
        .filter(move |category| category.disposition(mob) == feeling)
        .map(|category| category.tag)
}

/// Whether it feels so about somebody who is still there.
pub fn feels(mob: &Mob, feeling: Disposition, other: Entity) -> bool {
    tags(mob, feeling).any(|tag| mob.is_a(other, tag))
}

/// Has the four keys sent ahead.
pub trait ReadsDispositions {
    fn reads_dispositions(self) -> Self;
}

impl<R> ReadsDispositions for Callback<(), R> {
    fn reads_dispositions(self) -> Self {
        CATEGORIES.iter().fold(self, |callback, category| callback.reads(category.key))
    }
}

impl<S: Default + serde::Serialize + serde::de::DeserializeOwned + 'static> ReadsDispositions
    for Scripted<(), S>
{
    fn reads_dispositions(self) -> Self {
        CATEGORIES.iter().fold(self, |action, category| action.reads(category.key))
    }
}
