//! A shot needs a line of fire.

use super::*;

const HERE: [f64; 3] = [3.5, 1.0, 12.5];

fn skeleton() -> String {
    stock("skeleton", HERE) + "mainhand = 'bow'\n"
}

fn archers() -> [String; 3] {
    let quiver = "backpack = ['arrow', 'arrow', 'arrow', 'arrow']\nblackboard = { disposition_players = 'aggressive' }\n";
    [
        skeleton(),
        ranger("zombie", HERE, "shoot = true"),
        stock("playermob", HERE) + "mainhand = 'bow'\n" + quiver,
    ]
}

fn target() -> String {
    bystander("p", "player", 15.5, 12.5)
}

fn shots(play: &Play) -> usize {
    play.ticks(json!({ "mob": "m", "action": "bow", "status": "success" })).len()
}

#[test]
fn an_archer_goes_round_what_it_can_see_through_and_wastes_no_arrow() {
    let screens = [
        fill([9, 1, 11], [9, 4, 13], "glass"),
        fill([9, 1, 2], [9, 4, 23], "glass"),
        fill([14, 1, 10], [14, 4, 14], "iron_bars[north=true,south=true]"),
    ];
    for screen in &screens {
        for archer in archers() {
            let play = played(400, &[screen, &target(), &archer]);
            let arrows = play.ticks(json!({ "event": "damage", "cause": "arrow" })).len();
            assert!(
                arrows >= 2 && shots(&play) - arrows <= 1,
                "{arrows} of {}: {screen}{archer}",
                shots(&play)
            );
        }
    }
}

#[test]
fn a_flying_archer_gets_past_a_screen_of_glass() {
    let screen = fill([9, 1, 0], [9, 5, 23], "glass");
    assert!(hits(&played(300, &[&screen, &target(), &ranger("wasp", HERE, "shoot = true")]), "p") >= 2);
}

#[test]
fn an_archer_finds_the_one_opening_of_a_pen_that_it_cannot_enter() {
    let pen = hut([13, 10], [17, 14], "glass") + &fill([14, 2, 14], [16, 3, 14], "air");
    let pen = pen + &fill([14, 1, 14], [16, 1, 14], "oak_fence[east=true,west=true]");
    assert!(hits(&played(400, &[&pen, &target(), &skeleton()]), "p") >= 2);
}

#[test]
fn an_archer_never_shoots_at_sealed_glass_and_turns_to_a_target_in_the_open() {
    let tables: &[&str] = &[&hut([13, 10], [17, 14], "glass"), &target(), &skeleton()];
    let alone = played(500, tables);
    assert_eq!(shots(&alone), 0);
    assert!(starts(&alone, "wander") > 0);
    assert!(hits(&played(300, &[&tables.concat(), &bystander("q", "player", 14.5, 20.5)]), "q") >= 2);
}

#[test]
fn an_archer_steps_aside_for_an_ally_in_front() {
    for (ally, x) in [("villager", 4.5), ("villager", 9.5), ("cow", 14.0), ("roc", 9.5)] {
        for archer in archers() {
            // A playermob with no food would hunt the cow.
            let food = scripted(0, "drop", "item = 'bread'; at = [3.5, 1, 12.5]");
            let play = played(200, &[&food, &bystander("a", ally, x, 12.5), &target(), &archer]);
            assert!(hits(&play, "a") == 0 && hits(&play, "p") >= 2, "a {ally} at {x}: {archer}");
        }
    }
}

#[test]
fn in_a_corridor_it_holds_its_fire_until_the_ally_has_gone() {
    let corridor = hut([1, 11], [17, 13], "stone") + &bystander("a", "villager", 9.5, 12.5);
    let corridor = corridor + &fill([4, 1, 12], [4, 1, 12], "oak_fence");
    let play = played(300, &[&corridor, &scripted(200, "despawn", "who = 'a'"), &target(), &skeleton()]);
    assert_eq!(hits(&play, "a"), 0);
    assert!(matches!(play.ticks(json!({ "event": "damage", "mob": "p" }))[..], [200..250, ..]));
}

#[test]
fn it_shoots_through_one_of_a_kind_that_it_hunts() {
    let archer = ranger("zombie", HERE, "shoot = true, target = 'p'");
    assert!(hits(&played(60, &[&bystander("a", "player", 9.5, 12.5), &target(), &archer]), "a") > 0);
}

#[test]
fn turned_off_it_shoots_the_glass_and_the_ally() {
    let archer = ranger("zombie", HERE, "shoot = true") + RECKLESS;
    let play = played(100, &[&fill([9, 1, 11], [9, 4, 13], "glass"), &target(), &archer]);
    assert_eq!((shots(&play), hits(&play, "p")), (5, 0));
    assert!(hits(&played(100, &[&bystander("a", "villager", 9.5, 12.5), &target(), &archer]), "a") > 0);
}

#[test]
fn an_arrow_hits_the_top_of_a_tall_body() {
    let tower = fill([3, 1, 12], [3, 6, 12], "stone") + &fill([13, 1, 0], [13, 6, 23], "glass");
    let archer = ranger("zombie", [3.5, 7.0, 12.5], "shoot = true");
    assert!(hits(&played(60, &[&tower, &bystander("p", "giant", 15.5, 12.5), &archer]), "p") >= 2);
}

#[test]
fn held_fire_is_explained_and_saved() {
    let tables: &[&str] = &[&fill([9, 1, 6], [9, 4, 18], "glass"), &target(), &skeleton()];
    assert!(explanation(20, tables).contains("It holds its fire"));
    assert_resumes(120, tables);
}
