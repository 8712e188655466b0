//! One tick: every mob decides against the same world, and only then does the world change.

use std::sync::Arc;

use mobwright_world::{Crowd, Kind, Locomotion};

use super::Simulation;
use crate::deciding::{Group, Quarantine, ThinkJob};
use crate::mob::Outbox;
use crate::stock_game::{Drive, StockGame};
use crate::store::Entity;
use crate::types::{Bodies, EventKind, HostConfig};

/// A game's bodies may be solid, and so never overlap. They make way for each other from this far.
const ELBOW_ROOM: f64 = 0.2;

type Phase = (&'static str, fn(&mut Simulation));

const PHASES: [Phase; 5] = [
    ("index", Simulation::index),
    ("think", Simulation::think),
    ("commit", Simulation::commit),
    ("search", Simulation::search),
    ("physics", Simulation::move_bodies),
];

enum Job<'a> {
    Think(ThinkJob<'a>),
    /// No mob reads the crowd while thinking, so it need not be built by one thread while the others wait.
    Crowd(&'a mut Crowd),
}

impl<'a> From<ThinkJob<'a>> for Job<'a> {
    fn from(job: ThinkJob<'a>) -> Self {
        Self::Think(job)
    }
}

impl Simulation {
    pub fn tick(&mut self) {
        let _span = tracing::debug_span!("tick", tick = self.now()).entered();
        self.intents.moves.clear();
        self.notes.clear();
        if !std::mem::take(&mut self.is_same_step) {
            self.intents.acts.clear();
            self.births = Default::default();
            self.verb_requests.drop_before(self.now());
        }

        self.stats.phases.resize(PHASES.len(), Default::default());
        for (index, (name, run)) in PHASES.into_iter().enumerate() {
            let _span = tracing::trace_span!("phase", name).entered();
            let start = self.clock.now();
            run(self);
            self.stats.phases[index] = (name, self.stats.phases[index].1 + self.clock.since(start));
        }
        self.stock.is_crowd_current = false;
        self.scene_mut().advance();
        self.stats.ticks += 1;
    }

    fn index(&mut self) {
        let mut sought = vec![false; self.scene.content.kind_count()];
        self.minds.groups().for_each(|(_, group)| group.mark(&mut sought));
        self.scene_mut().index(&sought);
        self.deliver_signals();
        let scene = Arc::make_mut(&mut self.scene);
        scene.groups.update_places();
        self.minds.publish(scene);
    }

    fn think(&mut self) {
        self.minds.share_allowances(self.scene.tick);
        // The longest job goes first.
        let mut jobs = vec![Job::Crowd(&mut self.stock.crowd)];
        self.minds.groups_mut().for_each(|group| group.add_jobs(&self.scene, self.clock, &mut jobs));
        self.workers.for_each(&mut jobs, |job| match job {
            Job::Think(job) => job.run(),
            Job::Crowd(crowd) if self.config.bodies == Bodies::Host => crowd.rebuild(self.scene.bodies()),
            Job::Crowd(crowd) => crowd.rebuild_with_room(self.scene.bodies(), ELBOW_ROOM),
        });
        self.stock.is_crowd_current = true;
    }

    /// Applies what the mobs asked for, and then moves walks and arrows on.
    fn commit(&mut self) {
        let mut outboxes = Vec::new();
        for key in Vec::from_iter(self.minds.groups().map(|(key, _)| key)) {
            let group = self.minds.group_mut(key).into_iter();
            outboxes.extend(group.flat_map(Group::outboxes).filter_map(Outbox::take_requests));
        }
        let quarantines = self.minds.finish_tick(&mut self.stats.brains);
        self.carry_out(outboxes);
        self.finish_powers();

        for Quarantine { name: brain, mut mobs, .. } in quarantines {
            tracing::warn!(%brain, "quarantined: it has spent its retries");
            self.emit(EventKind::Quarantine { brain });
            mobs.sort_unstable();
            for (id, part) in mobs {
                self.with_turn(id, |turn| if part == 0 { turn.reset() } else { turn.silence(part) });
            }
        }
        self.advance_walks();
        let StockGame { crowd, combat, arrows, .. } = &mut self.stock;
        arrows.fly(Arc::make_mut(&mut self.scene), &mut self.log, crowd, combat);
        self.remove_the_dead();
    }

    fn advance_walks(&mut self) {
        self.paths.rescue_the_stranded(&self.scene, &self.minds);
        for id in Vec::from_iter(self.paths.walks.keys().copied()) {
            let Some((intent, door)) = self.paths.advance_walk(&self.scene, id) else { continue };
            door.into_iter().for_each(|door| self.attempt(id, door));
            if let Some((_, page, row)) = self.scene.entities.get(id).and_then(|it| self.minds.find_mut(it)) {
                page.intents[row] = intent;
            }
        }
    }

    fn search(&mut self) {
        let HostConfig { search_nodes, search_nodes_per_mob, .. } = self.config;
        let nodes =
            search_nodes.saturating_add(search_nodes_per_mob.saturating_mul(self.minds.count() as u32));
        self.paths.search(&self.scene, &mut self.minds, nodes, &self.workers, &mut self.stats);
    }

    fn move_bodies(&mut self) {
        let (scene, minds, walks) = (Arc::make_mut(&mut self.scene), &self.minds, &self.paths.walks);
        let drive = |entity: &Entity| match minds.intent(entity) {
            Some(intent) => Drive::Brain(intent),
            None => walks.get(&entity.id).map_or(Drive::None, |walk| Drive::Walk(&walk.intent)),
        };
        // A flyer whose AI is off falls as a walker does, unless the game has ordered it somewhere.
        let is_off = |entity: &Entity| minds.find(entity).is_some_and(|(_, page, row)| !page.minds[row].ai);
        let locomotion = |entity: &Entity, kind: &Kind| match kind.locomotion {
            Locomotion::Fly if is_off(entity) && !walks.contains_key(&entity.id) => Locomotion::Walk,
            usual => usual,
        };
        match self.config.bodies {
            Bodies::Host => self.stock.move_bodies(scene, &mut self.log, &self.workers, drive, locomotion),
            Bodies::Game => self.intents.hand_out_moves(scene, &self.stock.crowd, drive, locomotion),
        }
        self.remove_the_dead();
    }
}
