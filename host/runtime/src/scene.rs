//! The world as every mob sees it during a tick: shared, and unchanged until all have decided.

use std::sync::OnceLock;

use glam::{DVec3, IVec3};
use mobwright_world::{Block, Body, Content, Slack, SpatialIndex, Terrain};

use crate::store::{Claims, Entities, Entity, GameFacts, MobGroups, Piles, PublicMinds};
use crate::types::{Argument, CommandError, DAY_PARTS, EntityId, Rules, ValueRef, printable};

/// The furthest that a brain can sense or ask about, in blocks.
pub(crate) const MAX_SENSE_RANGE: f64 = 64.0;

/// A search for a block may read every cell within this.
pub(crate) const MAX_BLOCK_RANGE: f64 = 48.0;

/// How far a mob can handle things, from its eye.
pub(crate) const REACH: f64 = 3.5;

/// Past this many bodies that are not where the index has them, it is quicker to make the index again.
const MAX_MOVED: usize = 1024;

/// The centre and radius of a ball that holds the feet of every body which comes within `reach` of a point. A body is
/// at most 4 wide and 8 high.
pub(crate) fn feet_near(point: DVec3, reach: f64) -> (DVec3, f64) {
    (point - DVec3::Y * 4.0, reach + 4.9)
}

/// Where a block is, to a brain: the centre of its base.
pub(crate) fn base_of(cell: IVec3) -> DVec3 {
    cell.as_dvec3() + DVec3::new(0.5, 0.0, 0.5)
}

/// Whether a block has one of these names or tags, which are in their canonical spelling.
#[inline]
pub(crate) fn is_named(block: &Block, names: &[String]) -> bool {
    names.iter().any(|name| block.name() == name || block.has_tag(name))
}

#[derive(Clone)]
pub(crate) struct Scene {
    pub content: Content,
    pub terrain: Terrain,
    pub entities: Entities,
    pub ground: Piles,
    pub claims: Claims,
    pub groups: MobGroups,
    pub public_minds: PublicMinds,
    /// The game's facts about the whole world.
    pub facts: GameFacts,
    pub rules: Rules,
    /// Loose where the game moves the bodies.
    pub slack: Slack,
    pub tick: u64,
    pub time_of_day: u32,
    /// The mob on which the inspector takes notes.
    pub watched: Option<EntityId>,
    /// Only the kinds that some sensor looks for, so that a horde does not search itself.
    pub sought: SpatialIndex,
    /// Every body, in large cells. Built only in a tick in which some brain asks who is nearby.
    pub everyone: OnceLock<SpatialIndex>,
    /// The slots of those who have been spawned or put elsewhere since that was built.
    pub moved: Vec<u32>,
}

impl Scene {
    pub fn new(content: Content, terrain: Terrain, entities: Entities, tick: u64, time_of_day: u32) -> Self {
        Self {
            claims: Claims::of(&entities),
            content,
            terrain,
            entities,
            ground: Piles::default(),
            groups: MobGroups::default(),
            public_minds: PublicMinds::default(),
            facts: GameFacts::default(),
            rules: Rules::default(),
            slack: Slack::None,
            tick,
            time_of_day: time_of_day % DAY_PARTS,
            watched: None,
            sought: SpatialIndex::new(16.0),
            everyone: OnceLock::new(),
            moved: Vec::new(),
        }
    }

    /// Ends a tick.
    pub fn advance(&mut self) {
        self.forget_positions();
        self.ground.sweep(self.tick);
        self.time_of_day = self.rules.time_after(self.tick, self.time_of_day);
        self.tick += 1;
    }

    /// By slot, as a spatial index takes them.
    pub fn bodies(&self) -> impl Iterator<Item = (u32, &Body)> {
        self.entities.iter().map(|entity| (entity.id.slot, &entity.body))
    }

    pub fn living(&self, id: EntityId) -> Result<&Entity, CommandError> {
        self.entities.get(id).ok_or(CommandError::NoSuchEntity)
    }

