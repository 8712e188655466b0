//! What all the states of one block have in common.

use serde::{Deserialize, Serialize};

/// How a block's state turns into collision boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shape {
    Empty,
    /// One box, cut down by `height` and `inset`.
    #[default]
    Box,
    Slab,
    Stairs,
    Fence,
    Wall,
    Pane,
    Gate,
    Door,
    Trapdoor,
    Ladder,
    Layers,
}

/// How a block hurts a body that enters its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hazard {
    Lava,
    Fire,
    Cactus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BlockType {
    /// Patterns for the blocks of this type. Emptied once they are registered.
    pub names: String,
    /// Endings, or first words with a trailing `_`, that give an unknown block this type. Emptied likewise.
    pub families: String,
    pub shape: Shape,
    /// In sixteenths of a block.
    pub height: u8,
    /// Sixteenths taken off each side.
    pub inset: u8,
    /// Sight and light pass through.
    pub transparent: bool,
    pub light: u8,
    /// Gives no light unless its state says `lit=true`.
    pub unlit: bool,
    pub hazard: Option<Hazard>,
    pub water: bool,
    pub climbable: bool,
    /// A door that mobs cannot open.
    pub locked: bool,
    /// A crop gives this item once its `age` has reached `ripe_age`.
    pub yields: Option<String>,
    pub ripe_age: u8,
    pub tags: Vec<String>,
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
    pub fn is_valid(&self) -> bool {
        (1..=16).contains(&self.height) && self.inset <= 7 && self.light <= 15
    }
}
