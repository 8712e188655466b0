//! What a mob remembers of where its actions have brought it.

use mobwright::{Command, DVec3, EntityId, EventKind, Host, Value, Who};

use crate::support::*;

const HOME: DVec3 = DVec3::new(20.5, 1.0, 20.5);

fn at_home(actions: &str) -> (Host, EntityId) {
    let mut host = crowd(&lua(&format!("return {{ name = 'a', actions = {{ {actions} }} }}")), 1);
    let who = host.entities().next().unwrap().id();
    host.apply(Command::Set { who, key: "destination".into(), value: Value::Position(HOME) }).unwrap();
    host.apply(Command::Teleport { who, to: HOME }).unwrap();
    (host, who)
}

fn starts(host: &mut Host) -> usize {
    (0..10).for_each(|_| host.tick());
    host.drain_events().filter(|event| matches!(event.kind, EventKind::ActionStart { .. })).count()
}

#[test]
fn a_mob_that_has_arrived_does_not_set_off_again_when_a_swap_renumbers_its_actions() {
    let (mut host, who) = at_home("move_to = { list = 'goals' }");
    assert_eq!(starts(&mut host), 1);
    let longer = lua("return { name = 'a', actions = { idle = {}, move_to = { list = 'goals' } } }");
    assert_eq!(Vec::from_iter(longer.manifest().names("action")), ["idle", "move_to"]);
    host.swap(Who::Mob(who), &longer).unwrap();
    assert_eq!(starts(&mut host), 0);
}

#[test]
fn a_mob_that_keeps_its_distance_does_not_grow_with_each_retreat() {
    let (mut host, who) = at_home("keep_distance = { list = 'goals', from = 'destination' }");
    let mut size_after_100_retreats = || {
        for blocks in [2.0, 9.0].repeat(100) {
            host.apply(Command::Teleport { who, to: HOME + DVec3::X * blocks }).unwrap();
            host.tick();
        }
        assert_eq!(host.entity(who).unwrap().action(), Some("keep_distance"));
        host.save().to_bytes().len()
    };
    let (first, second) = (size_after_100_retreats(), size_after_100_retreats());
    assert!(second < first + 100, "{first} bytes, and then {second}");
}
