//! Moves every body, and applies what the world does to it.

use glam::DVec3;
use mobwright_world::{Gravity, Harm, Intent, Kind, Locomotion, Workers};

use super::StockGame;
use super::hazards::{Wound, suffer};
use crate::scene::Scene;
use crate::store::Entity;
use crate::types::EventLog;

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
        locomotion: impl Fn(&Entity, &Kind) -> Locomotion + Sync,
    ) {
        let (Scene { content, terrain, entities, rules, .. }, crowd) = (&mut *scene, &self.crowd);
        let (gravity, still) = (Gravity::new(rules.gravity), Intent::default());
        let mut jobs: Vec<_> =
            entities.slots.chunks_mut(BODIES_IN_A_JOB).map(|slots| (slots, Vec::new())).collect();
        workers.for_each(&mut jobs, |(slots, wounds)| {
            slots.iter().flatten().for_each(|entity| terrain.prefetch(entity.body.position));
            for entity in slots.iter_mut().flatten() {
                let (intent, push) = match drive(entity) {
                    Drive::Brain(intent) => (intent, crowd.push(entity.id.slot)),
                    Drive::Walk(intent) => (intent, DVec3::ZERO),
                    Drive::None => (&still, DVec3::ZERO),
                };
                let kind = content.kind(entity.kind);
                let (gravity, locomotion) = (gravity.on(kind.legs()), locomotion(entity, kind));
                let harm = entity.body.travel(terrain, &gravity, locomotion, intent, push);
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
