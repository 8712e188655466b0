//! Seeded brains that misbehave at every callback: none may panic the host, pass a limit or disturb another brain.
//!
//! Compiling is the dear part, so each build of `unruly.wat` has its own manifest and serves many brains, which differ
//! in their limits, bodies and scripts. `MISBEHAVING_BRAINS=10000` runs more, and `=4321..4322` just one.

mod build;
mod checks;
mod dice;
mod script;
mod tally;
mod world;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use mobwright::{
    Brain, BrainError, Command, DVec3, Event, EventKind, Host, Limits, Power, Save, Spawn, Value, Who,
};
use mobwright_tests::assemble::prepare;
use mobwright_tests::prepare_as;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use self::build::{Outline, build};
use self::dice::Dice;
use self::script::Author;
use self::tally::Tally;
use self::world::{Moment, meadow, move_prey, stock_brains, verbs, world};

const NAME: &str = "unruly";
const USUAL_BRAINS: u64 = 320;
/// So many brains in a row share two builds. Each starts as one of them, and may be swapped to the other.
const FAMILY: u64 = 40;
const TICKS: u64 = 26;

struct Build {
    wasm: Vec<u8>,
    outline: Outline,
    /// Keeps its code compiled.
    _brain: Brain,
}

/// The first build that loads. Some have a wrong manifest, or go wrong as they start.
fn loadable(dice: &mut Dice, is_add_on: bool, tally: &mut Tally) -> Build {
    loop {
        let (is_spoilt, has_opening) =
            dice.pick(&[(false, false), (false, false), (true, false), (false, true)]);
        let mut author =
            Author { dice, outline: &Outline::default(), handles: &[1 << 32], has_searched: false };
        let opening = if has_opening { author.opening() } else { Vec::new() };
        let (wasm, outline) = build(dice, is_add_on, is_spoilt, &opening);
        match prepare(NAME, &wasm, &Limits::default()) {
            Ok(_brain) if !is_spoilt && !has_opening => return Build { wasm, outline, _brain },
            Ok(_) => tally.count("load: harmless"),
            Err(error) if !is_spoilt && !has_opening => panic!("a sound manifest is refused: {error}"),
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
                tally.count(if matches!(error, BrainError::Fault { .. }) {
                    "load: fault"
                } else {
                    "load: refused"
                });
            }
        }
    }
}

/// The default limits, with some so low that a short run reaches them.
fn limits(dice: &mut Dice) -> Limits {
    let mut limits = Limits::default();
    for (name, low) in [
        ("fuel_per_mob", 200_000),
        ("fuel_per_tick", dice.pick(&[1, 100_000, 1_000_000, 3_000_000])),
        ("retries", dice.pick(&[1, 6, 30])),
        ("memory_bytes", 2 << 20),
        ("output_bytes", 2048),
        ("blackboard_entries", 12),
        ("blackboard_bytes", 512),
        ("cooldowns", 6),
        ("data_bytes", 100),
        ("log_lines", dice.pick(&[0, 3])),
        ("text_bytes", 16),
        ("offspring", 3),
    ] {
        if dice.one_in(3) {
            *limits.get_mut(name).unwrap() = low;
        }
    }
    limits
}

/// A world to start from, and what its meadow does when the pen has no brain in it.
struct Control {
    start: Save,
    undisturbed: Vec<Moment>,
}

impl Control {
    fn new() -> Self {
        let mut host = world();
        let start = host.save();
        let undisturbed = Vec::from_iter((0..TICKS).map(|_| {
            let events = tick(&mut host);
            meadow(&host, &events)
        }));
        assert!(host.stats().search_nodes > 100, "the meadow needs no pathfinder");
        assert!(undisturbed.iter().any(|(events, _)| !events.is_empty()), "nothing happens in the meadow");
        assert!(
            undisturbed.iter().all(|(_, bodies)| bodies.len() == 5),
            "a body of the meadow is not watched"
        );
        Self { start, undisturbed }
    }
}

