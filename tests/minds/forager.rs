//! The forager: one component, and a different plan for each world.

use mobwright_tests::tables::{container, door, dropped, fill, scripted};
use mobwright_tests::{Play, check, resumed};
use serde_json::{Value, json};

const CHORES: [&str; 5] = ["pick_up", "open_door", "open_chest", "harvest", "eat"];

/// A 16 x 16 world with the forager `f` at (2.5, 1, 8.5), which takes 5 damage on tick 0. `spawn` adds to
/// its table.
fn world(spawn: &str, parts: &[String]) -> String {
    format!(
        r#"
        ticks = 900
        world.size = [16, 6, 16]
        [[spawn]]
        name = "f"
        kind = "villager"
        brain = "forager"
        at = [2.5, 1, 8.5]
        {spawn}
        {}
        {}
        "#,
        hurt(0, 5),
        parts.concat()
    )
}

fn hurt(tick: u32, amount: u32) -> String {
    scripted(tick, "damage", &format!("who = 'f'; amount = {amount}"))
}

fn lying(tick: u32, item: &str, x: i32, z: i32) -> String {
    dropped(tick, item, [f64::from(x) + 0.5, 1.0, f64::from(z) + 0.5])
}

fn block(block: &str, x: i32, z: i32) -> String {
    fill([x, 1, z], [x, 1, z], block)
}

fn chest(items: &[&str], x: i32, z: i32) -> String {
    container(x, z, "chest", items)
}

fn carrots(x: i32, z: i32) -> String {
    block("carrots[age=7]", x, z)
}

/// A wall across the world, with a closed door.
fn wall_with(block: &str, x: i32) -> String {
    fill([x, 1, 0], [x, 3, 15], "stone") + &door(x, 5, block, "facing=east")
}

fn walled_garden() -> String {
    world("", &[lying(0, "iron_hoe", 3, 12), wall_with("oak_door", 9), carrots(13, 9)])
}

/// The chores that ended, up to the first meal. One that did not succeed has a `!`.
fn chores(play: &Play) -> Vec<String> {
    assert_eq!(play.matching(json!({ "event": "fault" })), [] as [&Value; 0]);
    let stops = play.matching(json!({ "event": "action_stop", "mob": "f" }));
    let label = |stop: &&Value| {
        let name = CHORES.into_iter().find(|name| stop["action"] == *name)?;
        Some(format!("{name}{}", if stop["status"] == "success" { "" } else { "!" }))
    };
    let all: Vec<String> = stops.iter().filter_map(label).collect();
    all.split_inclusive(|chore| chore == "eat").next().unwrap_or_default().to_vec()
}

#[track_caller]
fn assert_meal(scenario: &str, expected: &[&str]) -> Play {
    let play = Play::through(scenario);
    assert_eq!(chores(&play), expected);
    assert!(play.mob("f").health() > 15.0);
    play
}

/// Asserts that one run of `forage` lasted until the meal.
#[track_caller]
fn assert_one_run(play: &Play) {
    let stops = play.ticks(json!({ "event": "action_stop", "action": "forage" }));
    assert!(stops[0] >= play.ticks(json!({ "event": "heal" }))[0], "{stops:?}");
}

fn failures(play: &Play, reason: &str) -> Vec<u64> {
    play.ticks(json!({ "event": "action_stop", "action": "forage", "reason": reason }))
}

#[test]
fn it_fetches_a_hoe_opens_a_door_harvests_and_eats() {
    let play = assert_meal(&walled_garden(), &["pick_up", "open_door", "harvest", "eat"]);
    assert_one_run(&play);
    assert_eq!(play.matching(json!({ "event": "door", "open": true })).len(), 1);
    assert_eq!(play.mob("f").health(), 18.0);
    assert_eq!(play.host().stats().brains["forager"].slow_keys.len(), 0);
}

