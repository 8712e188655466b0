//! A game that moves and hurts bodies itself.

use mobwright::*;
use mobwright_tests::{brain, logged, resumed, text};

use crate::game::*;

fn duel() -> (Host, EntityId, EntityId) {
    let mut host = field(Bodies::Game);
    let (zombie, player) =
        (mob(&mut host, "zombie", "nomad", at(4.5, 4.5)), player(&mut host, at(16.5, 4.5)));
    (host, zombie, player)
}

fn first_act(host: &mut Host) -> ActIntent {
    (0..400).find_map(|_| play_tick(host).pop()).expect("it acts")
}

#[test]
fn the_host_moves_and_hurts_nobody() {
    let (mut host, zombie, _) = duel();
    host.apply(Command::Ignite { who: zombie }).unwrap();
    run(&mut host, 30);
    assert_eq!((position(&host, zombie), host.entity(zombie).unwrap().health()), (at(4.5, 4.5), 20.0));
    let [intent] = host.move_intents() else { panic!("only the mob has an intent") };
    assert!(intent.who == zombie && intent.walk.x > 0.1 && intent.look.x > 0.99, "{intent:?}");
}

#[test]
fn a_zombie_goes_round_a_wall_and_asks_to_strike() {
    let (mut host, zombie, player) = duel();
    fill(&mut host, [10, 1, 0], [10, 3, 9], "stone");
    let ActIntent { who, act, .. } = first_act(&mut host);
    assert!(
        who == zombie && matches!(act, Act::Attack { target, damage: 3.0, .. } if target == player),
        "{act:?}"
    );
    assert!(position(&host, zombie).distance(at(16.5, 4.5)) <= 2.0);
    assert_eq!(host.entity(player).unwrap().health(), 1000.0);
    host.apply(Command::Perform { who, act }).unwrap();
    assert_eq!(host.entity(player).unwrap().health(), 997.0);
}

#[test]
fn a_refused_attack_is_feedback() {
    let (mut host, zombie, _) = duel();
    first_act(&mut host);
    host.apply(Command::Refuse { who: zombie, what: Refused::Act, reason: Reason::Danger }).unwrap();
    assert!(has_feedback(&run(&mut host, 0), Reason::Danger));
    assert_eq!(read(&host, zombie, "last_failure_reason"), Some(text("danger")));
}

#[test]
fn a_refused_move_fails_the_chase_and_turns_the_planner_from_it() {
    let (mut host, zombie, _) = duel();
    (0..10).for_each(|_| drop(play_tick(&mut host)));
    assert_eq!(host.entity(zombie).unwrap().action(), Some("chase"));
    host.apply(Command::Refuse { who: zombie, what: Refused::Move, reason: Reason::NoPath }).unwrap();
    let events = run(&mut host, 25);
    assert!(events.iter().any(|event| match &event.kind {
        EventKind::ActionStop { action, reason, .. } =>
            &**action == "chase" && *reason == Some(Reason::NoPath),
        _ => false,
    }));
    assert_eq!(read(&host, zombie, "trouble"), Some(text("no_path")));
    assert_ne!(host.entity(zombie).unwrap().goal(), Some("hunt_target"));
}

#[test]
fn reported_health_and_equipment_are_what_the_brain_sees() {
    let (mut host, zombie, player) = duel();
    let mut report = BodyReport::new(zombie, at(4.5, 4.5));
    (report.health, report.hurt_by) = (Some(5.0), Some(player));
    host.report_bodies(&[report]).unwrap();
    host.report_equipment(&[EquipmentReport::new(zombie, EquipmentSlot::Offhand, Some("golden_apple"))])
        .unwrap();
    assert_eq!(read(&host, zombie, "@hurt_by"), Some(Value::Entity(player)));
    let act = first_act(&mut host).act;
    assert!(
        matches!(&act, Act::Eat { item, from: Some(EquipmentSlot::Offhand), .. } if item == "golden_apple")
    );

    report.health = Some(0.0);
    host.report_bodies(&[report, report]).unwrap();
    let deaths = host.drain_events().filter(|event| matches!(event.kind, EventKind::Death { .. })).count();
    assert!(deaths == 1 && host.entity(zombie).is_none());
}

#[test]
fn a_reported_speed_is_in_the_hash() {
    let [slow, again, fast] = [0.1, 0.1, 0.4].map(|speed| {
        let mut host = field(Bodies::Game);
        let mut report = BodyReport::new(mob(&mut host, "zombie", "zombie", at(4.5, 4.5)), at(4.5, 4.5));
        report.speed = Some(speed);
        host.report_bodies(&[report]).unwrap();
        host.state_hash()
    });
    assert_eq!([slow == again, slow == fast], [true, false]);
}

#[test]
fn a_report_changes_a_bodys_speed_and_size_for_good() {
    let mut host = field(Bodies::Game);
    fill(&mut host, [10, 2, 0], [10, 4, 31], "stone");
    let zombie = mob(&mut host, "zombie", "zombie", at(4.5, 4.5));
    let mut report = BodyReport::new(zombie, at(4.5, 4.5));
    (report.width, report.height, report.speed) = (Some(0.3), Some(0.9), Some(0.4));
    host.start_recording();
    host.report_bodies(&[report]).unwrap();
    host.apply(Command::Walk { who: zombie, to: at(20.5, 4.5) }).unwrap();
    let mut twin = resumed(&host.save().to_bytes());
    for host in [&mut host, &mut twin] {
        (0..20).for_each(|_| drop(play_tick(host)));
        assert!((host.move_intents()[0].walk.x - 0.4).abs() < 1e-9, "{:?}", host.move_intents());
        assert!(position(host, zombie).x > 11.0);
    }
    assert_replays(&mut host);
    (report.width, report.speed) = (Some(5.0), None);
    assert!(host.report_bodies(&[report]).unwrap_err().to_string().contains("width must be from 0.1 to 4"));
    (report.width, report.speed) = (None, Some(f64::NAN));
    assert!(host.report_bodies(&[report]).unwrap_err().to_string().contains("speed must be from 0 to 4"));
}

