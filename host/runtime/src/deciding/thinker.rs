//! One tick of thought for a page of mobs. Each step goes over the whole page, so that each piece of guest code
//! is called once.

use std::sync::Arc;

use mobwright_world::Intent;

use super::guest::Guest;
use super::planning::Probes;
use super::turn::Turn;
use super::variants::{Variant, Variants};
use crate::brain::Brain;
use crate::manifest::{Callback, Caller, List, Manifest};
use crate::mob::{Mob, Mobs, Outbox, View};
use crate::scene::Scene;
use crate::sensors::{Interests, prey};
use crate::store::{Entity, Page, Prefetcher, Row, Rows};
use crate::types::{Clock, Urgency};

/// What all the pages of one brain share during a tick.
#[derive(Clone, Copy)]
pub(super) struct ThinkContext<'a> {
    pub scene: &'a Arc<Scene>,
    pub brain: &'a Brain,
    pub interests: &'a [Interests],
    pub variants: &'a Variants,
    pub clock: Clock,
}

/// A mob that is not `awake`, `deferred` or `dozing` is asleep: without AI, held back, or at fault in this tick.
pub(super) struct Thinker<'a> {
    pub scene: &'a Arc<Scene>,
    pub brain: &'a Brain,
    pub manifest: &'a Manifest,
    interests: &'a [Interests],
    prey: &'a [bool],
    variants: &'a Variants,
    /// Those that have a variant of the brain.
    pub tuned: Rows,
    /// Whether there are any, which is quicker to ask in each mob's turn.
    has_tuned: bool,
    pub clock: Clock,
    /// One for each part of the brain.
    pub guests: &'a mut [Guest],
    pub outbox: &'a mut Outbox,
    pub page: &'a mut Page,
    /// By row.
    pub bodies: Vec<&'a Entity>,
    pub awake: Rows,
    /// The guest could not be asked in this tick. What is running goes on, and nothing new starts.
    pub deferred: Rows,
    /// The same, because the game has it think less often. It does not sense either.
    dozing: Rows,
    /// The mob on which the inspector takes notes.
    pub watched: Option<Row>,
}

/// Ticks for which a hurt keeps a mob alert, so that it can sense who did it and answer.
const ALERT_AFTER_HURT: u64 = 20;

/// `next` fetches the page that will think after this one.
pub(super) fn think(
    context: ThinkContext,
    guests: &mut [Guest],
    outbox: &mut Outbox,
    page: &mut Page,
    next: Option<Prefetcher>,
) {
    let ThinkContext { scene, brain, interests, variants, clock } = context;
    page.intents.fill(Intent::default());
    let (mut rows, [mut slow_thinkers, mut unsensed, mut behind, mut tuned, mut woken]) =
        (Rows::first(page.len()), [Rows::NONE; 5]);
    let bodies = Vec::from_iter(page.minds.iter().enumerate().map(|(row, mind)| {
        let is_plain = (mind.thinks_every <= 1) & (mind.missed == 0) & (mind.variant == 0) & !mind.is_woken;
        if !(mind.is_awake(scene.tick) && mind.has_sensed && is_plain) {
            rows = if mind.is_awake(scene.tick) { rows } else { rows - Rows::from_iter([row]) };
            slow_thinkers.insert_if(row, mind.thinks_every > 1);
            unsensed.insert_if(row, !mind.has_sensed);
            behind.insert_if(row, mind.missed > 0);
            tuned.insert_if(row, mind.variant > 0);
            woken.insert_if(row, mind.is_woken);
        }
        scene.entities.of_mind(mind.id)
    }));
    let awake = guests[0].admit(rows);
    let mut thinker = Thinker {
        watched: scene.watched.and_then(|id| page.row_of(id)),
        manifest: brain.manifest(),
        scene,
        brain,
        interests,
        prey: prey(interests),
        variants,
        tuned,
        has_tuned: !tuned.is_empty(),
        clock,
        guests,
        outbox,
        page,
        bodies,
        awake,
        deferred: rows - awake,
        dozing: Rows::NONE,
    };

    let probes = thinker.probe();
    thinker.doze(slow_thinkers - woken, &probes);
    thinker.plan(&probes);
    thinker.count_down(rows);
    thinker.sense(unsensed);
    thinker.act(next);
    thinker.run_hooks();
    thinker.decide(rows);
    thinker.count_missed_ticks(behind);
    (woken & thinker.awake).for_each(|row| thinker.page.minds[row].is_woken = false);
    thinker.note_finish();
    thinker.publish();
    // A filter may itself pick, and its row would mean another mob in the next page.
    thinker.outbox.picks.clear();
}

