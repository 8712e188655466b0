//! The world's verbs: items, doors, crops, beds, claims, shields and crouching.

use mobwright::{Command, DVec3, IVec3, Value};
use mobwright_tests::Play;
use mobwright_tests::tables::{container, door};
use serde_json::json;

use crate::stage::*;

/// Has `m` do a deed at a spot, and runs one tick.
fn does<'a>(play: &'a mut Play, deed: &str, spot: Value) -> &'a mut Play {
    let next = play.until(1).host().now() + 1;
    play.set("deed", text(deed)).set("spot", spot).until(next)
}

fn carried(play: &Play) -> String {
    play.mob("m")
        .backpack()
        .iter()
        .map(|(item, count)| format!("{count} {item}"))
        .collect::<Vec<_>>()
        .join(", ")
}

fn state(play: &Play, x: i32, y: i32, z: i32) -> &str {
    play.host().terrain().block(IVec3::new(x, y, z)).unwrap().state()
}

#[test]
fn takes_from_a_container_what_fits_in_eight_slots() {
    let loot = [["bread", "bread", "iron_sword+2"].as_slice(), &["shield"; 8]].concat();
    let mut play = stage("scribe", "", &container(6, 4, "chest", &loot));
    assert_eq!(
        carried(does(&mut play, "take", point(6.5, 1.0, 4.5))),
        "2 bread, 1 iron_sword+2".to_owned() + &", 1 shield".repeat(6)
    );
    assert_eq!(play.host().terrain().container(IVec3::new(6, 1, 4)), [("shield".to_owned(), 2)]);
}

#[test]
fn cannot_take_from_afar_or_through_a_wall() {
    for (x, wall) in [(9, "air"), (6, "glass")] {
        let mut play =
            stage("scribe", "", &(fill([5, 1, 0], [5, 4, 9], wall) + &container(x, 4, "chest", &["bread"])));
        assert_eq!(carried(does(&mut play, "take", point(f64::from(x) + 0.5, 1.0, 4.5))), "");
    }
}

#[test]
fn of_two_who_take_or_claim_in_one_tick_the_earlier_entity_wins() {
    let twin = bystander("first", "playermob", 6.5, 6.5) + "brain = 'scribe'\n";
    let mut play = stage("scribe", "", &(container(6, 4, "chest", &["bread"]) + &twin));
    for deed in ["take", "claim"] {
        play.until(1).set_on("first", "deed", text(deed)).set_on("first", "spot", point(6.5, 1.0, 4.5));
        does(&mut play, deed, point(6.5, 1.0, 4.5));
    }
    assert_eq!((play.mob("first").backpack().len(), carried(&play).as_str()), (1, ""));
    assert_eq!(
        (play.mob("first").get("mine"), play.mob("m").get("mine")),
        (Some(point(6.5, 1.0, 4.5)), None)
    );
    assert_eq!(play.mob("m").get("@lost_claim"), Some(point(6.5, 1.0, 4.5)));

    play.order("first", |who| Command::Despawn { who });
    assert_eq!(
        does(&mut play, "claim", point(6.5, 1.0, 4.5)).mob("m").get("mine"),
        Some(point(6.5, 1.0, 4.5))
    );
}

#[test]
fn dropped_items_can_be_picked_up_until_they_expire() {
    let mut play = stage("scribe", "backpack = ['bread', 'bread', 'carrot']", "");
    assert_eq!(carried(does(&mut play, "drop", point(20.0, 1.0, 4.5))), "1 bread");
    assert_eq!(
        carried(play.set("spot", point(6.5, 1.0, 4.5)).switch("fetch", true).until(40)),
        "2 bread, 1 carrot"
    );

    let mut late =
        stage("scribe", "", "script = [{ tick = 0, do = 'drop', item = 'bread', at = [6.5, 5, 4.5] }]");
    late.until(6001).set("spot", point(6.5, 1.0, 4.5)).switch("fetch", true).until(6040);
    assert_eq!(late.matching(json!({ "action": "pick_up", "reason": "target_lost" })).len(), 1);
}

#[test]
fn the_dead_leave_their_drops() {
    let mut play = stage("scribe", "", &bystander("cow", "cow", 9.5, 4.5));
    play.until(1).order("cow", |who| Command::Damage { who, amount: 500.0, by: None });
    assert_eq!(carried(play.set("spot", point(9.5, 1.0, 4.5)).switch("fetch", true).until(60)), "2 beef");
}

