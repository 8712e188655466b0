//! Give up on bait, which is a target that the mob cannot reach.

use super::*;

const HERE: [f64; 3] = [3.5, 1.0, 12.5];

fn caged(name: &str, x: i32, z: i32) -> String {
    hut([x - 2, z - 2], [x + 2, z + 2], "glass")
        + &bystander(name, "player", f64::from(x) + 0.5, f64::from(z) + 0.5)
}

fn hunters() -> [String; 5] {
    [
        stock("zombie", HERE),
        stock("spider", HERE),
        stock("playermob", HERE) + "blackboard = { disposition_players = 'aggressive' }\n",
        spawn("m", "wasp", "zombie", HERE),
        ranger("zombie", HERE, "fight = true"),
    ]
}

fn first_hit(play: &Play, victim: &str) -> Option<u64> {
    play.ticks(json!({ "event": "damage", "mob": victim, "by": "m" })).first().copied()
}

#[test]
fn a_hunter_turns_from_prey_that_it_cannot_reach_to_prey_that_it_can() {
    let bait = caged("a", 8, 12) + &caged("b", 8, 5) + &bystander("p", "player", 14.5, 19.5);
    for hunter in hunters() {
        let play = played(400, &[&bait, &hunter]);
        assert!(matches!(first_hit(&play, "p"), Some(..200)) && hits(&play, "p") >= 7, "{hunter}");
    }
}

#[test]
fn a_swimmer_turns_from_the_bank_to_the_water() {
    let pool = fill([0, 1, 0], [23, 3, 23], "stone") + &fill([1, 1, 10], [20, 3, 14], "water");
    let prey = bystander_at("a", "player", [3.5, 4.0, 6.5]) + &bystander("p", "player", 18.5, 12.5);
    assert!(hits(&played(200, &[&pool, &prey, &spawn("m", "pike", "zombie", HERE)]), "p") > 0);
}

#[test]
fn with_no_other_target_the_goal_is_penalised_and_tried_again() {
    let gate = scripted(300, "fill", "from = [6, 1, 12]; to = [6, 2, 12]; block = 'air'");
    let play = played(800, &[&caged("a", 8, 12), &gate, &stock("zombie", HERE)]);
    assert!(matches!(play.ticks(json!({ "event": "goal", "goal": "wander" }))[..], [0, ..300, ..]));
    assert!(hits(&play, "a") > 0);
}

#[test]
fn a_newcomer_is_hunted_whatever_the_penalty() {
    let late = bystander("p", "player", 3.5, 20.5) + "tick = 30\n";
    let play = played(65, &[&caged("a", 8, 12), &late, &stock("zombie", HERE)]);
    assert_eq!(play.mob("m").get("goal_target"), Some(mobwright::Value::Entity(play.mob("p").id())));
    assert_eq!(play.mob("m").get("@penalty.hunt_target"), Some(mobwright::Value::Number(0.0)));
}

#[test]
fn whoever_hurts_it_is_preferred_if_that_is_a_valid_target() {
    for (kind, turns) in [("player", true), ("cow", false)] {
        let others = bystander("a", "player", 20.5, 12.5) + &bystander("p", kind, 20.5, 22.5);
        let blow = scripted(20, "damage", "who = 'm'; amount = 1; by = 'p'");
        let play = played(250, &[&others, &blow, &stock("zombie", HERE)]);
        assert_eq!((hits(&play, "p") > 0, hits(&play, "a") > 0), (turns, !turns), "{kind}");
    }
}

#[test]
fn an_attacker_out_of_reach_is_bait_too() {
    let blows: String =
        (1..20).map(|n| scripted(n * 15, "damage", "who = 'm'; amount = 0.1; by = 'a'")).collect();
    let prey = caged("a", 8, 12) + &bystander("p", "player", 3.5, 22.5);
    assert!(hits(&played(300, &[&prey, &blows, &stock("zombie", HERE)]), "p") >= 5);
}

#[test]
fn turned_off_it_keeps_its_first_target() {
    let prey = caged("a", 8, 12) + &bystander("p", "player", 3.5, 22.5);
    let blow = scripted(100, "damage", "who = 'm'; amount = 1; by = 'p'");
    assert_eq!(
        hits(&played(300, &[&prey, &blow, &ranger("zombie", HERE, "fight = true"), RECKLESS]), "p"),
        0
    );
}

#[test]
fn a_shunned_target_is_explained_and_saved() {
    let tables =
        [caged("a", 8, 12) + &caged("b", 8, 5), bystander("p", "player", 14.5, 19.5), stock("zombie", HERE)];
    let tables = tables.each_ref().map(String::as_str);
    assert!(explanation(60, &tables).contains("It found no way to `a` on tick"));
    assert_resumes(80, &tables);
}