    /// In blocks a tick.
    #[inline]
    pub fn speed_of(&self, entity: &Entity) -> f64 {
        if entity.has_own_speed {
            self.entities.details(entity).speed
        } else {
            self.content.kind(entity.kind).speed
        }
    }

    pub fn inside(&self, point: DVec3) -> Result<DVec3, CommandError> {
        self.terrain.contains(point).then_some(point).ok_or(CommandError::OutsideWorld(point))
    }

    /// `kinds` says of each kind whether a sensor looks for it.
    pub fn index(&mut self, kinds: &[bool]) {
        self.forget_positions();
        self.sought.rebuild(self.entities.of_kinds(kinds).map(|entity| (entity.id.slot, &entity.body)));
    }

    pub fn everyone(&self) -> &SpatialIndex {
        self.everyone.get_or_init(|| {
            let mut index = SpatialIndex::new(8.0);
            index.rebuild(self.bodies());
            index
        })
    }

    /// For when many bodies have moved.
    pub fn forget_positions(&mut self) {
        self.everyone.take();
        self.moved.clear();
    }

    /// For when one has appeared, or been put elsewhere.
    pub fn note_moved(&mut self, id: EntityId) {
        self.moved.push(id.slot);
        if self.everyone.get().is_none() || self.moved.len() > MAX_MOVED {
            self.forget_positions();
        }
    }

    /// In entity order, every body that comes within `reach` of a point, and some that do not.
    pub fn bodies_around(&self, point: DVec3, reach: f64) -> Vec<&Entity> {
        let ((centre, radius), mut slots) = (feet_near(point, reach), self.moved.clone());
        self.everyone().for_each_within(centre, radius, |slot, _| slots.push(slot));
        slots.sort_unstable();
        slots.dedup();
        slots.into_iter().filter_map(|slot| self.entities.at(slot)).collect()
    }

    /// A value as an event carries it.
    pub fn argument(&self, value: ValueRef) -> Argument {
        match value {
            ValueRef::Bool(flag) => Argument::Bool(flag),
            ValueRef::Integer(whole) => Argument::Integer(whole),
            ValueRef::Number(number) => Argument::Number(number),
            ValueRef::Text(text) => Argument::Text(printable(text, usize::MAX)),
            ValueRef::Position(point) => Argument::Position(point),
            ValueRef::Entity(id) => Argument::Entity(self.entities.reference_to(id)),
            ValueRef::Bytes(bytes) => Argument::Bytes(bytes.to_vec()),
        }
    }

    /// Whether a block is in reach with nothing solid between.
    pub fn can_touch(&self, mob: &Entity, cell: IVec3) -> bool {
        let (eye, low) = (mob.body.eye(), cell.as_dvec3());
        eye.distance(eye.clamp(low, low + 1.0)) <= REACH && self.terrain.can_touch(eye, cell)
    }

    /// An entity's own value of one of the game's facts, or else the world's.
    pub fn game_fact<'a>(&'a self, entity: &Entity, name: &str) -> Option<ValueRef<'a>> {
        Some(self.entities.details(entity).facts.get(name).or_else(|| self.facts.get(name))?.borrowed())
    }

    #[inline]
    pub fn light_at(&self, point: DVec3) -> u8 {
        self.terrain.light_under(point, self.rules.sky_light(self.time_of_day))
    }

    #[inline]
    pub fn light_on(&self, entity: &Entity) -> u8 {
        self.light_at(entity.centre())
    }

    pub fn is_wet(&self, point: DVec3) -> bool {
        self.terrain.block(point.floor().as_ivec3()).is_some_and(|block| block.is_water())
    }

    #[inline]
    pub fn sees(&self, watcher: &Entity, other: &Entity) -> bool {
        self.terrain.can_see(watcher.body.eye(), other.body.eye())
    }

    /// A point on the victim that a blow or a shot can get to with nothing solid between.
    #[inline]
    pub fn exposed_point(&self, attacker: &Entity, victim: &Entity) -> Option<DVec3> {
        let is_exposed = |point: &DVec3| self.terrain.first_solid(attacker.body.eye(), *point).is_none();
        [victim.centre(), victim.body.eye()].into_iter().find(is_exposed)
    }
}
