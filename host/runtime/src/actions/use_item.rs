//! Uses an item: eats it, or draws and shoots it.

use super::Behaviour;
use super::parts::claim_blow;
use crate::manifest::{Category, Params, Source};
use crate::mob::{Interaction, Mob, Output};
use crate::scene::MAX_SENSE_RANGE;
use crate::store::{ItemType, Timer};
use crate::types::{Ending, EquipmentSlot, Outcome, Reason, ValueRef, ValueType};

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
    type State = Timer;

    fn parse(params: &mut Params) -> Result<Self, String> {
        let hand = params.choice("hand", &EquipmentSlot::NAMED[..2], Some(EquipmentSlot::Mainhand))?;
        let manner = match params.optional_whole("min_charge", 1..=12_000)? {
            None => Manner::Eat(Meal {
                duration: params.ticks("duration", 32, 1)?,
                item: params.source("item", &[ValueType::Text])?,
            }),
            Some(min_charge) => Manner::Shoot(Shot {
                min_charge,
                max_charge: params.ticks("max_charge", 2 * min_charge, min_charge)?,
                release_when: params.source("release_when", &[ValueType::Bool])?,
                ammo: params.optional_text("ammo")?.map(str::to_owned),
            }),
        };
        Ok(Self { hand, manner, cooldown: params.ticks("cooldown", 0, 0)? })
    }

    fn usual_rank(&self) -> (u32, Category) {
        (20, if matches!(self.manner, Manner::Eat(_)) { Category::Locked } else { Category::Normal })
    }

    fn tick(&self, timer: &mut Timer, mob: &mut Mob) -> Outcome {
        let outcome = match &self.manner {
            Manner::Eat(meal) => meal.tick(self.hand, timer.advance(), mob),
            Manner::Shoot(shot) => shot.tick(self.hand, timer.advance(), mob),
        };
        outcome.unwrap_or(Outcome::Failed(Reason::Precondition))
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
    fn tick(&self, hand: EquipmentSlot, elapsed: u32, mob: &mut Mob) -> Option<Outcome> {
        let (scene, inventory) = (mob.scene, mob.scene.entities.inventory(mob.me));
        let weapon = inventory.at(hand).filter(|held| held.has_tag(&scene.content, "ranged"))?;
        let ammo = match &self.ammo {
            Some(tag) => Some(inventory.carries(|carried| carried.has_tag(&scene.content, tag))?),
            None => None,
        };
        let target = mob.blackboard().target().and_then(|id| scene.entities.get(id));
        let Some(target) = target.filter(|target| mob.me.distance_to(target) <= MAX_SENSE_RANGE) else {
            return Some(Outcome::Failed(Reason::TargetLost));
        };
        mob.face(target);
        let may_release = |mob: &Mob| match &self.release_when {
            Some(key) => mob.view().read(key) == Some(ValueRef::Bool(true)),
            None => scene.sees(mob.me, target),
        };
        if elapsed >= self.min_charge && may_release(mob) && claim_blow(mob) {
            let at = scene.exposed_point(mob.me, target).unwrap_or(target.body.eye());
            mob.output(Output::Interaction(Interaction::Shoot { weapon, ammo, at }));
            return Some(Outcome::Success);
        }
        Some(if elapsed >= self.max_charge { Outcome::Failed(Reason::Blocked) } else { Outcome::Running })
    }
}
