//! Uses an item: eats it, or draws and shoots it.

use glam::DVec3;

use super::parts::claim_blow;
use super::{Behaviour, firing_spot};
use crate::manifest::{Category, CommonSense, Properties, Source};
use crate::mob::{Interaction, Mob, Obstacle, Output};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::{Entity, ItemType, UseItemState};
use crate::types::{Ending, EquipmentSlot, Outcome, Reason, ValueRef, ValueType};

/// Ticks between looks along the line of fire, until the shot is ready.
const LOOK_EVERY: u32 = 4;

pub(crate) struct UseItem {
    hand: EquipmentSlot,
    manner: Manner,
    cooldown: u32,
}

enum Manner {
    Eat(Meal),
    Shoot(Shot),
}

struct Meal {
    duration: u32,
    /// Names a food in the backpack, to be eaten instead of what the hand holds.
    item: Option<Source>,
}

struct Shot {
    min_charge: u32,
    max_charge: u32,
    release_when: Option<Source>,
    /// The tag of what each shot uses up.
    ammo: Option<String>,
}

impl Behaviour for UseItem {
    type State = UseItemState;

    fn parse(props: &mut Properties) -> Result<Self, String> {
        let hand = props.choice("hand", &EquipmentSlot::NAMED[..2], Some(EquipmentSlot::Mainhand))?;
        let manner = match props.optional_whole("min_charge", 1..=12_000)? {
            None => Manner::Eat(Meal {
                duration: props.ticks("duration", 32, 1)?,
                item: props.source("item", &[ValueType::Text])?,
            }),
            Some(min_charge) => Manner::Shoot(Shot {
                min_charge,
                max_charge: props.ticks("max_charge", 2 * min_charge, min_charge)?,
                release_when: props.source("release_when", &[ValueType::Bool])?,
                ammo: props.optional_text("ammo")?.map(str::to_owned),
            }),
        };
        Ok(Self { hand, manner, cooldown: props.ticks("cooldown", 0, 0)? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (20, if matches!(self.manner, Manner::Eat(_)) { Category::Locked } else { Category::Normal })
    }

    fn tick(&self, state: &mut UseItemState, mob: &mut Mob) -> Outcome {
        let outcome = match &self.manner {
            Manner::Eat(meal) => meal.tick(self.hand, state.timer.advance(), mob),
            Manner::Shoot(shot) => shot.tick(self.hand, state, mob),
        };
        outcome.unwrap_or(Outcome::Failed(Reason::Precondition))
    }

    fn get_round(&self, state: &mut UseItemState, mob: &mut Mob) {
        if let (Manner::Shoot(shot), Some(target), Some(tried)) =
            (&self.manner, mob.target(), &mut state.spots_tried)
            && firing_spot::seek(tried, mob, target)
        {
            // The bow stays drawn, and its time does not run out.
            state.timer.0 = state.timer.0.min(shot.min_charge - 1);
        }
    }

    fn cooldown(&self, ending: Ending) -> Option<u32> {
        (ending == Ending::Success).then_some(self.cooldown)
    }
}

impl Meal {
    /// None if there is no such food.
    fn tick(&self, hand: EquipmentSlot, elapsed: u32, mob: &mut Mob) -> Option<Outcome> {
        let (content, inventory) = (&mob.scene.content, mob.scene.entities.inventory(mob.me));
        let (food, from) = match &self.item {
            None => (inventory.at(hand)?, Some(hand)),
            Some(key) => {
                let ValueRef::Text(label) = mob.view().read(key)? else { return None };
                let named = ItemType::find(content, label)?;
                (inventory.carries(|carried| carried == named)?, None)
            }
        };
        content.item(food.item).number("nutrition")?;
        if elapsed < self.duration {
            return Some(Outcome::Running);
        }
        mob.output(Output::Interaction(Interaction::Eat { food, from }));
        Some(Outcome::Success)
    }
}

impl Shot {
    /// None without a ranged weapon, or without the ammunition that it needs.
    fn tick(&self, hand: EquipmentSlot, state: &mut UseItemState, mob: &mut Mob) -> Option<Outcome> {
        let (scene, inventory) = (mob.scene, mob.scene.entities.inventory(mob.me));
        let weapon = inventory.at(hand).filter(|held| held.has_tag(&scene.content, "ranged"))?;
        let ammo = match &self.ammo {
            Some(tag) => Some(inventory.carries(|carried| carried.has_tag(&scene.content, tag))?),
            None => None,
        };
        let Some(target) = mob.target().filter(|target| mob.me.distance_to(target) <= MAX_SENSE_RANGE) else {
            return Some(Outcome::Failed(Reason::TargetLost));
        };
        mob.face(target);
        let (elapsed, was_blocked) = (state.timer.advance(), state.spots_tried.is_some());
        let is_late = elapsed >= self.max_charge.max(self.min_charge + 1);
        let is_ready = elapsed >= self.min_charge && !was_blocked;
        if !(is_late || is_ready || mob.mind().is_due(scene.tick, LOOK_EVERY, 0)) {
            return Some(if was_blocked { Outcome::Blocked(Reason::Blocked) } else { Outcome::Running });
        }
        let in_sight = self.release_when.is_some() || scene.sees(mob.me, target);
        let at = match aim(mob, target, in_sight) {
            Ok(at) => at,
            Err(Obstacle::Block) if is_late => {
                mob.shun_target();
                return Some(Outcome::Failed(Reason::NoPath));
            }
            Err(Obstacle::Bystander) if is_late => return Some(Outcome::Failed(Reason::Blocked)),
            Err(_) => {
                state.spots_tried.get_or_insert(0);
                return Some(Outcome::Blocked(Reason::Blocked));
            }
        };
        state.spots_tried = None;
        let is_told = self.release_when.iter().all(|key| mob.view().read(key) == Some(ValueRef::Bool(true)));
        if elapsed >= self.min_charge && in_sight && is_told && claim_blow(mob) {
            mob.forgive(Some(target.id));
            mob.output(Output::Interaction(Interaction::Shoot { weapon, ammo, at }));
            return Some(Outcome::Success);
        }
        Some(if elapsed >= self.max_charge { Outcome::Failed(Reason::Blocked) } else { Outcome::Running })
    }
}

fn aim(mob: &Mob, target: &Entity, in_sight: bool) -> Result<DVec3, Obstacle> {
    match if in_sight { mob.line_of_fire(mob.me.body.eye(), target) } else { Err(Obstacle::Block) } {
        Err(_) if !mob.manifest.has(CommonSense::NeedsLineOfFire) => {
            Ok(mob.scene.exposed_point(mob.me, target).unwrap_or(target.body.eye()))
        }
        line => line,
    }
}