#[test]
fn a_door_opens_only_when_the_game_lets_it() {
    let mut host = field(Bodies::Game);
    wall_with_door(&mut host, 4);
    let who = player(&mut host, at(4.5, 4.5));
    host.apply(Command::Walk { who, to: at(16.5, 4.5) }).unwrap();
    let act = first_act(&mut host).act;
    let is_open = |host: &Host| host.terrain().block(IVec3::new(10, 1, 4)).unwrap().is_open();
    assert!(matches!(act, Act::Door { open: true, .. }) && !is_open(&host));
    host.apply(Command::Perform { who, act }).unwrap();
    assert!(is_open(&host));
}

#[test]
fn a_mob_asks_to_jump_when_the_game_stops_it_at_a_step() {
    let mut host = field(Bodies::Game);
    fill(&mut host, [10, 1, 0], [31, 1, 31], "stone");
    mob(&mut host, "zombie", "zombie", at(6.5, 4.5));
    player(&mut host, DVec3::new(14.5, 2.0, 4.5));
    assert!((0..80).any(|_| play_tick(&mut host).is_empty() && host.move_intents()[0].jump));
}

#[test]
fn one_bad_report_refuses_the_batch_and_changes_nothing() {
    let (mut host, zombie, player) = duel();
    let gone = crate::game::player(&mut host, at(1.5, 1.5));
    host.apply(Command::Despawn { who: gone }).unwrap();
    let (good, before) = (BodyReport::new(zombie, at(5.5, 5.5)), host.state_hash());
    let spoilt = |spoil: fn(&mut BodyReport)| {
        let mut report = BodyReport::new(player, at(1.5, 1.5));
        spoil(&mut report);
        report
    };
    for bad in [
        BodyReport::new(gone, at(1.5, 1.5)),
        spoilt(|it| it.position.x = f64::NAN),
        spoilt(|it| it.position.z = 1e300),
        spoilt(|it| it.velocity.y = f64::INFINITY),
        spoilt(|it| it.facing = Some(DVec3::NAN)),
        spoilt(|it| it.health = Some(f64::NAN)),
    ] {
        let error = host.report_bodies(&[good, bad]).unwrap_err();
        assert!(matches!(error, CommandError::InReport { index: 1, .. }), "{error}");
    }
    let held = ["bow", "bwo"].map(|item| EquipmentReport::new(zombie, EquipmentSlot::Mainhand, Some(item)));
    assert!(host.report_equipment(&held).unwrap_err().to_string().contains("report 1: unknown item `bwo`"));
    assert_eq!(host.state_hash(), before);
    assert!(matches!(field(Bodies::Host).report_bodies(&[]), Err(CommandError::BodiesAreTheHosts)));
}

#[test]
fn a_body_that_is_reported_outside_the_world_is_accepted_with_one_warning() {
    let mut host = field(Bodies::Game);
    // Other tests log the same warning at the same time, so this one goes by the mob's name.
    let spawn = Spawn::new("zombie", at(4.5, 4.5)).named("stray").with_brain(&brain("zombie"));
    let zombie = host.spawn(spawn).unwrap();
    let warnings = logged("stray", || {
        for y in [2.0, 900.0, 901.0] {
            host.report_bodies(&[BodyReport::new(zombie, at(4.5, 4.5).with_y(y))]).unwrap();
            host.tick();
        }
    });
    let [line] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(["WARN", "outside the world", "900"].iter().all(|words| line.contains(words)), "{line}");
    assert_eq!(position(&host, zombie).y, 901.0);
}

#[test]
fn a_body_far_outside_the_terrain_harms_nothing() {
    let (mut host, zombie, player) = duel();
    for (who, place) in
        [(zombie, DVec3::splat(-1e9)), (player, DVec3::splat(1e9)), (zombie, DVec3::splat(1e9))]
    {
        host.report_bodies(&[BodyReport::new(who, place)]).unwrap();
        run(&mut host, 30);
        assert_eq!(position(&host, who), place);
        Save::from_bytes(&host.save().to_bytes()).unwrap();
    }
}

#[test]
fn a_recording_replays_and_a_save_resumes() {
    let (mut host, zombie, _) = duel();
    fill(&mut host, [10, 1, 0], [10, 3, 9], "stone");
    host.start_recording();
    host.report_equipment(&[EquipmentReport::new(zombie, EquipmentSlot::Mainhand, Some("iron_sword"))])
        .unwrap();
    (0..40).for_each(|_| drop(play_tick(&mut host)));
    let mut twin = resumed(&host.save().to_bytes());
    for host in [&mut host, &mut twin] {
        let ActIntent { who, act, .. } = first_act(host);
        host.apply(Command::Perform { who, act }).unwrap();
        host.apply(Command::Refuse { who, what: Refused::Move, reason: Reason::Stuck }).unwrap();
        play_tick(host);
    }
    assert_eq!(host.state_hash(), twin.state_hash());
    assert_replays(&mut host);
}

#[test]
fn a_shot_that_is_performed_at_a_point_far_out_of_range_spoils_no_save() {
    let mut host = field(Bodies::Game);
    let who = player(&mut host, at(4.5, 4.5));
    let act = serde_json::from_str(r#"{ "Shoot": { "weapon": "bow", "at": [1e6, 1, 4.5] } }"#).unwrap();
    host.apply(Command::Perform { who, act }).unwrap();
    assert_eq!(resumed(&host.save().to_bytes()).state_hash(), host.state_hash());
}
