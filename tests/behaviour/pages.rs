//! A brain keeps its mobs in dense pages of 256, and is called once for each page.

use mobwright::world::{Content, Terrain};
use mobwright::{Command, DVec3, EntityId, Host, HostConfig, IVec3, Spawn, Value};
use mobwright_tests::{brain, resumed};

/// `count` mobs that take these brains in turn. Each knows its own number.
fn crowd(count: i64, brains: &[&str]) -> (Host, Vec<EntityId>) {
    let content = Content::standard();
    let terrain = Terrain::flat(&content, IVec3::new(128, 4, 128)).unwrap();
    let mut host = Host::new(content, terrain, HostConfig::default());
    let ids = (0..count).zip(brains.iter().cycle()).map(|(number, name)| {
        let at = DVec3::new((number % 40 * 3) as f64 + 1.5, 1.0, (number / 40 * 3) as f64 + 1.5);
        let mut spawn = Spawn::new("zombie", at).with_brain(&brain(name));
        spawn.blackboard = vec![
            ("number".to_owned(), Value::Integer(number)),
            ("last_seen_pos".to_owned(), Value::Position(DVec3::splat(number as f64))),
        ];
        host.spawn(spawn).unwrap()
    });
    let ids = ids.collect();
    (host, ids)
}

fn calls_in_a_tick(host: &mut Host) -> u64 {
    let before = host.stats().brains.get("zombie").map_or(0, |stats| stats.calls);
    host.tick();
    host.stats().brains["zombie"].calls - before
}

#[test]
fn mobs_of_other_brains_in_between_cost_a_brain_no_more_calls() {
    let [mut alone, mut mixed] = [crowd(256, &["zombie"]).0, crowd(768, &["zombie", "coward", "skeleton"]).0];
    assert_eq!(calls_in_a_tick(&mut mixed), calls_in_a_tick(&mut alone));
}

#[test]
fn deaths_leave_no_gaps_and_every_other_mind_its_own() {
    let (mut host, ids) = crowd(768, &["zombie"]);
    let is_spared = |number: usize| number % 3 == 1;
    for (_, &who) in ids.iter().enumerate().filter(|&(number, _)| !is_spared(number)) {
        host.apply(Command::Despawn { who }).unwrap();
    }
    for host in [&host, &resumed(&host.save().to_bytes())] {
        for (number, &id) in ids.iter().enumerate().filter(|&(number, _)| is_spared(number)) {
            let mob = host.entity(id).unwrap();
            assert_eq!(mob.get("number"), Some(Value::Integer(number as i64)));
            assert_eq!(mob.get("last_seen_pos"), Some(Value::Position(DVec3::splat(number as f64))));
        }
    }
    assert_eq!(calls_in_a_tick(&mut host), calls_in_a_tick(&mut crowd(256, &["zombie"]).0));
}