/// What all the runs share.
struct Trial {
    /// The base of the add-ons. It has a name of its own, since an add-on is trusted with all its base's mobs.
    base: Brain,
    log_lines: Arc<AtomicU64>,
    tally: Tally,
}

fn tick(host: &mut Host) -> Vec<Event> {
    move_prey(host);
    host.tick();
    host.serve(&mut verbs(), &mut ()).unwrap();
    host.drain_events().collect()
}

impl Trial {
    fn fill_pen(&self, host: &mut Host, brain: &Brain, is_add_on: bool, dice: &mut Dice) -> usize {
        let whole = if is_add_on { self.base.with_add_ons([brain]).unwrap() } else { brain.clone() };
        let mobs = if dice.one_in(60) { 270 } else { dice.pick(&[1, 3, 6, 12]) };
        for index in 0..mobs {
            let kind =
                dice.word("zombie zombie playermob spider iron_golem baby_turtle bat cod creeper creeper");
            let at = DVec3::new(
                dice.between(2.0, 14.0),
                1.0,
                dice.between(2.0, if mobs > 12 { 29.0 } else { 9.0 }),
            );
            let mut spawn = Spawn::new(kind, at).named(format!("bad-{index}")).with_brain(&whole);
            spawn.mainhand = Some(dice.word("bow bread iron_sword").to_owned());
            spawn.backpack = ["arrow", "bread", "shield"].map(str::to_owned).into();
            host.spawn(spawn).unwrap();
        }
        mobs
    }

    /// Runs one brain, and panics if it passes a limit or disturbs the meadow.
    fn run(&mut self, seed: u64, builds: &[Build; 2], control: &Control) {
        let dice = &mut Dice::new(seed);
        let (limits, mut current) = (limits(dice), dice.below(2));
        let granted = Vec::from_iter(Power::ALL.iter().copied().filter(|_| !dice.one_in(3)));
        let load = |build: &Build| prepare(NAME, &build.wasm, &limits).unwrap().with_powers(granted.clone());
        let (brains, can_dig) = (builds.each_ref().map(load), granted.contains(&Power::Blocks));
        let is_add_on = builds[0].outline.is_add_on;
        let all = [&stock_brains()[..], &brains, std::slice::from_ref(&self.base)].concat();
        let mut host = Host::resume(control.start.clone(), &all).unwrap();
        let mut mobs = self.fill_pen(&mut host, &brains[current], is_add_on, dice);
        let first_mobs = mobs;
        let handles = Vec::from_iter(host.entities().take(20).map(|body| body.id().to_bits()));
        let (mischief_odds, swap_at, resume_at) =
            (dice.pick(&[1, 2, 6]), dice.below(64) as u64, dice.below(128) as u64);
        // So many mobs in a row share a script.
        let herd = if mobs > 12 { 45 } else { dice.pick(&[1, 1, 12]) };
        let mut has_searched = false;

        for now in 0..TICKS {
            if now == swap_at {
                let (other, everyone) = (&brains[1 - current], |name: &str| Who::Brain(name.to_owned()));
                let swap = if is_add_on {
                    host.attach(everyone("base"), other)
                } else {
                    host.swap(everyone(NAME), other)
                };
                current ^= usize::from(swap.is_ok());
                self.tally.count(if swap.is_ok() { "swap: done" } else { "swap: refused" });
            }
            if now == resume_at {
                host = Host::resume(Save::from_bytes(&host.save().to_bytes()).unwrap(), &all).unwrap();
            }
            let pen =
                Vec::from_iter(host.entities().filter(|it| it.name().starts_with("bad-")).map(|it| it.id()));
            for alike in pen.chunks(herd) {
                if now == 0 || now == swap_at || dice.one_in(12) {
                    let mischiefs = if dice.one_in(mischief_odds) { 1 + dice.below(3) } else { 0 };
                    let mut author =
                        Author { dice, outline: &builds[current].outline, handles: &handles, has_searched };
                    let script = author.script(mischiefs);
                    has_searched = author.has_searched;
                    for &who in alike {
                        let value = Some(Value::Bytes(script.clone()));
                        host.apply(Command::SetFact { who: Some(who), name: "script".to_owned(), value })
                            .unwrap();
                    }
                }
            }

            let stats = |host: &Host| host.stats().brains.get(NAME).cloned().unwrap_or_default();
            let (before, events, after) = (stats(&host), tick(&mut host), stats(&host));
            let (fuel, log_lines) = (after.fuel - before.fuel, self.log_lines.swap(0, Ordering::Relaxed));
            assert!(
                fuel <= checks::most_fuel(&limits, mobs, has_searched),
                "{fuel} units of fuel in tick {now}, under {limits:?}"
            );
            assert!(log_lines <= limits.log_lines, "{log_lines} log lines in tick {now}");
            assert!(after.faults - before.faults <= limits.retries * mobs.div_ceil(256) as u64);
            assert!(
                meadow(&host, &events) == control.undisturbed[now as usize],
                "tick {now} of the meadow differs"
            );
            let sample = pen.iter().skip(now as usize % 4).step_by(4).take(3);
            sample
                .filter_map(|&mob| host.entity(mob))
                .for_each(|mob| checks::check_mob(&mob, &limits, can_dig));
            events.iter().for_each(|event| checks::check_text(event, &limits));

            mobs += events.iter().filter(|event| matches!(event.kind, EventKind::Spawn { .. })).count();
            let living =
                host.entities().filter(|it| it.brain().is_some() && !it.name().starts_with("ok-")).count();
            assert!(living as u64 <= first_mobs as u64 + limits.offspring, "{living} mobs from {first_mobs}");

            events.iter().for_each(|event| self.tally.count_event(event));
            for (what, has_happened) in [
                ("tick: deferred", after.deferred > before.deferred),
                ("tick: log lines dropped", after.dropped_log_lines > before.dropped_log_lines),
                ("tick: logged", log_lines > 0),
            ] {
                if has_happened {
                    self.tally.count(what);
                }
            }
        }
    }
}

