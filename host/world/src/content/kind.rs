//! Kinds of creature.

use serde::{Deserialize, Serialize};

use crate::body::Legs;
use crate::names::canonical;

/// Names a kind within one [`Content`](super::Content).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct KindId(pub(super) u16);

impl KindId {
    /// The reverse of [`Self::index`]. Nothing checks that the content has such an entry.
    #[doc(hidden)]
    pub fn from_index(index: u16) -> Self {
        Self(index)
    }

    /// Its place among the kinds, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// How a body gets about. It is the body's, so any brain can drive any of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Locomotion {
    /// On the ground. It wades and floats in water.
    #[default]
    Walk,
    /// Through the air. It keeps out of water.
    Fly,
    /// Through water only.
    Swim,
    /// On the ground and through water.
    Amphibious,
}

/// A kind of creature.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kind {
    /// In lower case.
    pub name: String,
    /// Of its box, in blocks.
    pub width: f64,
    /// Of its box, in blocks.
    pub height: f64,
    /// When unhurt.
    pub health: f64,
    /// Blocks a tick at speed 1.
    pub speed: f64,
    /// The damage of a bare blow.
    pub melee: f64,
    /// The items that it leaves when it dies.
    pub drops: Vec<String>,
    /// The groups that it belongs to.
    pub tags: Vec<String>,
    /// How it gets about.
    #[serde(default)]
    pub locomotion: Locomotion,
    /// The highest ledge that it walks up, in blocks.
    #[serde(default = "usual_step")]
    pub step: f64,
    /// The highest ledge that it jumps on to, in blocks. If this is no more than `step`, it never needs to jump.
    #[serde(default = "usual_jump")]
    pub jump: f64,
    /// How far its blast reaches, in blocks. With 0 it has none.
    #[serde(default)]
    pub blast_radius: f64,
    /// The damage at the centre of its blast. It falls to 0 at the radius.
    #[serde(default)]
    pub blast_damage: f64,
}

pub(super) fn usual_step() -> f64 {
    Legs::USUAL.step()
}

pub(super) fn usual_jump() -> f64 {
    Legs::USUAL.jump()
}

impl Kind {
    /// A walker of this size with 20 health, a speed of 0.1 and no blow.
    pub fn new(name: &str, width: f64, height: f64) -> Self {
        let (name, drops, tags) = (canonical(name), Vec::new(), Vec::new());
        Self {
            name,
            width,
            height,
            health: 20.0,
            speed: 0.1,
            melee: 0.0,
            drops,
            tags,
            locomotion: Locomotion::Walk,
            step: Legs::USUAL.step(),
            jump: Legs::USUAL.jump(),
            blast_radius: 0.0,
            blast_damage: 0.0,
        }
    }

    /// Sets how it gets about.
    pub fn locomotion(self, locomotion: Locomotion) -> Self {
        Self { locomotion, ..self }
    }

    /// Sets the highest ledge that it walks up, from 0 to 8 blocks. The default is 0.6.
    pub fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// Sets the highest ledge that it jumps on to, from 0 to 8 blocks. The default is 1.125.
    pub fn jump(self, jump: f64) -> Self {
        Self { jump, ..self }
    }

    /// Gives it a blast: a radius of up to 16 blocks, and the damage at the centre.
    pub fn blast(self, radius: f64, damage: f64) -> Self {
        Self { blast_radius: radius, blast_damage: damage, ..self }
    }

    /// Sets its health when unhurt.
    pub fn health(self, health: f64) -> Self {
        Self { health, ..self }
    }

    /// Sets its speed, in blocks a tick.
    pub fn speed(self, speed: f64) -> Self {
        Self { speed, ..self }
    }

    /// Sets the damage of a bare blow.
    pub fn melee(self, melee: f64) -> Self {
        Self { melee, ..self }
    }

    /// Adds it to a group.
    pub fn tag(mut self, tag: &str) -> Self {
        self.tags.push(canonical(tag));
        self
    }

    /// Adds an item that it leaves when it dies.
    pub fn drops(mut self, item: &str) -> Self {
        self.drops.push(canonical(item));
        self
    }

    /// Its step and jump, as physics takes them.
    #[doc(hidden)]
    #[inline]
    pub fn legs(&self) -> Legs {
        Legs::new(self.step, self.jump)
    }
}
