//! The stock game: the host's own physics, combat, items and doors. A game that moves its own bodies may use none.

mod arrows;
mod blast;
mod blocks;
mod combat;
mod hazards;
mod items;
mod physics;

use mobwright_world::Crowd;

pub(crate) use self::arrows::{Arrow, Arrows};
pub(crate) use self::blast::blasted_cells;
use self::combat::Combat;
pub(crate) use self::combat::force_of;
pub(crate) use self::items::{can_trade, lay_down, spill, toss_to};
pub(crate) use self::physics::Drive;
use crate::mob::Interaction;
use crate::scene::Scene;
use crate::types::{EntityId, EventLog};

#[derive(Default)]
pub(crate) struct StockGame {
    /// Every body as the tick began, for pushing and close questions.
    pub crowd: Crowd,
    /// False between ticks, when bodies have moved since, or a restore has left the crowd empty.
    pub is_crowd_current: bool,
    pub combat: Combat,
    pub arrows: Arrows,
}

impl StockGame {
    /// Carries out what a mob does to the world. Whatever is out of reach, or no longer possible, does nothing.
    pub fn settle(
        &mut self,
        scene: &mut Scene,
        log: &mut EventLog,
        id: EntityId,
        interaction: Interaction,
    ) -> Option<()> {
        if let Interaction::Take { from: cell, .. }
        | Interaction::Door { at: cell, .. }
        | Interaction::Harvest(cell) = interaction
        {
            scene.can_touch(scene.entities.get(id)?, cell).then_some(())?;
        }
        match interaction {
            Interaction::Strike(victim) => self.combat.strike(scene, log, id, victim),
            Interaction::Shoot { weapon, ammo, at } => self.arrows.shoot(scene, id, weapon, ammo, at),
            Interaction::Eat { food, from } => items::eat(scene, log, id, food, from),
            Interaction::Equip(place, item_type) => items::equip(scene, id, place, item_type),
            Interaction::Drop { item_type, count, towards } => {
                items::toss(scene, log, id, item_type, count, towards)
            }
            Interaction::Take { from, item_type, count } => {
                items::take(scene, log, id, from, item_type, count)
            }
            Interaction::PickUp(pile) => items::pick_up(scene, log, id, pile),
            Interaction::Trade(stand, place) => items::trade(scene, log, id, stand, place),
            Interaction::Harvest(crop) => items::harvest(scene, log, id, crop),
            Interaction::Door { at, open } => {
                blocks::swing_door(scene, log, self.is_crowd_current.then_some(&self.crowd), id, at, open)
            }
            Interaction::LieDown(bed) => blocks::lie_down(scene, id, bed).inspect(|()| scene.note_moved(id)),
            // Any game has these, so the simulation settles them.
            Interaction::Crouch(_)
            | Interaction::Shield(_)
            | Interaction::Claim { .. }
            | Interaction::Release(_) => None,
        }
    }
}
