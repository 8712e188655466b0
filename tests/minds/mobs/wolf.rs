//! The wolf, wild and tame.

use super::check_on_meadows;

#[test]
fn the_whole_pack_hunts_what_the_leader_picks() {
    check_on_meadows(
        r#"
        ticks = 300
        spawn = [
            { name = "leader", kind = "wolf", brain = "wolf", at = [16.5, 2, 16.5] },
            { name = "a", kind = "wolf", brain = "wolf", at = [4.5, 2, 16.5] },
            { name = "b", kind = "wolf", brain = "wolf", at = [4.5, 2, 20.5] },
            { name = "far", kind = "sheep", at = [28.5, 2, 16.5], health = 5000 },
            { name = "near", kind = "sheep", at = [0.5, 2, 4.5], health = 5000 },
        ]
        expect = [
            { event = "action_start", mob = "leader", action = "chase" },
            { event = "damage", mob = "far", by = "leader", amount = 4 },
            { event = "damage", mob = "far", by = "a" },
            { event = "damage", mob = "far", by = "b" },
            { event = "damage", mob = "near", max = 0 },
        ]
        "#,
    );
}

#[test]
fn prey_that_only_a_follower_is_near_is_left_alone() {
    check_on_meadows(
        r#"
        ticks = 40
        spawn = [
            { name = "leader", kind = "wolf", brain = "wolf", at = [4.5, 2, 4.5] },
            { name = "a", kind = "wolf", brain = "wolf", at = [36.5, 2, 36.5] },
            { name = "s", kind = "sheep", at = [40.5, 2, 36.5] },
        ]
        expect = [{ event = "action_start", action = "chase", max = 0 }]
        "#,
    );
}

#[test]
fn a_pack_runs_down_one_sheep_after_another() {
    check_on_meadows(
        r#"
        ticks = 900
        spawn = [
            { name = "leader", kind = "wolf", brain = "wolf", at = [16.5, 2, 16.5] },
            { name = "a", kind = "wolf", brain = "wolf", at = [16.5, 2, 20.5] },
            { name = "s", kind = "sheep", brain = "sheep", at = [24.5, 2, 16.5] },
            { name = "t", kind = "sheep", at = [20.5, 2, 20.5], tick = 500 },
        ]
        script = [{ tick = 500, do = "teleport", who = "leader", to = [16.5, 2, 16.5] }]
        expect = [
            { event = "death", mob = "s", ticks = [0, 499] },
            { event = "death", mob = "t" },
        ]
        "#,
    );
}

#[test]
fn the_leader_turns_from_prey_in_a_pen_to_prey_that_is_free() {
    check_on_meadows(
        r#"
        ticks = 500
        spawn = [
            { name = "leader", kind = "wolf", brain = "wolf", at = [16.5, 2, 16.5] },
            { name = "a", kind = "wolf", brain = "wolf", at = [16.5, 2, 20.5] },
            { name = "penned", kind = "sheep", at = [20.5, 2, 16.5] },
            { name = "free", kind = "sheep", at = [12.5, 2, 24.5], health = 5000 },
        ]
        script = [
            { tick = 0, do = "fill", from = [19, 1, 15], to = [21, 6, 17], block = "glass" },
            { tick = 0, do = "fill", from = [20, 2, 16], to = [20, 5, 16], block = "air" },
        ]
        expect = [
            { event = "damage", mob = "free", by = "leader", min = 5 },
            { event = "damage", mob = "free", by = "a" },
        ]
        "#,
    );
}

#[test]
fn prey_is_a_parameter() {
    check_on_meadows(
        r#"
        ticks = 200
        spawn = [
            { name = "w", kind = "wolf", brain = "wolf", at = [16.5, 2, 16.5], params = { prey = ["cow"] } },
            { name = "s", kind = "sheep", at = [20.5, 2, 16.5] },
            { name = "c", kind = "cow", at = [28.5, 2, 16.5], health = 5000 },
        ]
        expect = [
            { event = "damage", mob = "c", by = "w" },
            { event = "damage", mob = "s", max = 0 },
        ]
        "#,
    );
}

