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
    tag: &'static str,
    key: Key<String>,
    usual: Disposition,
}

const CATEGORIES: [Category; 4] = [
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

    fn disposition(&self, mob: &Mob) -> Disposition {
        let Some(word) = mob.get(self.key) else { return self.usual };
        let known = Disposition::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word.trim_ascii()));
        known.unwrap_or(self.usual)
    }

    /// Takes a hit from one of this category to heart, and returns how it feels now.
    pub fn provoke(&self, mob: &Mob, with_a_weapon: bool) -> Disposition {
        let mut after = self.disposition(mob);
        if !matches!(after, Aggressive | Shy) {
            after = if with_a_weapon { Aggressive } else { Shy };
            mob.set(self.key, after.name());
        }
        // Even with no change here, the game may have made one since the last look.
        digest(mob);
        after
    }
}

/// The four dispositions, a byte each. Parsing their text in every goal would cost far more.
pub const FEELINGS: Key<i64> = Key::new("feelings");
/// Sums up when the four keys were written, as of the last look.
const FEELINGS_MARK: Key<i64> = Key::new("feelings_mark");

fn digest(mob: &Mob) {
    let bytes = CATEGORIES.map(|category| category.disposition(mob) as u8);
    mob.set(FEELINGS, u32::from_le_bytes(bytes));
}

/// Its dispositions go with it to another host.
pub fn keep_for_life(brain: Brain) -> Brain {
    CATEGORIES.iter().fold(brain, |brain, category| brain.persistent(category.key))
}

/// Has all that [`Category::provoke`] reads sent ahead.
pub fn with_keys(sensor: Callback<(), ()>) -> Callback<(), ()> {
    CATEGORIES.iter().fold(sensor, |sensor, category| sensor.reads(category.key))
}

/// Digests the keys again whenever one has been written or removed.
pub fn sensor() -> Callback<(), ()> {
    let notice_changes = |mob: &Mob| {
        let written = CATEGORIES.iter().map(|category| mob.get(category.key.written()).unwrap_or(-1));
        let mark = written.fold(0_i64, |mark, tick| mark.wrapping_mul(1_000_003).wrapping_add(tick));
        if mob.get(FEELINGS_MARK) != Some(mark) {
            mob.set(FEELINGS_MARK, mark);
            digest(mob);
        }
    };
    let sensor = with_keys(notice_changes.reads_only(FEELINGS_MARK));
    CATEGORIES.iter().fold(sensor, |sensor, category| sensor.reads(category.key.written()))
}

/// The tags of the categories towards which it feels so.
pub fn tags(mob: &Mob, feeling: Disposition) -> impl Iterator<Item = &'static str> {
    let bytes = mob.get(FEELINGS).unwrap_or(-1).to_le_bytes();
    (0..CATEGORIES.len())
        .filter(move |&index| bytes[index] == feeling as u8)
        .map(|index| CATEGORIES[index].tag)
}

/// Whether it feels so about somebody who is still there.
pub fn feels(mob: &Mob, feeling: Disposition, other: Entity) -> bool {
    tags(mob, feeling).any(|tag| mob.is_a(other, tag))
}
