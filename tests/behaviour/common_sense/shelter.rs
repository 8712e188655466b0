//! Shelter beats distance.

use super::*;

const INSIDE: [f64; 3] = [10.5, 1.0, 12.5];

/// Its door is in the wall at x = 14, and the wall at x = 8 is glass.
fn house() -> String {
    hut([8, 9], [14, 15], "stone") + &fill([8, 1, 10], [8, 3, 14], "glass") + &oak_door(14, 12, false)
}

fn runner(at: [f64; 3]) -> String {
    ranger("villager", at, "flee = true")
}

fn doors_opened(play: &Play) -> usize {
    play.ticks(json!({ "event": "door", "mob": "m", "open": true })).len()
}

#[test]
fn a_mob_in_a_shut_house_stays_in() {
    let threats = bystander("p", "player", 6.5, 12.5) + &bystander("z", "zombie", 7.5, 11.5);
    let bed = fill([9, 1, 12], [9, 1, 12], "red_bed[part=head]");
    let shy = stock("playermob", INSIDE)
        + "blackboard = { disposition_players = 'shy', disposition_hostiles = 'passive' }\n";
    for mob in [stock("villager", INSIDE), shy, runner(INSIDE)] {
        let play = played(600, &[&house(), &bed, &threats, &mob]);
        assert!(starts(&play, "flee") > 0 && doors_opened(&play) == 0, "{mob}");
    }
}

#[test]
fn a_villager_who_sees_a_zombie_through_its_window_does_not_run_to_and_fro() {
    let window = hut([8, 9], [14, 15], "stone") + &fill([8, 2, 12], [8, 3, 12], "glass");
    let bed = fill([9, 1, 12], [9, 1, 12], "red_bed[part=head]");
    let zombie = bystander("z", "zombie", 7.5, 12.5) + "tick = 50\n";
    assert_eq!(starts(&played(600, &[&window, &bed, &zombie, &stock("villager", INSIDE)]), "flee"), 1);
}

#[test]
fn with_time_to_spare_it_runs_past_a_pit_and_not_into_it() {
    let pit = fill([0, 1, 0], [23, 2, 23], "stone") + &fill([15, 1, 11], [18, 2, 13], "air");
    let tables: &[&str] = &[
        &pit,
        &bystander_at("p", "player", [2.5, 3.0, 12.5]),
        &spawn("m", "cow", "coward", [8.5, 3.0, 12.5]),
    ];
    let mut play = Play::start(&scene(200, tables));
    while play.step() && play.mob("m").position().distance(play.mob("p").position()) <= 16.0 {}
    assert!(play.host().now() < 200 && play.mob("m").position().y == 3.0);
}

#[test]
fn a_mob_on_a_pillar_stays_up_unless_it_is_hit_there() {
    let pillar = fill([10, 1, 12], [10, 3, 12], "stone") + &bystander("p", "player", 8.5, 12.5);
    let coward = spawn("m", "cow", "coward", [10.5, 4.0, 12.5]);
    let play = played(300, &[&pillar, &coward]);
    assert_eq!((play.mob("m").position().y, starts(&play, "flee")), (4.0, 1));
    let arrows: String =
        (5..10).map(|n| scripted(n * 20, "damage", "who = 'm'; amount = 1; by = 'p'")).collect();
    assert_eq!(played(300, &[&pillar, &arrows, &coward]).mob("m").position().y, 1.0);
}

#[test]
fn a_small_mob_stays_in_a_burrow_that_the_threat_does_not_fit() {
    let burrow = fill([9, 1, 10], [13, 2, 14], "stone") + &fill([11, 1, 12], [13, 1, 12], "air");
    let mob = spawn("m", "baby_turtle", "coward", [11.5, 1.0, 12.5]);
    let tables: &[&str] = &[&burrow, &bystander("p", "player", 7.5, 12.5), &mob];
    assert!(starts(&played(300, tables), "flee") > 0);
    assert!(track(300, tables).iter().all(|at| at.x < 14.0));
}

#[test]
fn it_leaves_by_the_door_once_the_threat_has_a_way_in() {
    let breach = scripted(200, "fill", "from = [8, 1, 12]; to = [8, 2, 12]; block = 'air'");
    let play = played(400, &[&house(), &breach, &bystander("p", "player", 6.5, 12.5), &runner(INSIDE)]);
    assert!(matches!(play.ticks(json!({ "event": "door", "open": true }))[..], [200..320, ..]));
    assert!(play.mob("m").position().x > 15.0);
}

#[test]
fn it_neither_runs_past_the_threat_nor_opens_a_door_towards_it() {
    let threat = bystander("p", "player", 4.5, 12.5);
    let dead_end = fill([0, 1, 10], [12, 3, 14], "stone") + &fill([2, 1, 11], [12, 3, 13], "air");
    let mob = runner([2.5, 1.0, 12.5]);
    assert!(track(200, &[&dead_end, &threat, &mob]).iter().all(|at| at.x < 4.5));
    assert!(track(200, &[&dead_end, &threat, &mob, RECKLESS])[199].x > 12.0);

    // The threat could come round by the gap at the far end.
    let wall =
        fill([3, 1, 0], [3, 3, 13], "stone") + &oak_door(3, 1, false) + &fill([0, 1, 4], [2, 3, 4], "stone");
    let gap = fill([3, 4, 0], [3, 4, 0], "air") + &fill([0, 1, 4], [0, 1, 4], "oak_fence");
    let play = played(200, &[&wall, &gap, &bystander("p", "player", 5.5, 2.5), &runner([1.5, 1.0, 1.5])]);
    assert!(starts(&play, "flee") > 0 && doors_opened(&play) == 0);
}

#[test]
fn cornered_from_afar_it_waits_and_says_so_without_starting_over() {
    let play =
        played(300, &[&bystander("p", "player", 7.5, 7.5), &spawn("m", "cow", "coward", [0.5, 1.0, 0.5])]);
    assert_eq!(starts(&play, "flee"), 1);
    assert!(!play.ticks(json!({ "event": "feedback", "reason": "no_path" })).is_empty());
}

#[test]
fn turned_off_it_runs_out() {
    let play = played(200, &[&house(), &bystander("p", "player", 6.5, 12.5), &runner(INSIDE), RECKLESS]);
    assert_eq!(doors_opened(&play), 1);
}

#[test]
fn shelter_is_explained_and_saved() {
    let tables = [house(), bystander("p", "player", 6.5, 12.5), runner(INSIDE)];
    let tables = tables.each_ref().map(String::as_str);
    assert!(explanation(20, &tables).contains("It keeps to its shelter"));
    assert_resumes(120, &tables);
}
