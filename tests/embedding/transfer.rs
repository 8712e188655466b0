//! Mobs that are exported from one host and imported into another.

use mobwright::*;
use mobwright_tests::{brain, prepare_as, text};

use crate::game::*;

/// The exported mob, after a trip through its bytes.
fn exported(host: &Host, who: EntityId) -> ExportedMob {
    ExportedMob::from_bytes(&host.export(who).unwrap().to_bytes()).unwrap()
}

fn integer(host: &Host, who: EntityId, key: &str) -> i64 {
    let Some(Value::Integer(integer)) = read(host, who, key) else { panic!("`{key}` is absent") };
    integer
}

#[test]
fn a_mob_exported_in_mid_chase_keeps_what_lasts_and_hunts_in_another_host() {
    let mut here = field(Bodies::Host);
    let prey = player(&mut here, at(24.5, 4.5));
    let mut spawn = Spawn::new("zombie", at(4.5, 4.5)).with_brain(&brain("nomad"));
    (spawn.mainhand, spawn.backpack) = (Some("iron_sword+2".into()), vec!["bread".into(); 3]);
    let memories = [
        ("home", Value::Position(at(1.5, 1.5))),
        ("rival", Value::Entity(prey)),
        ("mood", Value::Bool(true)),
    ];
    spawn.blackboard = memories.map(|(key, value)| (key.to_owned(), value)).into();
    let old = here.spawn(spawn).unwrap();
    run(&mut here, 30);
    here.apply(Command::Damage { who: old, amount: 4.0, by: Some(prey) }).unwrap();
    assert_eq!(here.entity(old).unwrap().action(), Some("chase"));

    // The handle that it knew its prey by names somebody else here, and its own name is taken.
    let mut there = field(Bodies::Host);
    for place in [at(30.5, 30.5), at(28.5, 30.5)] {
        there.spawn(Spawn::new("zombie", place)).unwrap();
    }
    player(&mut there, at(8.5, 14.5));
    run(&mut there, 500);
    there.start_recording();
    let new = there.import(&exported(&here, old), &[brain("coward"), brain("nomad")]).unwrap();
    let arrived = there.entity(new).unwrap();
    assert_eq!((arrived.position(), arrived.health()), (position(&here, old), 16.0));
    assert_eq!(arrived.equipped(EquipmentSlot::Mainhand).as_deref(), Some("iron_sword+2"));
    assert_eq!(arrived.backpack(), [("bread".to_owned(), 3)]);
    assert_eq!(integer(&there, new, "@cooldown.roar"), integer(&here, old, "@cooldown.roar"));
    assert_eq!(read(&there, new, "home"), Some(Value::Position(at(1.5, 1.5))));
    for dropped in ["rival", "mood", "target", "last_seen_pos", "@hurt_by", "age"] {
        assert!(read(&here, old, dropped).is_some(), "it never had {dropped}");
        assert_eq!(read(&there, new, dropped), None, "{dropped}");
    }

    let mut events = run(&mut there, 69);
    assert_eq!(integer(&there, new, "age"), 99, "its own data counts on");
    assert!(read(&there, new, "heard").is_some());
    events.extend(run(&mut there, 1));
    assert_eq!(read(&there, new, "heard"), None, "a memory expires when it would have");
    events.extend(run(&mut there, 100));
    assert!(blows(&events) > 0);
    assert_replays(&mut there);
}

#[test]
fn a_villager_remembers_its_bed_and_claims_it_again() {
    let mut host = field(Bodies::Host);
    let place_bed = |host: &mut Host, x: i32| {
        fill(host, [x, 1, 4], [x, 1, 4], "red_bed[part=head]");
        fill(host, [x, 1, 5], [x, 1, 5], "red_bed[part=foot]");
    };
    place_bed(&mut host, 4);
    let old = mob(&mut host, "villager", "villager", at(8.5, 8.5));
    run(&mut host, 20);
    let (bed, stored) = (read(&host, old, "bed"), exported(&host, old));
    assert_eq!(bed, Some(Value::Position(at(4.5, 4.5))));
    host.apply(Command::Despawn { who: old }).unwrap();

    place_bed(&mut host, 20);
    let new = host.import(&stored.moved_to(at(22.5, 8.5)), &[brain("villager")]).unwrap();
    assert_eq!(read(&host, new, "bed"), bed);
    let events = run(&mut host, 400);
    assert!(events.iter().any(|it| matches!(it.kind, EventKind::Claim { at, won: true, .. } if at.x == 4)));
    assert_eq!(read(&host, new, "bed"), bed, "a nearer bed does not tempt it");
    assert!(position(&host, new).distance(at(4.5, 4.5)) < 2.0);
}

