//! How often, and on which threads, mobs think.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use mobwright::*;
use mobwright_tests::{brain, text};

use crate::game::*;

fn spawn_thinking_every(host: &mut Host, spawn: Spawn, every: u32) -> EntityId {
    let who = host.spawn(spawn).unwrap();
    host.apply(Command::SetThinking { who, every }).unwrap();
    who
}

#[test]
fn a_mob_that_thinks_less_often_costs_less_and_still_hunts() {
    let [(ticks, full_fuel), (rare_ticks, rare_fuel)] = [1, 10].map(|every| {
        let mut host = field(Bodies::Host);
        player(&mut host, at(24.5, 4.5));
        let who = spawn_thinking_every(
            &mut host,
            Spawn::new("zombie", at(4.5, 4.5)).with_brain(&brain("nomad")),
            every,
        );
        assert!(blows(&run(&mut host, 300)) > 0, "every {every}");
        (read(&host, who, "age"), host.stats().brains["nomad"].fuel)
    });
    assert_eq!((ticks, rare_ticks), (Some(Value::Integer(300)), Some(Value::Integer(30))));
    assert!(rare_fuel * 2 < full_fuel, "{rare_fuel} against {full_fuel}");
}

#[test]
fn a_probe_gets_through_at_once() {
    let mut host = field(Bodies::Host);
    let who = spawn_thinking_every(
        &mut host,
        Spawn::new("zombie", at(4.5, 4.5)).with_brain(&brain("zombie")),
        1200,
    );
    host.apply(Command::Damage { who, amount: 13.0, by: None }).unwrap();
    run(&mut host, 50);
    host.report_equipment(&[EquipmentReport::new(who, EquipmentSlot::Offhand, Some("golden_apple"))])
        .unwrap();
    host.tick();
    assert_eq!(host.entity(who).unwrap().action(), Some("eat"));
}

#[test]
fn a_hurt_gets_through_to_a_brain_with_no_planner() {
    let mut host = field(Bodies::Host);
    let attacker = player(&mut host, at(6.5, 4.5));
    let who = spawn_thinking_every(
        &mut host,
        Spawn::new("villager", at(4.5, 4.5)).with_brain(&brain("villager")),
        1200,
    );
    run(&mut host, 50);
    host.apply(Command::Damage { who, amount: 1.0, by: Some(attacker) }).unwrap();
    run(&mut host, 12);
    assert_eq!(read(&host, who, "@activity"), Some(text("panic")));
}

#[test]
fn thinking_every_0_ticks_is_refused() {
    let mut host = field(Bodies::Host);
    let who = mob(&mut host, "villager", "villager", at(4.5, 4.5));
    assert!(host.apply(Command::SetThinking { who, every: 0 }).is_err());
}

/// Runs the jobs backwards, each on a thread of its own.
#[derive(Default)]
struct GamesPool(AtomicUsize);

impl ThreadPool for GamesPool {
    fn threads(&self) -> usize {
        3
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        self.0.fetch_add(jobs, Ordering::Relaxed);
        std::thread::scope(|scope| (0..jobs).rev().for_each(|index| _ = scope.spawn(move || job(index))));
    }
}

#[test]
fn the_games_own_threads_give_the_same_run() {
    let pool = Arc::new(GamesPool::default());
    let [alone, pooled] = [None, Some(pool.clone())].map(|pool| {
        let mut host = field(Bodies::Host);
        pool.into_iter().for_each(|pool| host.set_thread_pool(pool));
        player(&mut host, at(16.5, 16.5));
        for index in 0..600 {
            mob(&mut host, "zombie", "zombie", at(f64::from(index % 30) + 1.5, f64::from(index / 30) + 1.5));
        }
        (run(&mut host, 20), host.state_hash())
    });
    assert!(alone == pooled && pool.0.load(Ordering::Relaxed) > 0);
}