#[test]
fn trades_with_an_armour_stand_and_with_nobody_else() {
    let wearing = |name: &str, kind: &str, x: f64, helmet: &str| {
        bystander(name, kind, x, 4.5) + &format!("armor = ['{helmet}']\n")
    };
    let others =
        wearing("p", "player", 3.0, "diamond_helmet") + &wearing("stand", "armor_stand", 6.5, "iron_helmet");
    let mut play = stage(
        "scribe",
        "armor = ['leather_helmet']",
        &(others + &wearing("far", "armor_stand", 14.5, "golden_helmet")),
    );
    does(&mut play, "trade", point(0.0, 0.0, 0.0));
    let heads = ["m", "stand", "p", "far"]
        .map(|name| play.mob(name).equipped(mobwright::EquipmentSlot::Head).unwrap());
    assert_eq!(heads, ["iron_helmet", "leather_helmet", "diamond_helmet", "golden_helmet"]);
}

#[test]
fn armour_softens_a_blow_and_a_raised_shield_stops_one_from_the_front() {
    let zombie = bystander("z", "zombie", 6.0, 4.5) + "brain = 'zombie'\n";
    let mut play = stage("scribe", "backpack = ['iron_chestplate+8', 'shield']", &zombie);
    does(&mut play, "wear", point(0.0, 0.0, 0.0)).until(10);
    assert!((play.mob("m").health() - (20.0 - 3.0 * 0.6)).abs() < 1e-9);
    assert_eq!(does(&mut play, "shield", point(9.0, 2.5, 4.5)).until(100).count("damage"), 1);
    assert!(does(&mut play, "shield", point(0.0, 2.5, 4.5)).until(140).count("damage") > 1);
}

#[test]
fn crouching_slows_a_walk() {
    let mut play = stage("scribe", "", "");
    does(&mut play, "crouch", point(40.5, 1.0, 4.5)).switch("walk", true).until(20);
    assert!((play.mob("m").velocity().x - 0.3 * 0.2).abs() < 1e-9);
}

#[test]
fn a_wooden_door_swings_but_does_not_close_on_a_body_and_an_iron_one_stays() {
    let spot = || point(6.5, 1.0, 4.5);
    assert_eq!(
        does(&mut stage("scribe", "", &door(6, 4, "iron_door", "open=false")), "open", spot()).count("door"),
        0
    );
    let mut play =
        stage("scribe", "", &(door(6, 4, "oak_door", "open=false") + &bystander("p", "player", 6.5, 4.5)));
    does(does(&mut play, "open", spot()), "close", spot());
    assert!(state(&play, 6, 2, 4).contains("open=true"));
    play.order("p", |who| Command::Despawn { who });
    assert!(state(does(&mut play, "close", spot()), 6, 2, 4).contains("open=false"));
}

#[test]
fn use_block_walks_to_a_crop_harvests_it_if_ripe_and_replants_it() {
    let mut play = stage("scribe", "", &fill([12, 1, 4], [12, 1, 4], "potatoes[age=7]"));
    play.until(1).set("spot", point(12.5, 1.0, 4.5)).switch("use", true).until(100);
    assert_eq!((carried(&play).as_str(), state(&play, 12, 1, 4)), ("1 potato", "potatoes[age=0]"));
    assert_eq!(play.matching(json!({ "action": "use_block", "reason": "unsuitable_conditions" })).len(), 1);
}

#[test]
fn a_sleeper_lies_in_the_bed_until_it_is_hurt() {
    let mut play = stage("scribe", "", &fill([12, 1, 4], [12, 1, 4], "red_bed[part=head]"));
    play.until(1).set("spot", point(12.5, 1.0, 4.5)).switch("nap", true).until(100);
    assert!(play.mob("m").position().distance(DVec3::new(12.5, 1.5625, 4.5)) < 0.01);
    play.order("m", |who| Command::Damage { who, amount: 1.0, by: None });
    assert_eq!(play.until(105).ticks(json!({ "action": "sleep", "reason": "danger" })), [100]);
}

#[test]
fn too_many_deeds_or_one_at_no_place_is_bad_output_and_none_lands() {
    for (deed, complaint) in [("flood", "more than 16 deeds"), ("nowhere", "not a finite position")] {
        let mut play = stage("scribe", "", "");
        let faults = does(&mut play, deed, point(0.0, 0.0, 0.0))
            .matching(json!({ "event": "fault", "kind": "bad_output" }));
        assert!(faults[0]["message"].as_str().unwrap().contains(complaint), "{faults:?}");
        assert_eq!(play.mob("m").get("@crouching"), Some(Value::Bool(false)));
    }
}