fn is_in_trouble(mob: &View) -> bool {
    mob.details().last_hurt.is_some_and(|(at, _)| mob.scene.tick.saturating_sub(at) < ALERT_AFTER_HURT)
        || mob.plan().is_some_and(|plan| plan.urgency == Urgency::Emergency)
}

impl<'a> Thinker<'a> {
    #[inline]
    pub fn guest(&mut self, part: u8) -> &mut Guest {
        &mut self.guests[usize::from(part)]
    }

    /// Those that are not asleep.
    pub fn active(&self) -> Rows {
        self.awake | self.deferred | self.dozing
    }

    /// Those of `rows` for whom a part of the brain runs in this tick. An add-on may be out of fuel, or held back.
    pub fn served_by(&self, part: u8, rows: Rows) -> Rows {
        if part == 0 {
            return rows & self.awake;
        }
        let (admitted, name) = (
            self.guests[usize::from(part)].admitted(rows & self.awake, self.page),
            self.brain.part(part).name(),
        );
        admitted.filter(|row| !self.page.minds[row].holds_back(name, self.scene.tick))
    }

    #[inline(always)]
    pub fn variant_of(&self, row: Row) -> Option<&'a Variant> {
        if self.has_tuned { self.variants.of(&self.page.minds[row]) } else { None }
    }

    /// Sorts rows by the variant of the brain that they run, with the interests of its sensors.
    #[inline]
    pub fn split(
        &self,
        rows: Rows,
    ) -> impl Iterator<Item = (&'a Brain, &'a [Interests], Rows)> + Clone + use<'a> {
        self.variants.split(self.brain, self.interests, self.page, rows).into_iter()
    }

    /// Kept apart, so that the turns of mobs with no values of their own stay short.
    #[cold]
    fn brain_variant(&self, row: Row) -> (&'a Brain, &'a Manifest, &'a [bool]) {
        let (brain, prey) =
            self.variant_of(row).map_or((self.brain, self.prey), |it| (&it.brain, prey(&it.interests)));
        (brain, brain.manifest(), prey)
    }

    #[inline(always)]
    pub fn turn(&mut self, row: Row) -> Turn<'_> {
        let Self { scene, mut manifest, mut brain, mut prey, .. } = *self;
        if self.has_tuned {
            (brain, manifest, prey) = self.brain_variant(row);
        }
        Turn {
            mob: Mob {
                scene,
                manifest,
                prey,
                me: self.bodies[row],
                page: self.page,
                row,
                outbox: self.outbox,
            },
            brain,
        }
    }

    #[inline(always)]
    pub fn view(&self, row: Row) -> View<'_> {
        let Self { scene, manifest, .. } = *self;
        View { scene, manifest, me: self.bodies[row], page: self.page, row, caller: Caller::default() }
    }

    /// Those who think less often sit the tick out, unless it is theirs or something cannot wait.
    fn doze(&mut self, slow_thinkers: Rows, probes: &Probes) {
        for row in slow_thinkers & self.awake {
            let (mob, mind) = (self.view(row), &self.page.minds[row]);
            if mind.is_due(self.scene.tick, mind.thinks_every.into(), 0) {
                continue;
            }
            let alarms = probes.alarms(&mob);
            if alarms & !mind.alarms == 0 && !is_in_trouble(&mob) {
                self.awake.remove(row);
                self.dozing.insert(row);
                // Clear the probes that are now false, so that each triggers again when it next turns true.
                self.page.minds[row].alarms &= alarms;
            }
        }
    }

    fn count_down(&mut self, rows: Rows) {
        self.page.count_down(rows);
        self.guests.iter_mut().for_each(|guest| guest.stats.mob_ticks += rows.len() as u64);
    }

    /// The built-in sensors, the guest's own, and then the target filters. The `unsensed` are owed a first look.
    fn sense(&mut self, unsensed: Rows) {
        let Self { scene, manifest, brain, .. } = *self;
        let rows = (self.awake | self.deferred).filter(|row| !self.page.running[row].is_committed());
        let by_variant = self.split(rows);
        let custom = brain.program().sensors.iter().enumerate().filter_map(|(index, sensor)| {
            let due = |(brain, _, rows): (&Brain, _, Rows)| {
                brain.program().sensors[index].due(self.page, rows, scene.tick)
            };
            Some((sensor.callback()?, by_variant.clone().map(due).fold(Rows::NONE, |all, due| all | due)))
        });
        let custom: Vec<(&Callback, Rows)> = custom.collect();

        let mut mobs = Mobs { scene, manifest, bodies: &self.bodies, page: self.page, outbox: self.outbox };
        let mut waiting = Rows::NONE;
        for (brain, interests, rows) in by_variant {
            for (sensor, interests) in brain.program().sensors.iter().zip(interests) {
                let payer = &mut self.guests[usize::from(sensor.part)];
                let searching =
                    if sensor.part == 0 { self.awake } else { payer.admitted(self.awake, mobs.page) };
                let mut fuel = payer.budget.fuel;
                let unpaid = sensor.sense(interests, &mut mobs, rows, searching, &mut fuel);
                payer.spend((payer.budget.fuel - fuel) as u64);
                waiting = if sensor.part == 0 { waiting | unpaid } else { waiting };
            }
        }
        self.defer(0, waiting);

        for (callback, due) in custom {
            self.run(callback, due);
        }
        (unsensed & rows & self.awake).for_each(|row| self.page.minds[row].has_sensed = true);
        self.review_targets(rows);
        self.settle_picks();
    }

    /// Custom actions first, since they choose what the host runs for them.
    fn act(&mut self, mut next: Option<Prefetcher>) {
        self.tick_custom_actions();
        let active = self.active();
        if self.manifest.mover.crawls {
            active.for_each(|row| self.page.intents[row].cling |= !self.bodies[row].body.in_water);
        }
        // Mobs that do the same thing take the same branches, so they go one after another.
        let mut by_action = vec![Rows::NONE; self.manifest.actions.len()];
        let just_hurt = self.scene.rules.hazard_every;
        active.for_each(|row| {
            if self.bodies[row].hazard_rest == just_hurt {
                self.turn(row).leave_hazard();
            }
            if let Some(first) = self.page.running[row].first() {
                by_action[usize::from(first.action)].insert(row);
            }
        });
        for rows in by_action {
            rows.for_each(|row| {
                next.iter_mut().for_each(Prefetcher::step);
                self.turn(row).act();
                self.page.intents[row].keep_hold(&self.bodies[row].body);
            });
        }
        next.into_iter().for_each(Prefetcher::finish);
        self.notify_guest(self.active());
    }

    fn run_hooks(&mut self) {
        for (index, hook) in (0..).zip(&self.manifest.hooks) {
            let answered = self.run(&hook.callback, self.awake - self.page.hooks.running(index));
            answered.for_each(|row| self.page.hooks.start(index, row, hook.every));
        }
    }

    /// Each decision model in turn proposes to the one runner.
    fn decide(&mut self, rows: Rows) {
        self.consult_tree();
        self.notify_guest(rows);
        if !self.manifest.lists[List::Targets as usize].is_empty() {
            self.run_list(List::Targets, rows);
            self.settle_picks();
            self.review_targets(rows);
        }
        self.run_list(List::Goals, rows);
        self.follow_schedules(rows);
        self.run_list(List::Tasks, rows);
        self.notify_guest(rows);
        self.settle_picks();
    }

    /// Keeps count of the ticks that each mob and add-on sat out, so that what fell due in them is made up. Those who
    /// are `behind` had missed some before this one.
    fn count_missed_ticks(&mut self, behind: Rows) {
        for (part, guest) in (0..).zip(&*self.guests).skip(1).filter(|(_, guest)| !guest.is_quarantined()) {
            let served = guest.admitted(self.awake, self.page);
            self.awake.for_each(|row| self.page.minds[row].note_add_on(part, served.contains(row)));
        }
        let minds = &mut self.page.minds;
        (behind & self.awake).for_each(|row| minds[row].missed = 0);
        (self.deferred | self.dozing).for_each(|row| minds[row].missed = minds[row].missed.saturating_add(1));
    }

    pub fn put_to_sleep(&mut self, row: Row) {
        [&mut self.awake, &mut self.deferred, &mut self.dozing].into_iter().for_each(|rows| rows.remove(row));
    }
}
