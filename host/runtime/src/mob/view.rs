//! Reads a mob's keys and facts.

use std::sync::Arc;

use glam::DVec3;
use mobwright_world::{Locomotion, Mover};

use super::prediction::predict;
use super::travel::mover_of;
use crate::manifest::{
    BodyFact, Caller, GroupFact, KeyRef, Manifest, MindFact, Points, Requirements, Role, Source, Verb,
};
use crate::scene::{MAX_SENSE_RANGE, Scene, base_of};
use crate::store::{
    Blackboard, Details, Entity, Feedback, Inventory, Mind, Page, Plan, Route, Row, RunningActions,
};
use crate::types::{Ending, EntityId, EquipmentSlot, Outcome, ParamValue, Setting, ValueRef};

/// One mob, for reading.
#[derive(Clone, Copy)]
pub(crate) struct View<'a> {
    pub scene: &'a Scene,
    pub manifest: &'a Manifest,
    pub me: &'a Entity,
    pub page: &'a Page,
    pub row: Row,
    pub caller: Caller,
}

impl<'a> View<'a> {
    #[inline]
    pub fn new(scene: &'a Scene, manifest: &'a Manifest, page: &'a Page, row: Row) -> Option<Self> {
        Some(Self {
            scene,
            manifest,
            me: scene.entities.get(page.minds[row].id)?,
            page,
            row,
            caller: Caller::default(),
        })
    }

