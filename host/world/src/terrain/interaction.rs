//! The blocks that mobs use by hand: doors and their like, rungs and crops.

use glam::IVec3;

use super::{Block, Terrain, shapes};
use crate::content::Shape;
use crate::geometry::Aabb;

impl Terrain {
    /// Opens or closes a door (both halves), gate or trapdoor, and says whether it changed.
    #[doc(hidden)]
    pub fn set_open(&mut self, at: IVec3, open: bool) -> bool {
        let Some(block) = self.block(at) else { return false };
        let other = at + if block.parsed.is("half", "upper") { IVec3::NEG_Y } else { IVec3::Y };
        let paired = block.is_door() && self.block(other).is_some_and(|half| half.name() == block.name());
        self.swing(at, open) | (paired && self.swing(other, open))
    }

    /// Whether a door that mobs can swing stands across its doorway. That is a closed one, unless it is hung
    /// sideways, facing along its wall: then it is an open one.
    #[doc(hidden)]
    pub fn door_bars_the_way(&self, at: IVec3) -> bool {
        let Some(door) = self.block(at).filter(|block| block.boxes_when_swung.is_some()) else {
            return false;
        };
        let foot = if door.parsed.is("half", "upper") { at - IVec3::Y } else { at };
        let facing =
            if matches!(door.property("facing"), Some("east" | "west")) { IVec3::X } else { IVec3::Z };
        let is_jamb = |block: &Block| !block.is_door() && block.boxes.iter().any(|it| it.max.y >= 1.0);
        door.is_open()
            == [foot + facing, foot - facing].iter().all(|&side| self.block(side).is_some_and(is_jamb))
    }

    /// The first door in a region that mobs can swing, and that passes a test.
    pub(crate) fn door_in(&self, region: &Aabb, test: impl Fn(IVec3) -> bool) -> Option<IVec3> {
        let mut door = None;
        self.for_each_block(region, |at, block| {
            let in_the_way = |part: &Aabb| part.shifted(at.as_dvec3()).overlaps(region);
            if block.boxes_when_swung.is_some() && block.boxes.iter().any(in_the_way) && test(at) {
                door.get_or_insert(at);
            }
        });
        door
    }

    /// Whether the block at a place can be climbed. An open trapdoor can, above a ladder that faces the same way.
    #[inline]
    pub(crate) fn is_climbable(&self, at: IVec3, block: &Block) -> bool {
        let leads_to_it = |below: &Block| {
            below.block_type.shape == Shape::Ladder
                && below.climbable
                && shapes::quarter_turns(&below.parsed) == shapes::quarter_turns(&block.parsed)
        };
        block.climbable || (block.may_be_rung && self.block(at - IVec3::Y).is_some_and(leads_to_it))
    }

    /// Sets a ripe crop back to age 0, and says whether there was one.
    #[doc(hidden)]
    pub fn replant(&mut self, at: IVec3) -> bool {
        let Some(crop) = self.block(at).filter(|block| block.harvest().is_some()) else { return false };
        let (state, block_type) = (crop.parsed.with("age", "0"), crop.block_type.clone());
        self.intern(state, block_type).and_then(|id| self.set_block(at, id)).is_ok()
    }

    fn swing(&mut self, at: IVec3, open: bool) -> bool {
        let hinged =
            |block: &&Block| matches!(block.block_type.shape, Shape::Door | Shape::Gate | Shape::Trapdoor);
        let Some(block) = self.block(at).filter(hinged).filter(|block| block.is_open() != open) else {
            return false;
        };
        let state = block.parsed.with("open", if open { "true" } else { "false" });
        self.intern(state, block.block_type.clone()).and_then(|id| self.set_block(at, id)).is_ok()
    }
}
