//! Moves every body, and applies what the world does to it.

use std::sync::Arc;

use glam::DVec3;

use super::{Bodies, Host};
use crate::Cause;
use crate::entity::Entity;
use crate::scene::Scene;

/// Ticks for which fire, lava or the game sets an entity alight.
pub(super) const BURN_TICKS: u32 = 160;
const TICKS_BETWEEN_BURNS: u32 = 20;
const TICKS_BETWEEN_HAZARDS: u8 = 10;

/// Bodies that one thread moves at a time.
const BODIES_IN_A_JOB: usize = 512;

impl Host {
    pub(super) fn move_bodies(&mut self) {
        if self.config.bodies == Bodies::Game {
            return self.hand_out_moves();
        }
        let (Scene { terrain, entities, .. }, crowd) = (Arc::make_mut(&mut self.scene), &self.crowd);
        let runs = entities.slots.chunks_mut(BODIES_IN_A_JOB).zip((0..).step_by(BODIES_IN_A_JOB));
        let mut jobs: Vec<_> = runs.map(|(slots, first)| (slots, first, Vec::new())).collect();
        self.workers.for_each(&mut jobs, |(slots, first, wounds)| {
            for (slot, entity) in (*first..).zip(slots.iter_mut().map(|slot| &mut slot.entity)) {
                let Some(entity) = entity else { continue };
                let push = if entity.seat.is_some() { crowd.push(slot) } else { DVec3::ZERO };
                let harm =
                    entity.body.step(terrain, &Default::default(), &std::mem::take(&mut entity.intent), push);
                suffer(entity, harm, |cause, amount| wounds.push((slot, cause, amount)));
            }
        });
        let wounds: Vec<(u32, Cause, f64)> = jobs.into_iter().flat_map(|(_, _, wounds)| wounds).collect();
        for (slot, cause, amount) in wounds {
            if let Some((id, _)) = self.scene.entities.at(slot) {
                self.hurt(id, amount, cause, None);
            }
        }
        self.remove_the_dead();
    }
}

fn suffer(entity: &mut Entity, harm: mobwright_world::Harm, mut wound: impl FnMut(Cause, f64)) {
    if harm.fall > 3.0 {
        wound(Cause::Fall, (harm.fall - 3.0).ceil());
    }
    entity.hazard_rest = entity.hazard_rest.saturating_sub(1);
    let hazards =
        [(harm.lava, Cause::Lava, 4.0), (harm.fire, Cause::Fire, 1.0), (harm.cactus, Cause::Cactus, 1.0)];
    if let Some(&(_, cause, amount)) =
        hazards.iter().find(|(touches, ..)| *touches && entity.hazard_rest == 0)
    {
        entity.hazard_rest = TICKS_BETWEEN_HAZARDS;
        wound(cause, amount);
    }
    if entity.body.in_water {
        entity.burning = 0;
    } else if harm.lava || harm.fire {
        entity.burning = BURN_TICKS;
    } else if entity.burning > 0 {
        entity.burning -= 1;
        if entity.burning.is_multiple_of(TICKS_BETWEEN_BURNS) {
            wound(Cause::Fire, 1.0);
        }
    }
}
