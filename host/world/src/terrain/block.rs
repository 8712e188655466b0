//! One block state, with everything that physics, sight and search ask of it worked out.

use serde::{Deserialize, Serialize};

use super::{State, shapes};
use crate::content::{BlockType, Hazard, Shape};
use crate::geometry::Aabb;

/// Names a block state within one [`Terrain`](super::Terrain).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BlockId(pub(super) u16);

impl BlockId {
    /// Air, in every terrain.
    pub const AIR: Self = Self(0);

    /// Its place in the terrain's palette, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A block in one state.
#[derive(Clone, Debug)]
pub struct Block {
    text: String,
    pub(super) parsed: State,
    pub(super) block_type: BlockType,
    /// Relative to the cell's lowest corner. Only fences and their like leave the cell, by half a block upwards.
    pub(crate) boxes: Vec<Aabb>,
    /// For a door that mobs can open and close, its boxes in the other position.
    pub(crate) boxes_when_swung: Option<Vec<Aabb>>,
    pub(crate) hazard: Option<Hazard>,
    pub(crate) climbable: bool,
    water: bool,
    /// The extra time that a body takes here, as a multiple of its usual time.
    pub(crate) drag: f32,
    /// Its hazard and drag reach a body in the cell above: its top fills the cell's, or rises out of it.
    pub(crate) acts_above: bool,
    /// The top of its cell bears a body that comes from above.
    pub(crate) platform: bool,
    /// It is an open trapdoor, and so is climbed if the right ladder is below.
    pub(crate) may_be_rung: bool,
    /// There is nothing here to touch, stand on, swim in or climb, or to be slowed or hurt by.
    pub(crate) vacant: bool,
    /// It fills its cell, and does nothing else to a body.
    pub(crate) cube: bool,
    /// The height of a solid top that spans the whole cell, and does nothing else to a body.
    pub(super) flat_top: Option<f64>,
    pub(super) tall: bool,
    pub(super) blocks_sight: bool,
    pub(super) blocks_light: bool,
    pub(super) glow: u8,
}

impl Block {
    pub(super) fn new(state: State, mut block_type: BlockType) -> Self {
        // A save holds a type for each state, so only the variants that this one can come to are kept.
        block_type.variants.retain(|variant| state.fits_but_for(variant, &["open", "age"]));
        let variants = || block_type.variants.iter().rev().filter(|variant| state.fits(variant));
        let boxes = shapes::boxes(&block_type, &state);
        let BlockType { shape, climbable, platform, .. } = block_type;
        let (is_open, swings) = (state.is("open", "true"), shape == Shape::Door && !block_type.locked);
        let swung = if is_open { "false" } else { "true" };
        let lit = state.get("lit").map_or(!block_type.unlit, |lit| lit == "true");
        let hazard = block_type.hazard.filter(|_| lit);
        let water = block_type.water || state.is("waterlogged", "true");
        let drag = (1.0 / block_type.speed - 1.0) as f32;
        let may_be_rung = shape == Shape::Trapdoor && is_open;

        let top = boxes.iter().map(|part| part.max.y).fold(0.0, f64::max);
        let spans = |part: &&Aabb| part.max.x - part.min.x == 1.0 && part.max.z - part.min.z == 1.0;
        let cover = boxes.iter().filter(spans).map(|part| part.max.y).reduce(f64::max);
        let (hinders, bears) =
            (hazard.is_some() || drag > 0.0, water || climbable || platform || may_be_rung);
        let is_opaque = !block_type.transparent && !boxes.is_empty();
        let shades = is_opaque && (cover.is_some() || shape == Shape::Door);
        Self {
            text: state.text(),
            boxes_when_swung: swings.then(|| shapes::boxes(&block_type, &state.with("open", swung))),
            hazard,
            climbable,
            water,
            drag,
            acts_above: hinders && (top > 1.0 || cover == Some(1.0)),
            platform,
            may_be_rung,
            vacant: boxes.is_empty() && !hinders && !bears,
            cube: boxes == [Aabb::UNIT] && !hinders && !bears,
            flat_top: cover.filter(|&cover| cover == top && !hinders && (top == 1.0 || top < 1.0 && !bears)),
            tall: top > 1.0,
            blocks_sight: variants().find_map(|it| it.stops_sight).unwrap_or(is_opaque) && !boxes.is_empty(),
            blocks_light: variants().find_map(|it| it.stops_light).unwrap_or(shades),
            glow: if lit { variants().find_map(|it| it.light).unwrap_or(block_type.light) } else { 0 },
            boxes,
            parsed: state,
            block_type,
        }
    }

