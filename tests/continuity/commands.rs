//! A bad command or spawn gets a typed error, and changes nothing.

use mobwright::{Command, CommandError, DVec3, EntityId, Host, IVec3, Spawn, Value};
use mobwright_tests::{Play, brain};

use crate::support::DUEL;

const INSIDE: DVec3 = DVec3::new(4.5, 1.0, 4.5);
const OUTSIDE: [DVec3; 5] =
    [DVec3::NAN, DVec3::INFINITY, DVec3::MAX, DVec3::new(-0.5, 1.0, 4.5), DVec3::new(96.5, 1.0, 4.5)];

/// Asserts that a call fails in this way, and leaves the whole save and the events as they were.
macro_rules! assert_refused {
    ($host:ident.$call:ident($argument:expr), $error:pat) => {{
        let (argument, before) = ($argument, $host.save().to_bytes());
        let outcome = $host.$call(argument.clone());
        assert!(matches!(outcome, Err($error)), "{argument:?} gave {outcome:?}");
        assert!($host.save().to_bytes() == before && $host.drain_events().count() == 0, "{argument:?}");
    }};
}

fn duel() -> (Play, EntityId, EntityId) {
    let mut play = Play::start(DUEL);
    let (zombie, player) = (play.until(10).mob("z").id(), play.mob("p").id());
    (play, zombie, player)
}

fn set(who: EntityId, key: &str, value: Value) -> Command {
    Command::Set { who, key: key.to_owned(), value }
}

#[test]
fn a_stale_or_invented_handle_reaches_nobody() {
    let (mut play, gone, player) = duel();
    let host: &mut Host = play.run.host_mut();
    host.apply(Command::Despawn { who: gone }).unwrap();
    let heir = host.spawn(Spawn::new("zombie", INSIDE).with_brain(&brain("zombie"))).unwrap();
    assert_eq!(heir.to_bits() as u32, gone.to_bits() as u32, "the slot is used again");
    host.drain_events().for_each(drop);
    for who in [gone, EntityId::from_bits(0), EntityId::from_bits(u64::MAX)] {
        for command in [
            Command::Damage { who, amount: 1.0, by: None },
            Command::Damage { who: player, amount: 1.0, by: Some(who) },
            Command::Teleport { who, to: INSIDE },
            Command::Walk { who, to: INSIDE },
            Command::Despawn { who },
            Command::Ignite { who },
            Command::SetAi { who, on: false },
            set(who, "mood", Value::Bool(true)),
        ] {
            assert_refused!(host.apply(command), CommandError::NoSuchEntity);
        }
    }
}

#[test]
fn a_place_outside_the_world_is_refused() {
    let (mut play, who, _) = duel();
    let host = play.run.host_mut();
    for to in OUTSIDE {
        assert_refused!(host.apply(Command::Teleport { who, to }), CommandError::OutsideWorld(_));
        assert_refused!(host.apply(Command::Walk { who, to }), CommandError::OutsideWorld(_));
        assert_refused!(host.spawn(Spawn::new("cow", to)), CommandError::OutsideWorld(_));
    }
    for to in [IVec3::MIN, IVec3::MAX, IVec3::new(96, 1, 1)] {
        let fill = Command::Fill { from: IVec3::ONE, to, block: "glass".to_owned(), items: vec![] };
        assert_refused!(host.apply(fill), CommandError::OutsideWorld(_));
    }
}

#[test]
fn a_command_with_a_bad_value_is_refused() {
    let (mut play, who, player) = duel();
    let host = play.run.host_mut();
    for amount in [f64::NAN, f64::INFINITY, -1.0] {
        assert_refused!(host.apply(Command::Damage { who, amount, by: None }), CommandError::BadValue(_));
    }
    for (key, value) in [
        ("mood", Value::Number(f64::NAN)),
        ("home", Value::Position(DVec3::INFINITY)),
        ("target", Value::Integer(1)),
        ("@health", Value::Number(1.0)),
        ("", Value::Bool(true)),
    ] {
        assert_refused!(host.apply(set(who, key, value)), CommandError::BadValue(_));
    }
    assert_refused!(host.apply(set(player, "mood", Value::Bool(true))), CommandError::NoBrain(_));
    let fill = |block: &str, item: &str| Command::Fill {
        from: IVec3::ONE,
        to: IVec3::ONE,
        block: block.to_owned(),
        items: vec![item.to_owned()],
    };
    assert_refused!(host.apply(fill("chest", "bred")), CommandError::Unknown(_));
    assert_refused!(host.apply(fill("chest[facing", "bread")), CommandError::Terrain(_));
}

#[test]
fn a_bad_spawn_is_refused() {
    let (mut play, ..) = duel();
    let host = play.run.host_mut();
    let coward = |change: fn(&mut Spawn)| {
        let mut spawn = Spawn::new("zombie", INSIDE).with_brain(&brain("coward"));
        change(&mut spawn);
        spawn
    };
    assert_refused!(host.spawn(coward(|_| ()).named("z")), CommandError::NameTaken(_));
    assert_refused!(host.spawn(coward(|_| ()).named("\u{1b}[2J")), CommandError::BadValue(_));
    assert_refused!(host.spawn(coward(|it| it.kind = "zombei".into())), CommandError::Unknown(_));
    assert_refused!(host.spawn(coward(|it| it.offhand = Some("bred".into()))), CommandError::Unknown(_));
    assert_refused!(host.spawn(coward(|it| it.health = Some(f64::NAN))), CommandError::BadValue(_));
    assert_refused!(host.spawn(coward(|it| it.health = Some(0.0))), CommandError::BadValue(_));
    let mut moody = coward(|it| it.blackboard.push(("mood".into(), Value::Number(f64::INFINITY))));
    assert_refused!(host.spawn(moody.clone()), CommandError::BadValue(_));
    (moody.brain, moody.blackboard[0].1) = (None, Value::Bool(true));
    assert_refused!(host.spawn(moody), CommandError::NoBrain(_));
}

#[test]
fn a_key_is_refused_a_value_that_its_brain_could_not_read() {
    let mut play = Play::start("ticks = 1\nworld.size = [8, 8, 8]");
    let mut spawn = Spawn::new("zombie", DVec3::ONE).with_brain(&brain("playermob"));
    let (host, key) = (play.run.host_mut(), "disposition_players");
    let who = host.spawn(spawn.clone()).unwrap();
    spawn.blackboard.push((key.into(), Value::Integer(3)));
    for refusal in [host.apply(set(who, key, Value::Integer(3))).unwrap_err(), host.spawn(spawn).unwrap_err()]
    {
        assert_eq!(refusal.to_string(), "`disposition_players` is of type text, not integer");
    }
    assert_eq!((host.entities().count(), host.entity(who).unwrap().get(key)), (1, None));
    host.apply(set(who, "undeclared", Value::Integer(3))).unwrap();
}