    #[inline(always)]
    pub fn mind(&self) -> &'a Mind {
        &self.page.minds[self.row]
    }

    #[inline(always)]
    pub fn plan(&self) -> Option<&'a Plan> {
        self.page.plans[self.row].as_ref()
    }

    #[inline(always)]
    pub fn goal(&self) -> Option<u16> {
        self.page.goal(self.row)
    }

    #[inline(always)]
    pub fn running(&self) -> &'a RunningActions {
        &self.page.running[self.row]
    }

    pub fn route(&self) -> &'a Route {
        &self.page.routes[self.row]
    }

    #[inline(always)]
    pub fn blackboard(&self) -> Blackboard<'a> {
        self.page.blackboards.of(self.row, self.scene.tick)
    }

    #[inline(always)]
    pub fn inventory(&self) -> &'a Inventory {
        self.scene.entities.inventory(self.me)
    }

    pub fn details(&self) -> &'a Details {
        self.scene.entities.details(self.me)
    }

    /// What the pathfinder needs to know of this mob.
    pub fn mover(&self) -> Mover {
        let max_drop = self.manifest.max_drop.unwrap_or(self.scene.rules.safe_drop());
        mover_of(self.scene, self.me, Mover { max_drop, ..self.manifest.mover }, self.manifest.prices_water)
    }

    #[inline]
    pub fn locomotion(&self) -> Locomotion {
        self.scene.content.kind(self.me.kind).locomotion
    }

    #[inline]
    pub fn fresh_feedback(&self) -> Option<&'a Feedback> {
        let (feedback, fresh_for) = (self.mind().feedback.as_deref()?, self.manifest.planning.feedback_fresh);
        (self.scene.tick.saturating_sub(feedback.tick) <= fresh_for.into()).then_some(feedback)
    }

    #[inline]
    pub fn meets(&self, requirements: &Requirements) -> bool {
        self.unmet(requirements).next().is_none()
    }

    #[inline]
    pub fn unmet<'r>(&self, requirements: &'r Requirements) -> impl Iterator<Item = &'r (Source, bool)> {
        let is_present = |source: &Source| !matches!(self.read(source), None | Some(ValueRef::Bool(false)));
        requirements.0.iter().filter(move |(source, wanted)| is_present(source) != *wanted)
    }

    /// The target, if it is alive.
    #[inline(always)]
    pub fn target(&self) -> Option<&'a Entity> {
        self.scene.entities.get(self.blackboard().target()?)
    }

    #[inline(always)]
    pub fn read(&self, source: &Source) -> Option<ValueRef<'a>> {
        match source {
            Source::Slot(slot) => self.blackboard().get(*slot),
            Source::Loose(name) => Some(self.blackboard().entry(KeyRef::Loose(name))?.value),
            Source::Body(fact) => read_body(*fact, self.scene, self.me),
            Source::Target(fact) => read_body(*fact, self.scene, self.target()?),
            Source::Mind(MindFact::Goal) => self.own_index_of(self.goal()?),
            Source::Mind(fact) => self.read_mind(*fact),
            Source::Cooldown(name, slot) => {
                let key = slot.map_or(KeyRef::Loose(name), KeyRef::Slot);
                Some(ValueRef::Integer(self.page.cooldowns.left(key, self.row)?.into()))
            }
            Source::Penalty(goal) => {
                let strength = self.mind().penalties.strength(goal, self.scene.tick);
                Some(ValueRef::Number(self.manifest.planning.penalty * strength))
            }
            Source::Written(key) => self.written(key).map(|tick| ValueRef::Integer(tick as i64)),
            Source::Game(name) => self.scene.game_fact(self.me, name),
            Source::GameOfTarget(name) => self.scene.game_fact(self.target()?, name),
            Source::Param(index) => Some(self.setting(*index).as_read.borrowed()),
            Source::Group(fact) => read_group(*fact, self.scene, self.me.id),
            Source::Heard(name) => self.heard(name).map(|tick| ValueRef::Integer(tick as i64)),
        }
    }

    /// Its own value of a parameter, or else its brain's.
    #[inline]
    pub fn setting(&self, index: u16) -> &'a Setting {
        let parameter = &self.manifest.keys.parameters[usize::from(index)];
        let own = self.mind().extras().settings.get(&parameter.name);
        own.filter(|own| parameter.fits(own)).unwrap_or(&parameter.setting)
    }

    pub fn points<'p>(&self, points: &'p Points) -> &'p [DVec3]
    where
        'a: 'p,
    {
        match points {
            Points::Fixed(points) => points,
            Points::Parameter(index) => match &self.setting(*index).value {
                ParamValue::Positions(points) => points,
                _ => &[],
            },
        }
    }

    fn heard(&self, name: &str) -> Option<u64> {
        let mut remembered = self.mind().extras().inbox.remembered(self.scene.tick);
        Some(remembered.rfind(|heard| *heard.message.name == *name)?.tick)
    }

    /// A use of one of the game's verbs, with the arguments that come from this mob filled in.
    pub fn filled(&self, verb: &Arc<Verb>) -> Arc<Verb> {
        if verb.sources.is_empty() {
            return verb.clone();
        }
        let read = verb.sources.iter().filter_map(|(name, source)| {
            let value = self.read(source).filter(|value| value.weight() <= Verb::MAX_ARGUMENT_BYTES)?;
            Some((name.clone(), value.to_value()))
        });
        let arguments = read.chain(verb.arguments.iter().cloned()).collect();
        Arc::new(Verb { name: verb.name.clone(), arguments, sources: Vec::new() })
    }

    /// Where a key or fact points, whether it holds a position or an entity.
    pub fn place(&self, source: &Source) -> Option<DVec3> {
        match self.read(source)? {
            ValueRef::Position(point) => Some(point),
            ValueRef::Entity(id) => Some(self.scene.entities.get(id)?.body.position),
            _ => None,
        }
    }

    fn read_mind(&self, fact: MindFact) -> Option<ValueRef<'a>> {
        let (mind, scene) = (self.mind(), self.scene);
        let (plan, feedback) = (self.plan(), mind.feedback.as_ref());
        Some(match fact {
            MindFact::ActiveGoal | MindFact::ActiveGoalType => {
                ValueRef::Text(&self.manifest.goals[usize::from(plan?.goal)].name)
            }
            MindFact::GoalTarget => ValueRef::Entity(plan?.target?),
            MindFact::GoalDestination => ValueRef::Position(*plan?.destination.as_deref()?),
            MindFact::LastGoalReason => ValueRef::Text(&plan?.reason),
            MindFact::LastPlanFeedback => ValueRef::Text(feedback?.reason.name()),
            MindFact::LastFailureReason => ValueRef::Text(feedback?.last_failure?.0.name()),
            MindFact::Goal => self.own_index_of(plan?.goal)?,
            MindFact::GoalScore => ValueRef::Number(plan?.score),
            MindFact::Feedback => ValueRef::Text(self.fresh_feedback()?.reason.name()),
            MindFact::FeedbackPosition => ValueRef::Position(feedback?.position),
            MindFact::FeedbackGoal => self.own_index_of(feedback?.goal?)?,
            MindFact::Action => {
                ValueRef::Text(&self.manifest.actions[usize::from(self.running().foremost()?)].name)
            }
            MindFact::TimeOfDay => ValueRef::Integer(scene.time_of_day.into()),
            MindFact::TargetInSight => ValueRef::Bool(self.target_in_sight()?),
            MindFact::Prediction => ValueRef::Position(predict(self)?),
            MindFact::Random => {
                let moment = [scene.tick.to_le_bytes(), u64::from(self.caller.id).to_le_bytes()];
                ValueRef::Integer(
                    xxhash_rust::xxh3::xxh3_64_with_seed(moment.as_flattened(), mind.seed) as i64
                )
            }
            MindFact::Data => ValueRef::Bytes(mind.extras().data.as_deref()?),
            MindFact::Activity => ValueRef::Text(&self.manifest.activities[usize::from(mind.activity?)].name),
            MindFact::DoorAhead => {
                let door = mind.door_ahead(scene.tick)?;
                let place = ValueRef::Position(base_of(door));
                let doorway = self.manifest.doorway.and_then(|slot| self.blackboard().get(slot));
                (scene.terrain.door_bars_the_way(door) || doorway == Some(place)).then_some(place)?
            }
            MindFact::LostClaim => ValueRef::Position(base_of(mind.extras().lost_claim?)),
            MindFact::TravellingTo => ValueRef::Position(self.route().destination()?),
            MindFact::RunState => ValueRef::Bytes(self.run()?.0.as_deref()?),
            MindFact::RunTicks => ValueRef::Integer(scene.tick.saturating_sub(self.run()?.1) as i64),
            MindFact::RunOutcome => ValueRef::Integer(self.run()?.2.code().into()),
        })
    }

    /// None for a goal that the part that is reading does not know.
    #[inline]
    pub fn own_index_of(&self, goal: u16) -> Option<ValueRef<'a>> {
        let known = &self.manifest.local_indices[usize::from(self.caller.part)].goals;
        known.iter().position(|&known| known == goal).map(|index| ValueRef::Integer(index as i64))
    }

    /// The state, start and outcome of the custom action that is reading.
    fn run(&self) -> Option<(&'a Option<Vec<u8>>, u64, Outcome)> {
        match self.caller.role {
            Role::None => None,
            Role::Running(action) => {
                let running = &self.running()[self.running().find(action)?];
                running
                    .custom_state
                    .as_ref()
                    .map(|custom_state| (&custom_state.data, running.started, custom_state.outcome))
            }
            Role::Stopped(action) => {
                let stopped_action = self
                    .mind()
                    .extras()
                    .stopped_actions
                    .iter()
                    .find(|stopped_action| stopped_action.action == action)?;
                let outcome = match stopped_action.ending {
                    Ending::Success => Outcome::Success,
                    Ending::Failure(reason) => Outcome::Failed(reason),
                    Ending::Interrupted => Outcome::Running,
                };
                Some((&stopped_action.data, stopped_action.started, outcome))
            }
        }
    }

    /// None without a target.
    pub fn target_in_sight(&self) -> Option<bool> {
        let target = self.target()?;
        Some(self.me.distance_to(target) <= MAX_SENSE_RANGE && self.scene.sees(self.me, target))
    }

    fn written(&self, key: &Source) -> Option<u64> {
        let (mind, blackboard) = (self.mind(), self.blackboard());
        match key {
            Source::Slot(slot) => Some(blackboard.entry(KeyRef::Slot(*slot))?.written),
            Source::Loose(name) => Some(blackboard.entry(KeyRef::Loose(name))?.written),
            Source::Mind(MindFact::LastPlanFeedback) => Some(mind.feedback.as_ref()?.tick),
            Source::Mind(MindFact::LastFailureReason) => Some(mind.feedback.as_ref()?.last_failure?.1),
            Source::Mind(fact) => self.read_mind(*fact).and(Some(self.plan()?.started)),
            _ => None,
        }
    }
}

