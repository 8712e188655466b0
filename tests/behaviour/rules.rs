//! The numbers of the world that a game can set.

use mobwright::{Command, Recording, Rules};
use mobwright_tests::{brains, check, resumed};
use serde_json::json;

use crate::*;

fn under(rules: &str, blackboard: &str, rest: &str) -> Play {
    puppet(blackboard, &format!("rules = {{ {rules} }}\n{rest}"))
}

#[test]
fn the_manual_gives_each_rule_and_its_default() {
    let page = include_str!("../../docs/embedding.md");
    for (name, default) in Rules::default().values() {
        assert!(page.contains(&format!("| `{name}` | {default} |")), "{name}");
    }
}

#[test]
fn a_day_takes_as_long_as_the_rules_say() {
    for (length, time) in [(24_000, 6_100), (400, 12_000), (70, 16_285), (2_400_000, 6_001), (0, 6_000)] {
        let mut play = under(&format!("day_length = {length}"), "", "");
        assert_eq!(play.until(100).host().time_of_day(), time, "{length}");
    }
}

#[test]
fn night_and_darkness_are_where_the_rules_put_them() {
    for (rules, is_replanned) in [
        ("night_starts = 6050", true),
        ("night_starts = 6050, night_ends = 100", true),
        ("night_starts = 20000, night_ends = 6050", true),
        ("night_starts = 6050, night_light = 5", false),
        ("night_starts = 6050, night_light = 5, dark_light = 5", true),
        ("night_starts = 6050, day_light = 4", false),
        ("", false),
    ] {
        let mut play = under(rules, "work = 5, stubborn = true", "");
        play.until(45).set("fetch", Value::Integer(9)).until(60);
        assert_eq!(
            play.goals()[1..],
            Vec::from_iter(is_replanned.then_some("50 fetch invalidated")),
            "{rules}"
        );
    }
}

#[test]
fn the_bands_of_distance_decide_when_a_plan_is_reopened() {
    for (rules, goals) in [
        ("", 1),
        ("far_distance = 8", 2),
        ("far_distance = 8, close_distance = 2", 1),
        ("far_distance = 2, close_distance = 8", 1),
    ] {
        let mut play = under(rules, "work = 5, stubborn = true", &bystander("p", "player", 8.5, 4.5));
        play.until(45).set("fetch", Value::Integer(9)).teleport("p", 15.5, 4.5).until(60);
        assert_eq!(play.goals().len(), goals, "{rules}");
    }
}

#[test]
fn falls_and_hazards_hurt_as_the_rules_say() {
    check(
        r#"
        ticks = 100
        world.size = [16, 12, 16]
        world.fill = [
          { from = [2, 1, 8], block = "lava" },
          { from = [5, 1, 8], block = "fire" },
          { from = [8, 1, 8], block = "cactus" },
        ]
        spawn = [
          { name = "hop", kind = "cow", at = [2.5, 7, 2.5] },
          { name = "drop", kind = "cow", at = [5.5, 9, 2.5] },
          { name = "lava", kind = "player", at = [2.5, 1, 8.5] },
          { name = "fire", kind = "player", at = [5.5, 1, 8.5] },
          { name = "cactus", kind = "player", at = [8.5, 2, 8.5] },
          { name = "lit", kind = "player", at = [12.5, 1, 12.5] },
        ]
        script = [{ tick = 0, do = "ignite", who = "lit" }]
        expect = [
          { event = "damage", mob = "hop", max = 0 },
          { event = "damage", mob = "drop", cause = "fall", amount = 3, min = 1, max = 1 },
          { event = "damage", mob = "lava", cause = "lava", amount = 0.5, min = 4, max = 4 },
          { event = "damage", mob = "fire", cause = "fire", amount = 2, min = 4, max = 4 },
          { event = "damage", mob = "cactus", max = 0 },
          { event = "damage", mob = "lit", amount = 0.25, min = 6, max = 6 },
        ]
        [rules]
        safe_fall = 6
        fall_damage = 1.5
        lava_damage = 0.5
        fire_damage = 2
        cactus_damage = 0
        hazard_every = 25
        burn_ticks = 30
        burn_every = 5
        burn_damage = 0.25
        "#,
    );
}

#[test]
fn gravity_sets_how_fast_a_body_falls_and_a_mob_still_climbs_a_step() {
    let ticks_to_land = |gravity: f64| {
        let ledge = fill([10, 1, 0], [31, 1, 31], "stone") + &bystander("p", "player", 4.5, 8.5);
        let mut play = under(&format!("gravity = {gravity}"), "", &ledge);
        play.until(1).order("p", |who| Command::Walk { who, to: DVec3::new(14.5, 2.0, 8.5) });
        play.order("m", |who| Command::Teleport { who, to: DVec3::new(4.5, 6.0, 4.5) }).until(200);
        assert!(play.mob("p").position().distance(DVec3::new(14.5, 2.0, 8.5)) < 0.2, "{gravity}");
        play.ticks(json!({ "event": "damage", "mob": "m", "cause": "fall" }))[0]
    };
    let [light, usual, heavy] = [0.01, 0.08, 0.3].map(ticks_to_land);
    assert!(light > usual * 2 && usual > heavy, "{light} {usual} {heavy}");
}

#[test]
fn items_stack_up_to_the_stack_size() {
    let carrier = bystander("p", "player", 9.5, 9.5) + "backpack = ['bread', 'bread', 'bread']";
    let mut play = under("stack_size = 2", "", &carrier);
    assert_eq!(play.until(1).mob("p").backpack(), [("bread".to_owned(), 2), ("bread".to_owned(), 1)]);
}

#[test]
fn saves_and_recordings_keep_the_rules() {
    let mut play = under("day_length = 70", "", "");
    let host = play.until(5).run.host_mut();
    host.start_recording();
    let mut rules = host.rules().clone();
    rules.night_starts = 9_000;
    host.set_rules(&rules).unwrap();
    let host = play.until(40).run.host_mut();
    assert_eq!(resumed(&host.save().to_bytes()).rules(), &rules);
    let recording = Recording::from_bytes(&host.finish_recording().unwrap().to_bytes()).unwrap();
    assert_eq!(recording.replay(brains().engine(), &[]).unwrap(), None);
}

#[test]
fn a_rule_out_of_range_is_refused_and_none_changes() {
    let mut play = puppet("", "");
    let mut rules = Rules::default();
    (rules.day_length, rules.gravity) = (5, f64::NAN);
    let refusal = play.run.host_mut().set_rules(&rules).unwrap_err().to_string();
    assert!(refusal.contains("the rule `gravity` is NaN, not 0.01 to 0.3"), "{refusal}");
    assert_eq!(play.host().rules(), &Rules::default());
    assert!(rules.set("safe_fall", 2.5).unwrap_err().to_string().contains("not a whole number"));
    assert!(rules.set("gravty", 0.1).unwrap_err().to_string().contains("did you mean `gravity`"));
}