#[test]
fn a_playermob_keeps_its_feelings_and_its_add_on() {
    let mut host = field(Bodies::Host);
    let extended = brain("playermob").with_add_ons([&brain("keep_to_region")]).unwrap();
    let mut spawn = Spawn::new("playermob", at(4.5, 4.5)).with_brain(&extended);
    spawn.blackboard.push(("disposition_players".into(), text("shy")));
    let old = host.spawn(spawn).unwrap();
    run(&mut host, 5);
    let new = host.import(&exported(&host, old), &[extended]).unwrap();
    assert_eq!(host.entity(new).unwrap().add_ons().collect::<Vec<_>>(), ["keep_to_region"]);
    for key in ["disposition_players", "region_from"] {
        assert!(read(&host, new, key).is_some() && read(&host, new, key) == read(&host, old, key), "{key}");
    }
}

#[test]
fn a_newer_build_migrates_its_data_or_refuses_it() {
    let (mut host, old, new) =
        (field(Bodies::Host), prepare_as("tally", "tally_v1"), [prepare_as("tally", "tally_v2")]);
    let [counted, negative] = [10, -50].map(|start| {
        let mut spawn = Spawn::new("zombie", at(4.5, 4.5)).with_brain(&old);
        spawn.blackboard.push(("start".into(), Value::Integer(start)));
        host.spawn(spawn).unwrap()
    });
    run(&mut host, 5);
    let before = host.state_hash();
    assert!(host.import(&exported(&host, negative), &new).unwrap_err().to_string().contains("is negative"));
    assert_eq!(host.state_hash(), before);
    let arrived = host.import(&exported(&host, counted), &new).unwrap();
    run(&mut host, 2);
    assert_eq!(read(&host, arrived, "tally"), Some(text("15 + 2")));
}

#[test]
fn what_cannot_be_imported_is_refused_and_changes_nothing() {
    let mut host = field(Bodies::Host);
    let who = host.spawn(Spawn::new("zombie", at(4.5, 4.5)).named("z").with_brain(&brain("zombie"))).unwrap();
    let (mob, before, cast) = (exported(&host, who), host.state_hash(), [brain("zombie")]);
    let mut refusal = |mob: &ExportedMob, cast: &[Brain]| host.import(mob, cast).unwrap_err().to_string();
    assert_eq!(refusal(&mob, &cast), "the name `z` is taken");
    assert_eq!(refusal(&mob, &[]), "it needs the brain `zombie`");
    assert!(refusal(&mob.clone().named("y").moved_to(DVec3::NAN), &cast).contains("outside the world"));
    assert_eq!(host.state_hash(), before);

    let bytes = mob.to_bytes();
    assert!((0..bytes.len()).all(|length| ExportedMob::from_bytes(&bytes[..length]).is_err()));
    let wrong = ExportedMob::from_bytes(&host.save().to_bytes()).err().unwrap();
    assert_eq!(wrong.to_string(), "this is a save, not a Mobwright mob");
    host.apply(Command::Despawn { who }).unwrap();
    assert!(matches!(host.export(who), Err(CommandError::NoSuchEntity)));
}

#[test]
fn a_mob_that_came_through_serde_with_no_brain_listed_is_refused() {
    let mut host = field(Bodies::Host);
    let who = mob(&mut host, "zombie", "zombie", at(4.5, 4.5));
    let json = serde_json::to_string(&host.export(who).unwrap()).unwrap();
    let (before, builds) = json.split_once("\"builds\":[").unwrap();
    let edited = format!("{before}\"builds\":[]{}", builds.split_once("]]").unwrap().1);
    let refusal = host.import(&serde_json::from_str(&edited).unwrap(), &[brain("zombie")]).unwrap_err();
    assert_eq!(refusal.to_string(), "its mind makes no sense");
}
