//! The goal `attack`, and the target list.

use super::*;

const ARCHER: &str = "mainhand = 'iron_sword'\nbackpack = ['bow', 'arrow', 'arrow', 'arrow', 'arrow']\n";

#[test]
fn it_shoots_from_afar_and_draws_its_sword_up_close_in_one_goal() {
    let play = played(220, ARCHER, &[dummy("z", "zombie", 30.5, ""), teleport(150, "z", 18.5)]);
    assert_eq!(starts(&play, "attack"), [0]);
    assert!(hits(&play, "z", "arrow").len() >= 2);
    assert!(starts(&play, "bow")[0] >= 50, "it first walks to within 15");
    assert!(hits(&play, "z", "melee").iter().all(|&tick| tick > 150));
    assert_eq!(play.matching(json!({ "cause": "melee" }))[0]["amount"], 6.0);

    let parts =
        play.events.iter().filter(|it| ["chase", "bow", "melee"].iter().any(|&part| it["action"] == part));
    for (index, event) in parts.enumerate() {
        assert_eq!(event["event"], ["action_start", "action_stop"][index % 2], "{event}");
    }
}

#[test]
fn between_four_and_eight_it_keeps_what_it_holds() {
    let zombie = [dummy("z", "zombie", 10.5, "")];
    let swordsman = played(80, ARCHER, &zombie);
    assert!(starts(&swordsman, "bow").is_empty() && !hits(&swordsman, "z", "melee").is_empty());
    let archer =
        played(80, "mainhand = 'bow'\nbackpack = ['iron_sword', 'arrow', 'arrow', 'arrow']", &zombie);
    assert!(starts(&archer, "chase").is_empty() && !hits(&archer, "z", "arrow").is_empty());
}

#[test]
fn it_prefers_a_crossbow_and_closes_in_when_out_of_arrows() {
    let play = played(
        200,
        "backpack = ['bow', 'crossbow', 'arrow', 'stone_sword']",
        &[dummy("z", "zombie", 16.5, "")],
    );
    assert!(starts(&play, "bow").is_empty() && !starts(&play, "crossbow").is_empty());
    assert_eq!(hits(&play, "z", "arrow").len(), 1);
    assert!(!hits(&play, "z", "melee").is_empty());
    assert_eq!(in_slot(&play, EquipmentSlot::Mainhand), "stone_sword");
}

#[test]
fn it_ends_a_fight_holding_its_best_melee_weapon() {
    let own = "mainhand = 'bow'\nbackpack = ['iron_sword', 'iron_axe', 'diamond_sword+2', 'arrow', 'arrow']";
    let play = played(40, own, &[dummy("z", "zombie", 16.5, ""), scripted(30, "despawn", "who = 'z'")]);
    assert_eq!(stops(&play, "attack"), [30]);
    assert_eq!(in_slot(&play, EquipmentSlot::Mainhand), "iron_axe");
}

#[test]
fn it_goes_round_glass_to_strike() {
    let play = played(150, "", &[fill([5, 1, 2], [5, 3, 6], "glass"), dummy("z", "zombie", 6.4, "")]);
    assert!(!hits(&play, "z", "melee").is_empty());
}

#[test]
fn nearest_takes_the_nearest_visible_enemy_within_32() {
    let seen = |rest: &[String]| {
        let play = played(15, "", rest);
        let is_target = |name: &&str| {
            play.host().find(name).is_some_and(|id| play.mob("m").get("target") == Some(Value::Entity(id)))
        };
        ["a", "b"].into_iter().find(is_target)
    };
    assert_eq!(seen(&[dummy("a", "zombie", 20.5, ""), dummy("b", "spider", 14.5, "")]), Some("b"));
    assert_eq!(seen(&[dummy("a", "zombie", 36.0, "")]), Some("a"));
    assert_eq!(seen(&[dummy("a", "zombie", 40.5, "")]), None);
    assert_eq!(seen(&[dummy("a", "player", 8.5, ""), dummy("b", "villager", 9.5, "")]), None);
    assert_eq!(
        seen(&[wall(2, "stone"), dummy("a", "zombie", 0.5, ""), dummy("b", "zombie", 24.5, "")]),
        Some("b")
    );
}

#[test]
fn a_target_is_dropped_after_60_ticks_unseen() {
    let screen = scripted(20, "fill", "from = [25, 1, 0]; to = [25, 7, 8]; block = 'stone'");
    let play = played(200, "", &[dummy("z", "zombie", 30.5, ""), screen]);
    assert_once_within(&stops(&play, "nearest"), 80..=85);
    assert_eq!(stops(&play, "attack"), stops(&play, "nearest"));
    assert_eq!(starts(&play, "nearest"), [0]);
}

#[test]
fn target_filters_decide_who_is_taken_and_kept() {
    let own = "addons = ['keep_to_region']\nblackboard = { region_from = [8, 0, 0], region_to = [30, 7, 8] }";
    let outsider = dummy("out", "zombie", 1.5, "");
    let blow = scripted(5, "damage", "who = 'm'; amount = 1; by = 'out'");
    let play =
        played(200, own, &[outsider, dummy("in", "zombie", 14.5, ""), blow, teleport(120, "in", 34.5)]);
    assert!(hits(&play, "out", "melee").is_empty() && starts(&play, "hurt_by").is_empty());
    assert!(!hits(&play, "in", "melee").is_empty());
    assert_eq!(stops(&play, "attack"), [120]);
    assert_once_within(&stops(&play, "nearest"), 120..=125);
}

#[test]
fn hurt_by_outranks_nearest() {
    let blow = scripted(10, "damage", "who = 'm'; amount = 1; by = 'golem'");
    let play =
        played(150, "", &[dummy("z", "zombie", 30.5, ""), dummy("golem", "iron_golem", 1.5, ""), blow]);
    assert_eq!(play.ticks(json!({ "action": "nearest", "status": "interrupted" })), [10]);
    assert_eq!((starts(&play, "hurt_by"), starts(&play, "attack")), (vec![10], vec![0]));
    assert!(!hits(&play, "golem", "melee").is_empty());
}

/// A cow with its usual health, so that a hunt can kill it.
fn cow(name: &str, x: f64) -> String {
    dummy(name, "cow", x, "").replace("health = 500", "")
}

#[test]
fn it_hunts_only_while_it_wants_food() {
    for own in ["", ARCHER] {
        let play =
            played(600, own, &[cow("near", 18.5), cow("far", 24.5), dummy("t", "baby_turtle", 2.5, "")]);
        assert_eq!(starts(&play, "hunt_for_food"), [0]);
        assert_eq!(play.matching(json!({ "event": "death" })).len(), 1);
        assert!(carried(&play).contains(&"beef".to_owned()), "with {own:?}");
    }
    assert!(starts(&played(100, "backpack = ['potato']", &[cow("c", 9.5)]), "hunt_for_food").is_empty());
}

#[test]
fn an_enemy_ends_a_hunt() {
    let play = played(60, "", &[cow("c", 30.5), dummy("z", "zombie", 1.5, "tick = 20")]);
    assert_once_within(&starts(&play, "nearest"), 20..=30);
    assert_eq!(stops(&play, "hunt_for_food"), starts(&play, "nearest"));
}

#[test]
fn it_gives_up_on_prey_that_it_cannot_reach() {
    let play = played(700, "", &[wall(10, "glass"), cow("c", 14.5)]);
    assert_once_within(&stops(&play, "hunt_for_food"), 300..=320);
    assert_eq!(starts(&play, "hunt_for_food"), [0]);
}
