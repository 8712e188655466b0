//! Reads a mob's keys and facts.

use super::facts::MindFact;
use super::{BodyFact, KeyRef, Mind, Source};
use crate::actions::{Ending, Outcome};
use crate::entity::Entity;
use crate::inventory::EquipmentSlot;
use crate::scene::{Scene, base_of};
use crate::value::Datum;
use crate::{EntityId, Manifest};

/// The guest code that is reading.
#[derive(Clone, Copy, Default)]
pub(crate) struct Asker {
    /// The guest's own number for it. It also keeps each callback's random numbers apart.
    pub id: u32,
    /// 0 for the brain's own code, and from 1 an add-on's.
    pub part: u8,
    pub role: Role,
}

/// The custom action that a callback serves.
#[derive(Clone, Copy, Default)]
pub(crate) enum Role {
    #[default]
    None,
    Running(u16),
    Stopped(u16),
}

/// One mob, for reading.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub scene: &'a Scene,
    pub manifest: &'a Manifest,
    pub mind: &'a Mind,
    pub me: &'a Entity,
    pub asker: Asker,
}

impl<'a> View<'a> {
    pub fn new(scene: &'a Scene, manifest: &'a Manifest, mind: &'a Mind, asker: Asker) -> Option<Self> {
        Some(Self { scene, manifest, mind, me: scene.entities.get(mind.id)?, asker })
    }

    /// The target, if it is alive.
    #[inline]
    pub fn target(&self) -> Option<(EntityId, &'a Entity)> {
        let id = self.mind.blackboard.target(self.scene.tick)?;
        Some((id, self.scene.entities.get(id)?))
    }

    #[inline(always)]
    pub fn read(&self, source: &Source) -> Option<Datum<'a>> {
        let (mind, tick) = (self.mind, self.scene.tick);
        match source {
            Source::Slot(slot) => mind.blackboard.get(*slot, tick),
            Source::Loose(name) => Some(mind.blackboard.entry(KeyRef::Loose(name), tick)?.value.datum()),
            Source::Body(fact) => fact.read(self.scene, mind.id, self.me),
            Source::Target(fact) => self.target().and_then(|(id, target)| fact.read(self.scene, id, target)),
            Source::Mind(MindFact::Goal) => self.own_index_of(mind.goal()?),
            Source::Mind(fact) => self.read_mind(*fact),
            Source::Cooldown(name) => mind.cooldowns.left(name).map(|left| Datum::Integer(left.into())),
            Source::Penalty(goal) => {
                Some(Datum::Number(self.manifest.planning.penalty * mind.penalties.strength(goal, tick)))
            }
            Source::Written(key) => self.written(key).map(|tick| Datum::Integer(tick as i64)),
            Source::Game(name) => self.scene.game_fact(self.me, name),
            Source::GameOfTarget(name) => self.scene.game_fact(self.target()?.1, name),
        }
    }

    /// Where a key or fact points, whether it holds a position or an entity.
    pub fn place(&self, source: &Source) -> Option<glam::DVec3> {
        match self.read(source)? {
            Datum::Position(point) => Some(point),
            Datum::Entity(id) => Some(self.scene.entities.get(id)?.body.position),
            _ => None,
        }
    }

    fn read_mind(&self, fact: MindFact) -> Option<Datum<'a>> {
        let (mind, scene) = (self.mind, self.scene);
        let (plan, feedback) = (mind.plan.as_ref(), mind.feedback.as_ref());
        Some(match fact {
            MindFact::ActiveGoal | MindFact::ActiveGoalType => {
                Datum::Text(&self.manifest.goals[usize::from(plan?.goal)].name)
            }
            MindFact::GoalTarget => Datum::Entity(plan?.target?),
            MindFact::GoalDestination => Datum::Position(*plan?.destination.as_deref()?),
            MindFact::LastGoalReason => Datum::Text(&plan?.reason),
            MindFact::LastPlanFeedback => Datum::Text(feedback?.reason.name()),
            MindFact::LastFailureReason => Datum::Text(feedback?.last_failure?.0.name()),
            MindFact::Goal => self.own_index_of(plan?.goal)?,
            MindFact::GoalScore => Datum::Number(plan?.score),
            MindFact::Feedback => Datum::Text(self.fresh_feedback()?.reason.name()),
            MindFact::FeedbackPosition => Datum::Position(feedback?.position),
            MindFact::FeedbackGoal => self.own_index_of(feedback?.goal?)?,
            MindFact::Action => {
                Datum::Text(&self.manifest.actions[usize::from(mind.foremost_action()?)].name)
            }
            MindFact::TimeOfDay => Datum::Integer(scene.time_of_day.into()),
            MindFact::TargetInSight => Datum::Bool(self.target_in_sight()?),
            MindFact::Prediction => Datum::Position(crate::sensors::predict(self)?),
            MindFact::Random => {
                let moment = [scene.tick.to_le_bytes(), u64::from(self.asker.id).to_le_bytes()];
                Datum::Integer(xxhash_rust::xxh3::xxh3_64_with_seed(moment.as_flattened(), mind.seed) as i64)
            }
            MindFact::Data => Datum::Bytes(mind.data.as_deref()?),
            MindFact::Activity => Datum::Text(&self.manifest.activities[usize::from(mind.activity?)].name),
            MindFact::DoorAhead => {
                let (door, _) = mind.door_ahead.filter(|&(_, at)| scene.tick.saturating_sub(at) <= 1)?;
                scene.terrain.door_bars_the_way(door).then(|| Datum::Position(base_of(door)))?
            }
            MindFact::LostClaim => Datum::Position(base_of(mind.lost_claim?)),
            MindFact::TravellingTo => Datum::Position(mind.route.destination()?),
            MindFact::RunState => Datum::Bytes(self.run()?.0.as_deref()?),
            MindFact::RunTicks => Datum::Integer(scene.tick.saturating_sub(self.run()?.1) as i64),
            MindFact::RunOutcome => Datum::Integer(self.run()?.2.code().into()),
        })
    }

    /// None for a goal that the part that is reading does not know.
    #[inline]
    fn own_index_of(&self, goal: u16) -> Option<Datum<'a>> {
        let known = &self.manifest.dialects[usize::from(self.asker.part)].goals;
        known.iter().position(|&known| known == goal).map(|index| Datum::Integer(index as i64))
    }

    /// The state, start and outcome of the custom action that is reading.
    fn run(&self) -> Option<(&'a Option<Vec<u8>>, u64, Outcome)> {
        match self.asker.role {
            Role::None => None,
            Role::Running(action) => {
                let running = &self.mind.running[self.mind.find_running(action)?];
                running.script.as_ref().map(|script| (&script.data, running.started, script.outcome))
            }
            Role::Stopped(action) => {
                let farewell = self.mind.farewells.iter().find(|farewell| farewell.action == action)?;
                let outcome = match farewell.ending {
                    Ending::Success => Outcome::Success,
                    Ending::Failure(reason) => Outcome::Failed(reason),
                    Ending::Interrupted => Outcome::Running,
                };
                Some((&farewell.data, farewell.started, outcome))
            }
        }
    }

    /// None without a target.
    pub fn target_in_sight(&self) -> Option<bool> {
        let (_, target) = self.target()?;
        Some(self.me.distance_to(target) <= crate::scene::MAX_SENSE_RANGE && self.scene.sees(self.me, target))
    }

    fn written(&self, key: &Source) -> Option<u64> {
        let (mind, tick) = (self.mind, self.scene.tick);
        match key {
            Source::Slot(slot) => Some(mind.blackboard.entry(KeyRef::Slot(*slot), tick)?.written),
            Source::Loose(name) => Some(mind.blackboard.entry(KeyRef::Loose(name), tick)?.written),
            Source::Mind(MindFact::LastPlanFeedback) => Some(mind.feedback.as_ref()?.tick),
            Source::Mind(MindFact::LastFailureReason) => Some(mind.feedback.as_ref()?.last_failure?.1),
            Source::Mind(fact) => self.read_mind(*fact).and(Some(mind.plan.as_ref()?.started)),
            _ => None,
        }
    }
}

