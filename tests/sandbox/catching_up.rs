//! What falls due while a mob is deferred for lack of fuel is done late, and only once.

use mobwright::{Command, Value};
use mobwright_tests::assemble::{limits_with, load_with};

use crate::arena::Arena;

/// The fewest and the most times that any mob began an action.
fn starts(arena: &Arena, action: &str) -> (usize, usize) {
    let mut counts = vec![0; arena.host.entities().count()];
    for event in arena.all("action_start").into_iter().filter(|event| event["action"] == action) {
        counts[event["mob"].as_str().unwrap().parse::<usize>().unwrap()] += 1;
    }
    (*counts.iter().min().unwrap(), *counts.iter().max().unwrap())
}

/// 160 ticks of 64 mobs, whose brain and add-on each have so much fuel for a tick.
fn run_with_fuel(base_fuel: u64, add_on_fuel: u64, thinks_every: u32) -> Arena {
    let brain = load_with("heavy_with_intervals", &limits_with("fuel_per_tick", base_fuel));
    let mut arena = Arena::crowd(&brain, 64);
    arena.attach(&load_with("heavy_add_on", &limits_with("fuel_per_tick", add_on_fuel)), 1);
    arena.tell_all("any");
    for name in (0..64).map(|mob| mob.to_string()) {
        let who = arena.mob(&name).id();
        arena.set(&name, "looks", Value::Integer(0));
        arena.host.apply(Command::SetThinking { who, every: thinks_every }).unwrap();
    }
    arena.until(160).assert_no_trouble();
    arena
}

#[test]
fn each_try_and_look_that_falls_due_while_fuel_is_short_is_made_up_once() {
    // Fuel is given as a percentage of what each needs at full pace.
    const AMPLE: u64 = 1000;
    let needs = run_with_fuel(1 << 30, 1 << 30, 1).host.stats().brains.clone();
    let fuel = |name: &str, share: u64| needs[name].fuel / 160 * share / 100;
    for setting @ (base, add_on, thinks_every) in [
        (AMPLE, AMPLE, 1),
        (90, AMPLE, 1),
        (AMPLE, 90, 1),
        (90, 90, 1),
        (90, 48, 1),
        (AMPLE, 48, 2),
        (55, AMPLE, 2),
    ] {
        let arena =
            run_with_fuel(fuel("heavy_with_intervals", base), fuel("heavy_add_on", add_on), thinks_every);
        for action in ["glance", "nod"] {
            let (fewest, most) = starts(&arena, action);
            assert!(
                fewest >= 30 && most <= 42,
                "{setting:?}: `{action}` began {fewest} to {most} times of 40"
            );
        }
        for looks in arena.host.entities().map(|mob| mob.get("looks")) {
            assert!(matches!(looks, Some(Value::Integer(19..=25))), "{setting:?}: {looks:?} looks of 21");
        }
    }
}
