//! The other stock brains, and the add-ons, heed their parameters.

use super::check_on_meadows;

#[test]
fn a_zombie_has_a_range_and_a_chase_speed() {
    check_on_meadows(
        r#"
        ticks = 120
        spawn = [
            { name = "dim", kind = "zombie", brain = "zombie", at = [4.5, 2, 4.5], params = { range = 4, wander_speed = 0.01 } },
            { name = "slow", kind = "zombie", brain = "zombie", at = [4.5, 2, 24.5], params = { chase_speed = 0.3 } },
            { name = "keen", kind = "zombie", brain = "zombie", at = [44.5, 2, 24.5], params = { range = 40, chase_speed = 3 } },
            { name = "p", kind = "player", at = [16.5, 2, 16.5], health = 5000 },
        ]
        expect = [
            { event = "goal", mob = "dim", goal = "hunt_target", max = 0 },
            { event = "goal", mob = "slow", goal = "hunt_target" },
            { state = "slow", near = "p", within = 8, max = 0 },
            { state = "keen", near = "p", within = 8 },
        ]
        "#,
    );
}

#[test]
fn monsters_have_a_reach_a_windup_and_a_cooldown() {
    check_on_meadows(
        r#"
        ticks = 100
        spawn = [
            { name = "skeleton", kind = "skeleton", brain = "skeleton", at = [12.5, 2, 8.5], params = { reach = 4.5, windup = 30, melee_cooldown = 100 } },
            { name = "zombie", kind = "zombie", brain = "zombie", at = [9.5, 2, 9.5], params = { windup = 30, melee_cooldown = 100 } },
            { name = "spider", kind = "spider", brain = "spider", at = [8.5, 2, 12.5], params = { reach = 4.5, windup = 30, melee_cooldown = 100, max_light = 15 } },
            { name = "p", kind = "player", at = [8.5, 2, 8.5], health = 5000 },
        ]
        expect = [
            { event = "action_start", action = "melee", ticks = [0, 1], min = 3 },
            { event = "action_stop", action = "melee", ticks = [30, 31], min = 3 },
            { event = "action_start", action = "melee", max = 3 },
        ]
        "#,
    );
}

#[test]
fn a_zombie_eats_at_the_health_that_it_is_given() {
    check_on_meadows(
        r#"
        ticks = 60
        spawn = [
            { name = "a", kind = "zombie", brain = "zombie", at = [8.5, 2, 8.5], offhand = "golden_apple", params = { eat_below = 0.8 } },
            { name = "b", kind = "zombie", brain = "zombie", at = [8.5, 2, 16.5], offhand = "golden_apple" },
        ]
        script = [
            { tick = 10, do = "damage", who = "a", amount = 5 },
            { tick = 10, do = "damage", who = "b", amount = 5 },
        ]
        expect = [
            { event = "action_start", mob = "a", action = "eat", ticks = [10, 11] },
            { event = "action_start", mob = "b", action = "eat", max = 0 },
        ]
        "#,
    );
}

#[test]
fn a_skeleton_has_a_bow_range_and_a_windup() {
    check_on_meadows(
        r#"
        ticks = 20
        spawn = [
            { name = "a", kind = "skeleton", brain = "skeleton", at = [4.5, 2, 8.5], mainhand = "bow", params = { bow_range = 22, bow_windup = 5 } },
            { name = "b", kind = "skeleton", brain = "skeleton", at = [44.5, 2, 8.5], mainhand = "bow" },
            { name = "p", kind = "player", at = [24.5, 2, 8.5], health = 5000 },
        ]
        expect = [
            { event = "action_stop", mob = "a", action = "bow", status = "success" },
            { event = "action_start", mob = "b", action = "bow", max = 0 },
        ]
        "#,
    );
}

#[test]
fn the_timid_have_a_range_at_which_they_run() {
    check_on_meadows(
        r#"
        ticks = 30
        spawn = [
            { name = "c", kind = "zombie", brain = "coward", at = [8.5, 2, 8.5], params = { range = 30 } },
            { name = "v", kind = "villager", brain = "villager", at = [24.5, 2, 40.5], params = { fear_range = 20 } },
            { name = "f", kind = "villager", brain = "forager", at = [40.5, 2, 24.5], params = { fear_range = 40 } },
            { name = "m", kind = "playermob", brain = "playermob", at = [0.5, 2, 24.5], blackboard = { disposition_hostiles = "shy" }, params = { fear_range = 30, flee_distance = 40 } },
            { name = "p", kind = "player", at = [32.5, 2, 8.5] },
            { name = "z", kind = "zombie", at = [24.5, 2, 24.5] },
        ]
        expect = [
            { event = "goal", mob = "c", goal = "flee" },
            { event = "activity", mob = "v", activity = "panic" },
            { event = "goal", mob = "f", goal = "flee" },
            { state = "m", action = "flee", tick = 29 },
        ]
        "#,
    );
}

#[test]
fn a_playermob_has_a_range() {
    check_on_meadows(
        r#"
        ticks = 40
        spawn = [
            { name = "dim", kind = "playermob", brain = "playermob", at = [8.5, 2, 8.5], params = { range = 4 } },
            { name = "m", kind = "playermob", brain = "playermob", at = [40.5, 2, 8.5] },
            { name = "z", kind = "zombie", at = [24.5, 2, 8.5] },
        ]
        expect = [
            { state = "dim", action = "attack", max = 0 },
            { state = "m", action = "attack" },
        ]
        "#,
    );
}

#[test]
fn an_add_on_has_parameters_of_its_own() {
    check_on_meadows(
        r#"
        ticks = 40
        params = { shun_light = { max_light = 15 }, keep_to_region = { region_radius = 4 } }
        spawn = [
            { name = "z", kind = "zombie", brain = "zombie", at = [8.5, 2, 8.5], addons = ["shun_light"] },
            { name = "m", kind = "playermob", brain = "playermob", at = [40.5, 2, 40.5], addons = ["keep_to_region"] },
            { name = "p", kind = "player", at = [16.5, 2, 8.5] },
            { name = "h", kind = "zombie", at = [32.5, 2, 40.5] },
        ]
        expect = [
            { event = "goal", mob = "z", goal = "hunt_target" },
            { state = "m", action = "attack", max = 0 },
        ]
        "#,
    );
}