    /// Whether it is water or lava, with nothing solid in it.
    #[doc(hidden)]
    pub fn is_liquid(&self) -> bool {
        self.boxes.is_empty() && (self.water || self.hazard == Some(Hazard::Lava))
    }

    /// Whether it does nothing to a body but stop it.
    #[inline]
    pub(crate) fn is_inert(&self) -> bool {
        !(self.water | self.climbable | self.may_be_rung | self.hazard.is_some() | (self.drag > 0.0))
    }

    pub(crate) fn is_door(&self) -> bool {
        self.block_type.shape == Shape::Door
    }

    /// Its collision boxes, each as its lowest and its highest corner, in blocks from the lowest corner of the cell.
    pub fn collision_boxes(&self) -> impl Iterator<Item = [f64; 6]> {
        self.boxes.iter().map(|Aabb { min, max }| [min.x, min.y, min.z, max.x, max.y, max.z])
    }

    /// The light that it gives, up to 15.
    pub fn light(&self) -> u8 {
        self.glow
    }

    /// Whether its boxes stop sight.
    pub fn stops_sight(&self) -> bool {
        self.blocks_sight
    }

    /// Whether its cell stops light.
    pub fn stops_light(&self) -> bool {
        self.blocks_light
    }

    /// The name without properties, such as `oak_door`.
    pub fn name(&self) -> &str {
        &self.parsed.name
    }

    /// The name with its properties in alphabetical order, such as `oak_door[facing=east,half=lower]`.
    pub fn state(&self) -> &str {
        &self.text
    }

    /// The value of one property, if the state gives it.
    pub fn property(&self, key: &str) -> Option<&str> {
        self.parsed.get(key)
    }

    /// Whether it is any kind of air.
    pub fn is_air(&self) -> bool {
        self.vacant && self.has_tag("air")
    }

    /// Whether bodies collide with any part of it.
    pub fn is_solid(&self) -> bool {
        !self.boxes.is_empty()
    }

    /// Whether it is water or waterlogged.
    pub fn is_water(&self) -> bool {
        self.water
    }

    /// Whether it hurts a body that enters its cell, or stands on top of it.
    pub fn is_hazard(&self) -> bool {
        self.hazard.is_some()
    }

    /// Whether it is an open door, gate or trapdoor.
    pub fn is_open(&self) -> bool {
        self.parsed.is("open", "true")
    }

    /// Whether it is a door, gate or trapdoor that a mob can open and close.
    pub fn opens_by_hand(&self) -> bool {
        matches!(self.block_type.shape, Shape::Door | Shape::Gate | Shape::Trapdoor)
            && !self.block_type.locked
    }

    /// The item that it gives, if it is a ripe crop.
    pub fn harvest(&self) -> Option<&str> {
        let is_ripe = |age: &str| age.parse().is_ok_and(|age: u8| age >= self.block_type.ripe_age);
        self.block_type.yields.as_deref().filter(|_| self.property("age").is_some_and(is_ripe))
    }

    /// Whether it belongs to a group such as "bed", "container" or "crop". A ripe crop also has "ripe".
    pub fn has_tag(&self, tag: &str) -> bool {
        self.block_type.tags.iter().any(|own| own.eq_ignore_ascii_case(tag))
            || (tag.eq_ignore_ascii_case("ripe") && self.harvest().is_some())
    }
}