fn seeds() -> Range<u64> {
    let Ok(wanted) = std::env::var("MISBEHAVING_BRAINS") else { return 0..USUAL_BRAINS };
    let (from, to) = wanted.split_once("..").unwrap_or(("0", &wanted));
    let [from, to] =
        [from, to].map(|end| end.parse().expect("MISBEHAVING_BRAINS is a count, or a range such as 5..9"));
    from..to
}

#[test]
fn no_misbehaving_brain_panics_the_host_passes_a_limit_or_disturbs_another() {
    let (seeds, log_lines, mut failed) = (seeds(), Arc::<AtomicU64>::default(), Vec::new());
    let mut trial =
        Trial { base: prepare_as("base", "zombie"), log_lines: log_lines.clone(), tally: Tally::default() };
    let control = Control::new();
    let counter = tracing_subscriber::fmt::layer().with_writer(move || {
        log_lines.fetch_add(1, Ordering::Relaxed);
        std::io::sink()
    });
    let of_brains = Targets::new().with_target("mobwright::brain", LevelFilter::TRACE);
    let _counting = tracing_subscriber::registry().with(counter.with_filter(of_brains)).set_default();

    for family in seeds.start / FAMILY..seeds.end.div_ceil(FAMILY) {
        let dice = &mut Dice::new(!family);
        let builds = [(); 2].map(|()| loadable(dice, family % 4 == 3, &mut trial.tally));
        for seed in (family * FAMILY..(family + 1) * FAMILY).filter(|seed| seeds.contains(seed)) {
            let run = || trial.run(seed, &builds, &control);
            if catch_unwind(AssertUnwindSafe(run)).is_err() {
                println!("That was brain {seed}.");
                failed.push(seed);
            }
        }
    }
    trial.tally.print();
    assert!(failed.is_empty(), "these brains got through: {failed:?}");

    let missing = trial.tally.missing();
    assert!(
        missing.is_empty() || seeds.count() < USUAL_BRAINS as usize,
        "no brain brought about {missing:?}"
    );
}
