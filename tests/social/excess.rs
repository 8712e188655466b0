//! What a careless mod does. Each is bounded, and costs only that brain.

use mobwright::{Brain, Command, DVec3, Limits, Spawn, Value};
use mobwright_tests::{brain, prepare_with, text};

use crate::stage::{Stage, at, trusted, with_either_bodies};

/// So many in the group `all`, in a square from (8, 8), each with the same order.
fn crowd(stage: &mut Stage, brain: &Brain, count: u32, order: &str) {
    for index in 0..count {
        let place = at(8, 8) + DVec3::new(f64::from(index % 50), 0.0, f64::from(index / 50));
        let mut spawn = Spawn::new("zombie", place).named(index.to_string()).with_brain(brain);
        spawn.blackboard.push(("order".into(), text(order)));
        stage.host.spawn(spawn.with_param("pack", "all")).unwrap();
    }
}

#[test]
fn a_mob_that_spawns_itself_without_end_stops_at_256_with_no_fault() {
    with_either_bodies(|mut stage| {
        stage
            .deputy("m", at(30, 30))
            .tell("m", "always spawn zombie 2 0 0 heir; spawn zombie 0 0 2 heir")
            .run(30);
        assert_eq!((stage.all("spawn").len(), stage.all("fault").len()), (256, 0));
        assert_eq!(stage.reload(&[trusted("deputy")]).run(5).host.entities().count(), 257);
    });
}

#[test]
fn a_mob_that_replaces_itself_without_end_leaves_nothing_behind() {
    with_either_bodies(|mut stage| {
        stage.deputy("m", at(30, 30)).tell("m", "always spawn zombie 0 0 0 heir group=line; despawn").run(20);
        let early = stage.host.save().to_bytes().len();
        assert_eq!((stage.run(300).all("spawn").len(), stage.host.entities().count()), (300, 1));
        assert!(stage.host.save().to_bytes().len() < early + 32);
    });
}

#[test]
fn a_flood_of_signals_slows_only_its_brain_and_pushes_out_only_itself() {
    let mut limits = Limits::default();
    limits.fuel_per_tick = 20_000_000;
    let flooder = prepare_with("flooder", "deputy", &limits);
    let mut stage = Stage::new();
    crowd(&mut stage, &flooder, 200, "always shout alarm 64; shout bell 64");
    stage.deputy("caller", at(70, 20)).deputy("hearer", at(30, 20)).tune("hearer", "pack", "ours").run(3);
    stage.tell("caller", "join ours").run(1).kill("caller", None).run(20);

    assert!(stage.all("fault").is_empty() && stage.all("quarantine").is_empty());
    let (sent, stats) = (stage.all("signal").len(), &stage.host.stats().brains);
    assert!((20..=20 * 200).contains(&sent), "{sent}");
    assert!(stats["flooder"].deferred > 0 && stats["deputy"].deferred == 0);
    stage.tell("hearer", "recall").run(1);
    let Some(Value::Text(heard)) = stage.get("hearer", "seen") else { panic!("it did not think") };
    assert!(heard.split(' ').count() == 16 && heard.ends_with("member_died"), "{heard}");
}

#[test]
fn every_member_of_a_large_group_can_write_and_rejoin_on_every_tick_for_a_price_that_does_not_grow() {
    let fuel_of_each = |count: u32| {
        let mut stage = Stage::new();
        crowd(&mut stage, &brain("deputy"), count, "always leave; join all; set plan 3");
        stage.run(3);
        assert_eq!(stage.get("0", "@group.size"), Some(Value::Integer(count.into())));
        assert!(stage.host.entities().all(|mob| mob.get("plan") == Some(Value::Integer(3))));
        assert_eq!(stage.host.stats().brains["deputy"].deferred, 0);
        stage.host.stats().brains["deputy"].fuel / u64::from(count)
    };
    assert!(fuel_of_each(2000) < fuel_of_each(500) * 5 / 4);
}

#[test]
fn of_500_deaths_in_a_tick_a_large_group_hears_of_four_and_that_its_leader_died() {
    let mut stage = Stage::new();
    crowd(&mut stage, &brain("deputy"), 1000, "forget plan");
    (0..500).rev().for_each(|index| _ = stage.kill(&index.to_string(), None));
    assert_eq!(stage.run(0).ask("999", "recall"), format!("leader_died{}", " member_died".repeat(4)));
    assert_eq!(stage.get("999", "@group.leader"), stage.handle("500"));
    assert_eq!(stage.get("999", "@group.place"), Some(Value::Integer(499)));
}

#[test]
fn mobs_that_all_differ_and_keep_changing_each_have_their_own_value_in_shared_calls() {
    let mut stage = Stage::new();
    let names = Vec::from_iter((0..100).map(|index| index.to_string()));
    (8..).zip(&names).for_each(|(x, name)| _ = stage.tactician(name, at(x, 8), "wait"));
    for round in (0..4).rev() {
        (1 + 100 * round..).zip(&names).for_each(|(pause, name)| _ = stage.tune(name, "pause", pause));
    }
    stage.apply(Command::Despawn { who: stage.id("0") }).run(101);
    for (pause, name) in (1..).zip(&names).skip(1) {
        assert_eq!(
            stage.all("action_stop").iter().find(|stop| stop["mob"] == **name).unwrap()["tick"],
            pause
        );
    }
    assert!(stage.host.stats().brains["tactician"].calls <= 2 * 101);
}