#[test]
fn it_takes_the_best_food_from_a_chest_when_that_is_cheaper() {
    let parts = [lying(0, "iron_hoe", 3, 14), carrots(13, 9), chest(&["potato", "bread", "stick"], 8, 3)];
    let play = assert_meal(&world("", &parts), &["open_chest", "eat"]);
    assert_eq!(play.mob("f").health(), 20.0);
}

#[test]
fn it_harvests_when_that_is_cheaper() {
    let parts = [carrots(5, 9), chest(&["bread"], 14, 3)];
    assert_meal(&world("mainhand = 'iron_hoe'", &parts), &["harvest", "eat"]);
}

#[test]
fn it_opens_the_door_first_when_the_hoe_is_behind_it() {
    let parts = [carrots(4, 12), wall_with("oak_door", 9), chest(&["stone_hoe"], 13, 9)];
    assert_meal(&world("", &parts), &["open_door", "open_chest", "harvest", "eat"]);
}

#[test]
fn it_opens_one_door_to_reach_another() {
    let parts = [wall_with("oak_door", 6), wall_with("birch_door", 10), lying(0, "bread", 13, 6)];
    assert_meal(&world("", &parts), &["open_door", "open_door", "pick_up", "eat"]);
}

#[test]
fn two_foragers_share_a_door() {
    let other =
        "[[spawn]]\nname = 'g'\nkind = 'villager'\nbrain = 'forager'\nat = [2.5, 1, 9.5]\n".to_owned();
    let parts =
        [other, hurt(0, 5).replace("'f'", "'g'"), wall_with("oak_door", 9), chest(&["bread"; 2], 13, 9)];
    let play = Play::through(&world("", &parts));
    assert_eq!(["f", "g"].map(|name| play.mob(name).health()), [20.0; 2]);
    assert_eq!(play.matching(json!({ "event": "feedback" })).len(), 0);
}

#[test]
fn it_makes_room_in_a_full_backpack() {
    let spawn = format!("backpack = {:?}", ["iron_sword"; 8]);
    let play = assert_meal(&world(&spawn, &[lying(0, "bread", 8, 8)]), &["pick_up", "eat"]);
    assert_eq!(play.matching(json!({ "event": "drop", "mob": "f" })).len(), 1);
}

#[test]
fn it_plans_again_when_a_place_is_out_of_reach() {
    let parts = [wall_with("iron_door", 5), chest(&["bread"], 7, 8), lying(0, "apple", 0, 0)];
    let play = assert_meal(&world("", &parts), &["open_chest!", "pick_up", "eat"]);
    assert_one_run(&play);
}

#[test]
fn it_plans_again_when_the_crop_is_gone() {
    let trampled = scripted(10, "fill", "from = [8, 1, 8]; block = 'carrots[age=0]'");
    let parts = [carrots(8, 8), chest(&["bread"], 14, 3), trampled];
    assert_meal(&world("backpack = ['iron_hoe']", &parts), &["harvest!", "open_chest", "eat"]);
}

#[test]
fn it_plans_once_the_world_allows() {
    let parts = [carrots(8, 8), block("wheat[age=7]", 4, 8), lying(300, "iron_hoe", 7, 7)];
    let play = assert_meal(&world("", &parts), &["pick_up", "harvest", "eat"]);
    assert!(failures(&play, "missing_infrastructure").len() >= 5);
    let began = play.ticks(json!({ "event": "action_start", "action": "pick_up" }))[0];
    assert!((300..=365).contains(&began), "{began}");
}

#[test]
fn it_plans_again_after_an_empty_plan() {
    let play = Play::through(&world("backpack = ['bread', 'bread']", &[hurt(200, 5)]));
    let runs = play.ticks(json!({ "action": "forage", "status": "success" }));
    let meals = play.ticks(json!({ "event": "heal" }));
    assert!(meals.len() == 2 && meals[1] > 200, "{meals:?}");
    assert!(runs[1] < 200, "a second run, with nothing to do, should follow the first meal: {runs:?}");
}

