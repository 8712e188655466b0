//! A lack of address space is the host's trouble, and never a brain's.

#![cfg(target_os = "linux")]

use std::process::Command;

use mobwright::{Brain, BrainError, HostError, Limits, SwapError, Who};
use mobwright_tests::assemble::{component, engine, limits_with, load, load_on_engine, over_template};

use crate::arena::Arena;

/// Runs the calling test in a process of its own, with 20 GB of address space.
fn when_cramped(test: impl FnOnce()) {
    if std::env::var_os("IS_CRAMPED").is_some() {
        return test();
    }
    let mut child = Command::new("sh");
    child.args(["-c", r#"ulimit -v 20000000 && exec "$0" --exact "$1""#]).env("IS_CRAMPED", "1");
    let output =
        child.arg(std::env::current_exe().unwrap()).arg(std::thread::current().name().unwrap()).output();
    let printed = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(printed.contains("ok. 1 passed"), "{printed}");
}

/// Takes all the address space but 16 to 24 MiB.
fn hog() -> Vec<Vec<u8>> {
    let mut taken = Vec::with_capacity(4000);
    taken.extend(std::iter::from_fn(|| {
        let mut piece = Vec::new();
        piece.try_reserve_exact(8 << 20).ok().map(|()| piece)
    }));
    taken.truncate(taken.len() - 2);
    taken
}

/// The mobs wait, for longer than any brain's retries would last, and think again once there is room.
fn assert_waits_for_room(arena: &mut Arena, brain: &Brain) {
    let (taken, start) = (hog(), arena.host.now());
    for tick in start..start + 300 {
        let error = arena.until(tick + 1).host.tick_error().expect("the host is short");
        assert!(matches!(error, HostError::AddressSpace(_)) && error.to_string().contains("address space"));
    }
    drop(taken);
    let waits = arena.stats(brain).deferred;
    assert!(waits >= 300);
    arena.until(start + 302).assert_no_trouble();
    assert_eq!((arena.host.tick_error(), arena.stats(brain).deferred), (None, waits));
}

#[test]
fn mobs_wait_for_an_instance() {
    when_cramped(|| {
        let brain = load("template");
        for mobs in [1, 5] {
            let mut arena = Arena::crowd(&brain, mobs);
            assert_waits_for_room(&mut arena, &brain);
            assert_eq!(arena.all("goal").len(), mobs);
        }
    });
}

#[test]
fn mobs_wait_for_a_memory_that_must_be_moved() {
    when_cramped(|| {
        let grows = over_template(
            "(func $in_hook (if (i32.lt_u (memory.size) (i32.const 300))
               (then (if (i32.lt_s (memory.grow (i32.const 300)) (i32.const 0)) (then (unreachable))))))",
        );
        let small = engine(|config| config.reservation_bytes = 16 << 20).unwrap();
        let brain = small.prepare("mod", &grows, &limits_with("memory_bytes", 64 << 20)).unwrap();
        let mut arena = Arena::crowd(&brain, 1);
        arena.until(1).tell("0", "any");
        assert_waits_for_room(&mut arena, &brain);
    });
}

#[test]
fn a_swap_is_refused_as_the_hosts_error() {
    when_cramped(|| {
        let (mut arena, new) = (Arena::crowd(&load("diarist"), 1), load("bad_migration"));
        let _taken = hog();
        let refusal = arena.host.swap(Who::Brain("diarist".into()), &new).unwrap_err();
        assert!(matches!(&refusal, SwapError::Brain(BrainError::Host(why)) if why.contains("address space")));
    });
}

#[test]
fn preparing_says_what_is_lacking() {
    when_cramped(|| {
        let (engine, wasm) = (engine(|_| ()).unwrap(), component("template"));
        let _compiled = engine.prepare("mod", &wasm, &Limits::default()).unwrap();
        let _taken = hog();
        let refusal = engine.prepare("mod", &wasm, &Limits::default()).unwrap_err();
        assert!(matches!(&refusal, BrainError::Host(why) if why.contains("address space")), "{refusal}");
    });
}

#[test]
fn a_replay_is_not_said_to_differ() {
    when_cramped(|| {
        let mut arena = Arena::empty();
        arena.host.start_recording();
        let (small, whole) = (engine(|config| config.reservation_bytes = 16 << 20), engine(|_| ()));
        let (small, wasm) = (small.unwrap(), component("template"));
        for name in ["a", "b", "c", "d", "e"] {
            let brain = small.prepare(name, &wasm, &Limits::default()).unwrap();
            arena.spawn(name, "zombie", (4.5, 4.5), Some(&brain));
        }
        let recording = arena.until(2).host.finish_recording().unwrap();
        assert!(matches!(recording.replay(&whole.unwrap(), &[]), Err(mobwright::ReplayError::Host(_))));
    });
}

#[test]
fn hundreds_of_small_reservations_fit_where_five_whole_ones_do_not() {
    when_cramped(|| {
        let hosts_short = |bytes, hosts| {
            let brain = load_on_engine(&component("template"), |config| config.reservation_bytes = bytes);
            let mut arenas = Vec::from_iter((0..hosts).map(|_| Arena::crowd(&brain, 1)));
            arenas.iter_mut().filter_map(|arena| arena.until(1).host.tick_error()).count()
        };
        assert_eq!((hosts_short(4 << 30, 5), hosts_short(16 << 20, 300)), (1, 0));
    });
}