#[test]
fn the_pack_leaves_its_prey_for_one_who_kills_a_member_outright() {
    check_on_meadows(
        r#"
        ticks = 300
        spawn = [
            { name = "leader", kind = "wolf", brain = "wolf", at = [16.5, 2, 16.5] },
            { name = "a", kind = "wolf", brain = "wolf", at = [16.5, 2, 20.5] },
            { name = "b", kind = "wolf", brain = "wolf", at = [12.5, 2, 16.5] },
            { name = "s", kind = "sheep", at = [20.5, 2, 16.5], health = 5000 },
            { name = "p", kind = "player", at = [32.5, 2, 24.5], health = 5000 },
        ]
        script = [{ tick = 60, do = "damage", who = "a", amount = 100, by = "p" }]
        expect = [
            { event = "damage", mob = "p", by = "leader" },
            { event = "damage", mob = "p", by = "b" },
            { event = "damage", mob = "s", ticks = [90, 299], max = 0 },
            { event = "action_start", action = "flee", max = 0 },
        ]
        "#,
    );
}

#[test]
fn the_pack_flees_its_leaders_killer_for_two_hundred_ticks_and_then_hunts_again() {
    check_on_meadows(
        r#"
        ticks = 600
        spawn = [
            { name = "leader", kind = "wolf", brain = "wolf", at = [20.5, 2, 20.5] },
            { name = "a", kind = "wolf", brain = "wolf", at = [20.5, 2, 24.5] },
            { name = "b", kind = "wolf", brain = "wolf", at = [24.5, 2, 20.5] },
            { name = "other", kind = "wolf", brain = "wolf", at = [40.5, 2, 4.5], params = { pack = "grey" } },
            { name = "p", kind = "player", at = [24.5, 2, 24.5], health = 5000 },
            { name = "s", kind = "sheep", at = [8.5, 2, 8.5], tick = 400 },
        ]
        script = [
            { tick = 5, do = "damage", who = "a", amount = 1, by = "p" },
            { tick = 100, do = "damage", who = "leader", amount = 100, by = "p" },
            { tick = 400, do = "teleport", who = "a", to = [12.5, 2, 12.5] },
        ]
        expect = [
            { state = "a", action = "flee", ticks = [100, 299], min = 190 },
            { state = "b", action = "flee", ticks = [100, 299], min = 190 },
            { state = "a", near = "p", within = 12, tick = 295, max = 0 },
            { state = "a", action = "flee", ticks = [305, 599], max = 0 },
            { state = "other", action = "flee", max = 0 },
            { event = "damage", mob = "p", ticks = [102, 599], max = 0 },
            { event = "damage", mob = "s", by = "a" },
        ]
        "#,
    );
}

#[test]
fn a_tame_wolf_follows_from_six_to_two() {
    check_on_meadows(
        r#"
        ticks = 300
        spawn = [
            { name = "p", kind = "player", at = [8.5, 2, 13.5] },
            { name = "w", kind = "wolf", brain = "wolf", at = [8.5, 2, 8.5], blackboard = { owner = { entity = "p" } } },
        ]
        script = [{ tick = 100, do = "teleport", who = "p", to = [20.5, 2, 16.5] }]
        expect = [
            { state = "w", near = [8.5, 2, 8.5], within = 0.1, ticks = [0, 99], min = 100 },
            { state = "w", near = "p", within = 2.1, tick = 299 },
            { state = "w", near = "p", within = 1.2, max = 0 },
            { event = "teleport", max = 0 },
        ]
        "#,
    );
}

#[test]
fn a_tame_wolf_teleports_when_it_is_beyond_twenty() {
    check_on_meadows(
        r#"
        ticks = 100
        spawn = [
            { name = "p", kind = "player", at = [12.5, 2, 8.5] },
            { name = "w", kind = "wolf", brain = "wolf", at = [8.5, 2, 8.5], blackboard = { owner = { entity = "p" } } },
        ]
        script = [{ tick = 50, do = "teleport", who = "p", to = [40.5, 2, 40.5] }]
        expect = [
            { event = "teleport", mob = "w", ticks = [50, 70], min = 1, max = 1 },
            { state = "w", near = "p", within = 3, tick = 75 },
        ]
        "#,
    );
}