pub(super) fn read_group(fact: GroupFact, scene: &Scene, member: EntityId) -> Option<ValueRef<'_>> {
    let (group, membership) = scene.groups.of(member)?;
    Some(match fact {
        GroupFact::Name => ValueRef::Text(&group.name.name),
        GroupFact::Size => ValueRef::Integer(group.size() as i64),
        GroupFact::Place => ValueRef::Integer(membership.place.into()),
        GroupFact::Leader => ValueRef::Entity(group.leader()?),
    })
}

#[inline(always)]
pub(crate) fn read_body<'a>(fact: BodyFact, scene: &'a Scene, entity: &Entity) -> Option<ValueRef<'a>> {
    let held = |hand: EquipmentSlot| {
        Some(ValueRef::Text(&scene.content.item(scene.entities.inventory(entity).at(hand)?.item).name))
    };
    Some(match fact {
        BodyFact::Id => ValueRef::Entity(entity.id),
        BodyFact::Kind => ValueRef::Text(&scene.content.kind(entity.kind).name),
        BodyFact::Position => ValueRef::Position(entity.body.position),
        BodyFact::Eye => ValueRef::Position(entity.body.eye()),
        BodyFact::Velocity => ValueRef::Position(entity.body.velocity),
        BodyFact::Facing => ValueRef::Position(entity.body.facing),
        BodyFact::Health => ValueRef::Number(entity.health),
        BodyFact::MaxHealth => ValueRef::Number(entity.max_health),
        BodyFact::OnGround => ValueRef::Bool(entity.body.on_ground),
        BodyFact::InWater => ValueRef::Bool(entity.body.in_water),
        BodyFact::Burning => ValueRef::Bool(entity.burning > 0),
        BodyFact::Light => ValueRef::Integer(scene.light_on(entity).into()),
        BodyFact::Mainhand => held(EquipmentSlot::Mainhand)?,
        BodyFact::Offhand => held(EquipmentSlot::Offhand)?,
        BodyFact::Crouching => ValueRef::Bool(entity.is_crouching),
        BodyFact::Shielding => ValueRef::Bool(entity.is_shielding),
        BodyFact::HurtAt => ValueRef::Integer(scene.entities.details(entity).last_hurt?.0 as i64),
        BodyFact::HurtBy => ValueRef::Entity(scene.entities.details(entity).last_hurt?.1?),
        BodyFact::InventoryVersion => ValueRef::Integer(scene.entities.inventory(entity).version.into()),
    })
}
