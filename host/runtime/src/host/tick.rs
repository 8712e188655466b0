//! One tick: every mob decides against the same world, and only then does the world change.

use mobwright_world::Crowd;

use super::Host;
use super::seat::Lane;
use crate::EventKind;
use crate::scene::TICKS_A_DAY;
use crate::think::Setting;

type Phase = (&'static str, fn(&mut Host));

const PHASES: [Phase; 5] = [
    ("index", Host::index),
    ("think", Host::think),
    ("commit", Host::commit),
    ("search", Host::search),
    ("physics", Host::move_bodies),
];

/// Who a path is for. A mob's own and the game's errand for it are separate requests.
#[derive(Clone, Copy)]
pub(super) enum Traveller {
    Mind,
    Errand,
}

impl Traveller {
    pub fn ticket(self, id: crate::EntityId) -> u64 {
        u64::from(id.slot) << 1 | self as u64
    }
}

impl Host {
    /// Runs one tick. Nothing that a brain does can make it fail.
    pub fn tick(&mut self) {
        let _span = tracing::debug_span!("tick", tick = self.now()).entered();
        self.intents.moves.clear();
        self.intents.acts.clear();
        self.questions.drop_before(self.now());
        self.stats.phases.resize(PHASES.len(), Default::default());
        for (index, (name, run)) in PHASES.into_iter().enumerate() {
            let _span = tracing::trace_span!("phase", name).entered();
            let start = self.clock.now();
            run(self);
            self.stats.phases[index] = (name, self.stats.phases[index].1 + self.clock.since(start));
        }
        let scene = self.scene_mut();
        scene.ground.sweep(scene.tick);
        scene.tick += 1;
        scene.time_of_day = (scene.time_of_day + 1) % TICKS_A_DAY;
        self.stats.ticks += 1;
        self.record_tick();
        self.observe_tick();
    }

    fn index(&mut self) {
        let mut sought = vec![false; self.content().kind_count()];
        self.seats
            .iter()
            .flat_map(|(_, seat)| &seat.interests)
            .for_each(|interests| interests.mark(&mut sought));
        self.scene_mut().index(&sought);
    }

    fn think(&mut self) {
        enum Job<'a> {
            Think(Setting<'a>, &'a mut Lane),
            /// No mob reads it while thinking, so it need not be built by one thread while the others wait.
            IndexCrowd(&'a mut Crowd),
        }
        let mut jobs = Vec::new();
        for seat in self.seats.iter_mut().filter(|seat| !seat.is_quarantined()) {
            seat.share_budget();
            let setting = Setting {
                scene: &self.scene,
                brain: &seat.brain,
                interests: &seat.interests,
                clock: self.clock,
            };
            jobs.extend(
                seat.lanes.iter_mut().filter(|lane| lane.mobs() > 0).map(|lane| Job::Think(setting, lane)),
            );
        }
        jobs.push(Job::IndexCrowd(&mut self.crowd));
        self.workers.for_each(&mut jobs, |job| match job {
            Job::Think(setting, lane) => lane.think(*setting),
            Job::IndexCrowd(crowd) => crowd.rebuild(self.scene.entities.bodies()),
        });
    }

    /// Applies what the mobs asked for, in entity order.
    fn commit(&mut self) {
        let (mut asked, mut spent) = (Vec::new(), Vec::new());
        let entities = &mut std::sync::Arc::make_mut(&mut self.scene).entities;
        for seat in self.seats.iter_mut().filter(|seat| !seat.is_quarantined()) {
            for (index, part) in seat.brain.parts().enumerate() {
                let totals = self.stats.brains.entry(part.name().to_owned()).or_default();
                seat.lanes
                    .iter_mut()
                    .for_each(|lane| totals.absorb(std::mem::take(&mut lane.guests[index].stats)));
            }
            for lane in &mut seat.lanes {
                entities.add_intents(lane.outbox.intents.drain(..));
                asked.push(std::mem::take(&mut lane.outbox.outputs));
            }
            for part in seat.settle_retries() {
                spent.push((
                    part,
                    seat.brain.part(part).shared_name(),
                    seat.minds().map(|mind| mind.id).collect::<Vec<_>>(),
                ));
            }
        }
        self.carry_out_all(asked);
        for (part, brain, mut mobs) in spent {
            tracing::warn!(%brain, "quarantined: it has spent its retries");
            self.emit(EventKind::Quarantine { brain });
            mobs.sort_unstable();
            mobs.into_iter().for_each(|id| {
                self.with_turn(id, |turn| if part == 0 { turn.reset() } else { turn.silence(part) })
            });
        }
        self.run_errands();
        self.fly_arrows();
        self.remove_the_dead();
    }

    fn search(&mut self) {
        let mobs: usize = self.seats.iter().map(|(_, seat)| seat.mobs()).sum();
        let budget = self
            .config
            .search_nodes
            .saturating_add(self.config.search_nodes_per_mob.saturating_mul(mobs as u32));
        let mut answers = Vec::new();
        let spent = self
            .navigator
            .run(&self.scene.terrain, budget, &self.workers, |ticket, path| answers.push((ticket, path)));
        self.stats.search_nodes += u64::from(spent);
        self.stats.paths += answers.len() as u64;
        self.stats.path_delays += self.navigator.waiting() as u64;
        for (ticket, path) in answers {
            let Some((id, _)) = self.scene.entities.at((ticket >> 1) as u32) else { continue };
            let route = if ticket == Traveller::Errand.ticket(id) {
                self.errands.get_mut(&id).map(|errand| &mut errand.route)
            } else {
                self.mind_mut(id).map(|mind| &mut mind.route)
            };
            if let Some(route) = route {
                route.receive(path);
            }
        }
    }
}