#[test]
fn a_tame_wolf_teleports_when_it_is_just_beyond_twenty() {
    check_on_meadows(
        r#"
        ticks = 100
        spawn = [
            { name = "p", kind = "player", at = [8.5, 2, 12.5] },
            { name = "w", kind = "wolf", brain = "wolf", at = [8.5, 2, 8.5], blackboard = { owner = { entity = "p" } } },
        ]
        script = [{ tick = 50, do = "teleport", who = "p", to = [29.5, 2, 8.5] }]
        expect = [{ event = "teleport", mob = "w", ticks = [50, 70], min = 1, max = 1 }]
        "#,
    );
}

#[test]
fn a_tame_wolf_teleports_when_it_is_cut_off() {
    check_on_meadows(
        r#"
        ticks = 200
        spawn = [
            { name = "p", kind = "player", at = [20.5, 2, 8.5] },
            { name = "w", kind = "wolf", brain = "wolf", at = [8.5, 2, 8.5], blackboard = { owner = { entity = "p" } } },
        ]
        script = [{ tick = 0, do = "fill", from = [15, 1, 0], to = [15, 6, 47], block = "stone" }]
        expect = [
            { event = "teleport", mob = "w", min = 1, max = 1 },
            { state = "w", near = "p", within = 3, tick = 199 },
        ]
        "#,
    );
}

#[test]
fn a_tame_wolf_that_may_not_teleport_walks() {
    check_on_meadows(
        r#"
        ticks = 400
        powers = { wolf = [] }
        spawn = [
            { name = "p", kind = "player", at = [40.5, 2, 40.5] },
            { name = "w", kind = "wolf", brain = "wolf", at = [8.5, 2, 8.5], blackboard = { owner = { entity = "p" } } },
        ]
        expect = [
            { event = "denied", power = "teleport" },
            { event = "teleport", max = 0 },
            { state = "w", near = "p", within = 3, tick = 399 },
        ]
        "#,
    );
}

#[test]
fn a_tame_wolf_defends_its_owner_and_comes_back() {
    check_on_meadows(
        r#"
        ticks = 500
        spawn = [
            { name = "p", kind = "player", at = [12.5, 2, 8.5], health = 5000 },
            { name = "w", kind = "wolf", brain = "wolf", at = [8.5, 2, 8.5], blackboard = { owner = { entity = "p" } } },
            { name = "z", kind = "zombie", at = [24.5, 2, 16.5] },
            { name = "s", kind = "sheep", at = [8.5, 2, 12.5] },
        ]
        script = [
            { tick = 20, do = "damage", who = "w", amount = 1, by = "p" },
            { tick = 50, do = "damage", who = "p", amount = 1, by = "z" },
        ]
        expect = [
            { event = "damage", mob = "z", ticks = [0, 50], max = 0 },
            { event = "death", mob = "z" },
            { event = "damage", mob = "p", by = "w", max = 0 },
            { event = "damage", mob = "s", max = 0 },
            { state = "w", near = "p", within = 6, tick = 499 },
        ]
        "#,
    );
}

#[test]
fn a_wolf_whose_owner_is_gone_strolls() {
    check_on_meadows(
        r#"
        ticks = 400
        spawn = [
            { name = "p", kind = "player", at = [12.5, 2, 8.5] },
            { name = "w", kind = "wolf", brain = "wolf", at = [8.5, 2, 8.5], blackboard = { owner = { entity = "p" } } },
        ]
        script = [{ tick = 10, do = "despawn", who = "p" }]
        expect = [
            { state = "w", action = "wander", min = 350 },
            { event = "action_start", action = "follow", max = 2 },
        ]
        "#,
    );
}