impl BodyFact {
    #[inline(always)]
    pub fn read<'a>(self, scene: &'a Scene, id: EntityId, entity: &'a Entity) -> Option<Datum<'a>> {
        let held = |hand: EquipmentSlot| {
            Some(Datum::Text(&scene.content.item(entity.inventory.at(hand)?.item).name))
        };
        Some(match self {
            Self::Id => Datum::Entity(id),
            Self::Kind => Datum::Text(&scene.content.kind(entity.kind).name),
            Self::Position => Datum::Position(entity.body.position),
            Self::Eye => Datum::Position(entity.body.eye()),
            Self::Velocity => Datum::Position(entity.body.velocity),
            Self::Facing => Datum::Position(entity.body.facing),
            Self::Health => Datum::Number(entity.health),
            Self::MaxHealth => Datum::Number(entity.max_health),
            Self::OnGround => Datum::Bool(entity.body.on_ground),
            Self::InWater => Datum::Bool(entity.body.in_water),
            Self::Burning => Datum::Bool(entity.burning > 0),
            Self::Light => Datum::Integer(scene.light_on(entity).into()),
            Self::Mainhand => held(EquipmentSlot::Mainhand)?,
            Self::Offhand => held(EquipmentSlot::Offhand)?,
            Self::Crouching => Datum::Bool(entity.is_crouching),
            Self::Shielding => Datum::Bool(entity.is_shielding),
            Self::HurtAt => Datum::Integer(entity.last_hurt?.0 as i64),
            Self::HurtBy => Datum::Entity(entity.last_hurt?.1?),
            Self::InventoryVersion => Datum::Integer(entity.inventory.version.into()),
        })
    }
}
