//! Moves every body, and applies what the world does to it.

use glam::DVec3;
use mobwright_world::{Gravity, Harm, Intent, Workers};

use super::StockGame;
use crate::scene::Scene;
use crate::store::Entity;
use crate::types::{Cause, EntityId, EventLog, Rules};

/// Bodies that one thread moves at a time.
const BODIES_IN_A_JOB: usize = 256;

/// How an entity is to move in this tick.
pub(crate) enum Drive<'a> {
    /// By its brain. Only such bodies are pushed by others.
    Brain(&'a Intent),
    /// By a walk that the game ordered.
    Walk(&'a Intent),
    None,
}

impl StockGame {
    pub fn move_bodies<'a>(
        &mut self,
        scene: &mut Scene,
        log: &mut EventLog,
        workers: &Workers,
        drive: impl Fn(&Entity) -> Drive<'a> + Sync,
    ) {
        let (Scene { terrain, entities, rules, .. }, crowd) = (&mut *scene, &self.crowd);
        let (gravity, still) = (Gravity::new(rules.gravity), Intent::default());
        let mut jobs: Vec<_> =
            entities.slots.chunks_mut(BODIES_IN_A_JOB).map(|slots| (slots, Vec::new())).collect();
        workers.for_each(&mut jobs, |(slots, wounds)| {
            for entity in slots.iter_mut().flatten() {
                let (intent, push) = match drive(entity) {
                    Drive::Brain(intent) => (intent, crowd.push(entity.id.slot)),
                    Drive::Walk(intent) => (intent, DVec3::ZERO),
                    Drive::None => (&still, DVec3::ZERO),
                };
                let harm = entity.body.step(terrain, &gravity, intent, push);
                if harm != Harm::default() || entity.burning > 0 || entity.hazard_rest > 0 {
                    suffer(entity, harm, rules, wounds);
                }
            }
        });

        let wounds: Vec<Wound> = jobs.into_iter().flat_map(|(_, wounds)| wounds).collect();
        for (id, cause, amount) in wounds {
            self.combat.hurt(scene, log, id, amount, cause, None);
        }
    }
}

type Wound = (EntityId, Cause, f64);

fn suffer(entity: &mut Entity, harm: Harm, rules: &Rules, wounds: &mut Vec<Wound>) {
    let id = entity.id;
    let mut wound = |cause: Cause, amount: f64| wounds.extend((amount > 0.0).then_some((id, cause, amount)));
    wound(Cause::Fall, (harm.fall - f64::from(rules.safe_fall)).ceil() * rules.fall_damage);

    entity.hazard_rest = entity.hazard_rest.saturating_sub(1);
    let hazards = [
        (harm.lava, Cause::Lava, rules.lava_damage),
        (harm.fire, Cause::Fire, rules.fire_damage),
        (harm.cactus, Cause::Cactus, rules.cactus_damage),
    ];
    let hurts =
        |&(touches, _, amount): &(bool, Cause, f64)| touches && amount > 0.0 && entity.hazard_rest == 0;
    if let Some((_, cause, amount)) = hazards.into_iter().find(hurts) {
        entity.hazard_rest = rules.hazard_every;
        wound(cause, amount);
    }

    if entity.body.in_water {
        entity.burning = 0;
    } else if harm.lava || harm.fire {
        entity.burning = rules.burn_ticks;
    } else if entity.burning > 0 {
        entity.burning -= 1;
        if entity.burning.is_multiple_of(rules.burn_every) {
            wound(Cause::Fire, rules.burn_damage);
        }
    }
}
