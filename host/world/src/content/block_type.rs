//! What all the states of one block have in common.

use serde::{Deserialize, Serialize};

use super::BlockVariant;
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
    /// A thicker fence. With `up=false` it has no post.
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

/// How a block hurts a body that enters its cell, or stands on top of it.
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
    /// It freezes, as powder snow does.
    Freeze,
    /// It withers, as a wither rose does.
    Wither,
}

/// The way that a block's own boxes face as they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Drawn {
    North,
    Up,
}

/// How a block behaves. Give it a name with [`Content::add_block`](crate::Content::add_block).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BlockType {
    /// This and `families` are never read. They are part of the form that release 0.1 serialises.
    pub(crate) names: String,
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
    /// Of those that fit a state, later ones override earlier ones.
    pub(crate) variants: Vec<BlockVariant>,
    /// With this, the boxes of its variants turn to a state's `facing`.
    pub(crate) drawn_facing: Option<Drawn>,
    /// The share of its speed that a body keeps.
    pub(crate) speed: f64,
    pub(crate) platform: bool,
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
            variants: Vec::new(),
            drawn_facing: None,
            speed: 1.0,
            platform: false,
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

    /// Gives it collision boxes in place of its shape's.
    ///
    /// A box is two opposite corners, `[x0, y0, z0, x1, y1, z1]`, in blocks from the lowest corner of the cell. It is
    /// cut off at the cell's sides and bottom, and half a block above its top. Its own top is rounded down to a
    /// sixteenth.
    pub fn boxes(self, boxes: impl IntoIterator<Item = [f64; 6]>) -> Self {
        self.in_every_state(|all| all.boxes(boxes))
    }

    /// Sets whether its boxes stop sight, whatever it does to light.
    pub fn stops_sight(self, stops: bool) -> Self {
        self.in_every_state(|all| all.stops_sight(stops))
    }

    /// Sets whether its cell stops light, whatever it does to sight.
    pub fn stops_light(self, stops: bool) -> Self {
        self.in_every_state(|all| all.stops_light(stops))
    }

    /// Makes some of its states differ. Where several variants fit a state, later ones override earlier ones.
    pub fn variant(mut self, variant: BlockVariant) -> Self {
        self.variants.push(variant);
        self
    }

    /// Changes the variant that fits every state, which comes first so that the others override it.
    fn in_every_state(mut self, change: impl FnOnce(BlockVariant) -> BlockVariant) -> Self {
        if self.variants.first().is_none_or(|first| !first.when.is_empty()) {
            self.variants.insert(0, BlockVariant::default());
        }
        self.variants[0] = change(std::mem::take(&mut self.variants[0]));
        self
    }

    /// Slows a body that is in its cell or stands on it to a share of its speed, from 0.1 to 1.
    pub fn speed(self, share: f64) -> Self {
        Self { speed: share, ..self }
    }

    /// Has a top that bears a body from above, and lets it through from any other side.
    pub fn platform(self) -> Self {
        Self { platform: true, ..self }
    }

    /// Gives light, up to 15, unless its state says `lit=false`.
    pub fn light(self, light: u8) -> Self {
        Self { light, ..self }
    }

    /// Gives no light and does no harm unless its state says `lit=true`.
    pub fn unlit(self) -> Self {
        Self { unlit: true, ..self }
    }

    /// Hurts a body that enters its cell, or stands on top of it.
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
        super::check::block_problem(self).is_none()
    }
}
