//! The world as every mob sees it during a tick: shared, and unchanged until all have decided.

use glam::DVec3;
use mobwright_world::{Content, SpatialIndex, Terrain};

use crate::entity::{Entities, Entity};

pub(crate) const TICKS_A_DAY: u32 = 24_000;

/// The furthest that a brain can sense or ask about, in blocks.
pub(crate) const MAX_SENSE_RANGE: f64 = 64.0;

#[derive(Clone)]
pub(crate) struct Scene {
    pub content: Content,
    pub terrain: Terrain,
    pub entities: Entities,
    pub tick: u64,
    pub time_of_day: u32,
    /// Every body, in small cells, for pushing and close questions.
    pub crowd: SpatialIndex,
    /// Only the kinds that some sensor looks for, so that a horde does not search itself.
    pub quarry: SpatialIndex,
}

impl Scene {
    pub fn new(content: Content, terrain: Terrain, entities: Entities, tick: u64, time_of_day: u32) -> Self {
        let (crowd, quarry) = (SpatialIndex::new(2.0), SpatialIndex::new(16.0));
        Self { content, terrain, entities, tick, time_of_day: time_of_day % TICKS_A_DAY, crowd, quarry }
    }

    /// `sought` is indexed by kind.
    pub fn index(&mut self, sought: &[bool]) {
        self.crowd.rebuild(self.entities.iter().map(|(id, entity)| (id.slot, &entity.body)));
        let quarry = self.entities.iter().filter(|(_, entity)| sought[entity.kind.index()]);
        self.quarry.rebuild(quarry.map(|(id, entity)| (id.slot, &entity.body)));
    }

    pub fn light_on(&self, entity: &Entity) -> u8 {
        self.terrain.light(entity.centre(), self.time_of_day)
    }

    pub fn is_wet(&self, point: DVec3) -> bool {
        self.terrain.block(point.floor().as_ivec3()).is_some_and(|block| block.is_water())
    }

    pub fn sees(&self, watcher: &Entity, other: &Entity) -> bool {
        self.terrain.can_see(watcher.body.eye(), other.body.eye())
    }

    /// A point on the victim that a blow or a shot can get to with nothing solid between.
    pub fn exposed_point(&self, attacker: &Entity, victim: &Entity) -> Option<DVec3> {
        let is_exposed = |point: &DVec3| self.terrain.first_solid(attacker.body.eye(), *point).is_none();
        [victim.centre(), victim.body.eye()].into_iter().find(is_exposed)
    }
}
