//! What all the states of one block have in common.

use serde::{Deserialize, Serialize};

use crate::names::canonical;

/// How a block's state turns into collision boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// Nothing to collide with.
    Empty,
    /// One box, cut down by `height` and `inset`.
    #[default]
    Box,
    /// Half a block. It reads `type`.
    Slab,
    /// It reads `facing`, `half` and `shape`.
    Stairs,
    /// A thin post 1.5 high, with an arm for each of `north`, `east`, `south` and `west`.
    Fence,
    /// A thicker fence.
    Wall,
    /// A thinner fence, 1 high.
    Pane,
    /// A piece of fence that opens. It reads `facing` and `open`.
    Gate,
    /// One half of a door. It reads `facing`, `half`, `hinge` and `open`.
    Door,
    /// It reads `facing`, `half` and `open`.
    Trapdoor,
    /// A panel against a wall. It reads `facing`.
    Ladder,
    /// Like snow. It reads `layers`.
    Layers,
}

/// How a block hurts a body that enters its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hazard {
    /// It hurts much, and sets alight.
    Lava,
    /// It hurts, and sets alight.
    Fire,
    /// It hurts.
    Cactus,
}

/// How a block behaves. Give it a name with [`Content::add_block`](crate::Content::add_block).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BlockType {
    /// Patterns for the blocks of this type. Emptied once they are registered.
    pub(crate) names: String,
    /// Endings, or first words with a trailing `_`, that give an unknown block this type. Emptied likewise.
    pub(crate) families: String,
    pub(crate) shape: Shape,
    /// In sixteenths of a block.
    pub(crate) height: u8,
    /// Sixteenths taken off each side.
    pub(crate) inset: u8,
    /// Sight and light pass through.
    pub(crate) transparent: bool,
    pub(crate) light: u8,
    /// Gives no light unless its state says `lit=true`.
    pub(crate) unlit: bool,
    pub(crate) hazard: Option<Hazard>,
    pub(crate) water: bool,
    pub(crate) climbable: bool,
    /// A door that mobs cannot open.
    pub(crate) locked: bool,
    /// A crop gives this item once its `age` has reached `ripe_age`.
    pub(crate) yields: Option<String>,
    pub(crate) ripe_age: u8,
    pub(crate) tags: Vec<String>,
}

impl Default for BlockType {
    fn default() -> Self {
        Self {
            names: String::new(),
            families: String::new(),
            shape: Shape::Box,
            height: 16,
            inset: 0,
            transparent: false,
            light: 0,
            unlit: false,
            hazard: None,
            water: false,
            climbable: false,
            locked: false,
            yields: None,
            ripe_age: 7,
            tags: Vec::new(),
        }
    }
}

impl BlockType {
    /// An opaque, harmless block of a shape.
    pub fn new(shape: Shape) -> Self {
        Self { shape, ..Self::default() }
    }

    /// Sets a box's height, from 1 to 16 sixteenths.
    pub fn height(self, sixteenths: u8) -> Self {
        Self { height: sixteenths, ..self }
    }

    /// Cuts up to 7 sixteenths off each side of a box.
    pub fn inset(self, sixteenths: u8) -> Self {
        Self { inset: sixteenths, ..self }
    }

    /// Lets sight and light through.
    pub fn transparent(self) -> Self {
        Self { transparent: true, ..self }
    }

    /// Gives light, up to 15, unless its state says `lit=false`.
    pub fn light(self, light: u8) -> Self {
        Self { light, ..self }
    }

    /// Gives no light and does no harm unless its state says `lit=true`.
    pub fn unlit(self) -> Self {
        Self { unlit: true, ..self }
    }

    /// Hurts a body that enters its cell.
    pub fn hazard(self, hazard: Hazard) -> Self {
        Self { hazard: Some(hazard), ..self }
    }

    /// Is swum in.
    pub fn water(self) -> Self {
        Self { water: true, ..self }
    }

    /// Is climbed like a ladder.
    pub fn climbable(self) -> Self {
        Self { climbable: true, ..self }
    }

    /// Cannot be opened by mobs.
    pub fn locked(self) -> Self {
        Self { locked: true, ..self }
    }

    /// Is a crop that gives an item once its `age` has reached `ripe_age`.
    pub fn yields(self, item: &str, ripe_age: u8) -> Self {
        Self { yields: Some(canonical(item)), ripe_age, ..self }
    }

    /// Adds it to a group that brains look for, such as "bed" or "container".
    pub fn tag(mut self, tag: &str) -> Self {
        self.tags.push(canonical(tag));
        self
    }

    pub(crate) fn air() -> Self {
        Self::new(Shape::Empty).tag("air")
    }

    pub(crate) fn is_valid(&self) -> bool {
        (1..=16).contains(&self.height) && self.inset <= 7 && self.light <= 15
    }
}