#[test]
fn a_spent_budget_is_not_an_impossible_goal() {
    let hurried = "blackboard = { search_budget = 5 }";
    let more_time = scripted(200, "set", "who = 'f'; key = 'search_budget'; value = 1000");
    let play = assert_meal(&world(hurried, &[lying(0, "bread", 8, 8), more_time]), &["pick_up", "eat"]);
    assert!(failures(&play, "unsuitable_conditions").len() >= 4);
    assert!(failures(&play, "missing_infrastructure").is_empty());

    let barren = Play::through(&world(hurried, &[]));
    assert!(failures(&barren, "unsuitable_conditions").is_empty());
    assert!(failures(&barren, "missing_infrastructure").len() >= 4);
}

#[test]
fn a_save_or_a_swap_in_mid_plan_changes_nothing() {
    let unbroken = Play::through(&walled_garden());
    let fed = unbroken.ticks(json!({ "event": "heal" }))[0];
    for tick in (2..fed).step_by(17) {
        let mut saved = Play::start(&walled_garden());
        *saved.run.host_mut() = resumed(&saved.until(tick).host().save().to_bytes());
        assert_eq!(saved.until(u64::MAX).events, unbroken.events, "saved on tick {tick}");

        let swap = scripted(tick as u32, "swap", "who = 'f'; brain = 'forager'");
        let mut swapped = Play::through(&(walled_garden() + &swap));
        swapped.events.retain(|event| event["event"] != "swap");
        assert_eq!(swapped.events, unbroken.events, "swapped on tick {tick}");
    }
}

#[test]
fn hunger_and_fear_are_weighed_by_curves() {
    let goal = |health: u32, monster_at: Option<f64>| {
        let monster =
            monster_at.map(|x| format!("[[spawn]]\nname = 'z'\nkind = 'zombie'\nat = [{x}, 1, 8.5]\n"));
        let scenario =
            world("", monster.as_slice()).replace("amount = 5", &format!("amount = {}", 20 - health));
        // A pen keeps it at its distance until the planner has heard of the monster.
        let mut play = Play::start(
            &(scenario + &fill([1, 1, 7], [3, 3, 9], "glass") + &fill([2, 1, 8], [2, 3, 8], "air")),
        );
        let goals = play.until(30).matching(json!({ "event": "goal" }));
        goals.last().unwrap()["goal"].clone()
    };
    assert_eq!(goal(18, None), "wander");
    assert_eq!(goal(15, None), "forage");
    assert_eq!(goal(15, Some(7.5)), "flee");
    assert_eq!(goal(6, Some(7.5)), "forage");
    assert_eq!(goal(6, Some(4.5)), "flee");
}

#[test]
fn a_cluttered_world_fits_in_its_fuel() {
    let junk = "stick string bone feather flint leather coal charcoal redstone paper book egg sugar snowball \
        saddle torch potion dirt sand gravel stone poppy diamond emerald bow shield";
    let junk: Vec<&str> = junk.split(' ').collect();
    let mut parts =
        vec![fill([4, 1, 0], [12, 1, 3], "potatoes[age=7]"), fill([15, 1, 0], [15, 2, 15], "oak_fence_gate")];
    parts.extend((0..16).map(|x| chest(&junk, x, 15)));
    parts.extend(
        (0..40).map(|index| lying(0, junk[index as usize % junk.len()], 4 + index % 8, 6 + index / 8)),
    );
    parts.push(chest(&[junk.as_slice(), &["iron_hoe"]].concat(), 6, 13));
    parts.push("[[expect]]\nevent = 'heal'\n[[expect]]\nevent = 'fault'\nmax = 0\n".to_owned());
    check(&world("", &parts));
}

#[test]
fn it_takes_food_that_lies_on_an_empty_chest() {
    let on_top = dropped(0, "bread", [9.5, 2.0, 8.5]);
    assert_meal(&world("", &[chest(&[], 9, 8), on_top]), &["pick_up", "eat"]);
}
