//! The sheep and its lamb.

use super::check_on_meadows;

#[test]
fn it_grazes_about_every_four_hundred_ticks() {
    check_on_meadows(
        r#"
        ticks = 4000
        spawn = [{ name = "s", kind = "sheep", brain = "sheep", at = [24.5, 2, 24.5] }]
        expect = [
            { event = "action_start", action = "graze", min = 8, max = 11 },
            { event = "block", mob = "s", block = "dirt", min = 8, max = 11 },
        ]
        "#,
    );
}

#[test]
fn it_panics_when_it_is_hurt_and_calms_down() {
    check_on_meadows(
        r#"
        ticks = 200
        spawn = [
            { name = "s", kind = "sheep", brain = "sheep", at = [24.5, 2, 24.5] },
            { name = "t", kind = "sheep", brain = "sheep", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [25.5, 2, 24.5] },
        ]
        script = [
            { tick = 1, do = "damage", who = "s", amount = 1, by = "p" },
            { tick = 1, do = "damage", who = "t", amount = 1 },
        ]
        expect = [
            { event = "action_start", mob = "s", action = "panic", ticks = [1, 4] },
            { state = "s", near = "p", within = 6, tick = 60, max = 0 },
            { state = "t", near = [8.5, 2, 8.5], within = 5, tick = 60, max = 0 },
            { state = "s", action = "panic", ticks = [70, 199], max = 0 },
        ]
        "#,
    );
}

#[test]
fn a_flock_gathers_and_stays_together() {
    check_on_meadows(
        r#"
        ticks = 3000
        spawn = [
            { name = "a", kind = "sheep", brain = "sheep", at = [20.5, 2, 20.5] },
            { name = "b", kind = "sheep", brain = "sheep", at = [32.5, 2, 24.5] },
            { name = "c", kind = "sheep", brain = "sheep", at = [24.5, 2, 32.5] },
            { name = "d", kind = "sheep", brain = "sheep", at = [24.5, 2, 24.5] },
        ]
        expect = [
            { state = "b", near = "a", within = 12, ticks = [500, 2999], min = 2500 },
            { state = "c", near = "a", within = 12, ticks = [500, 2999], min = 2500 },
            { state = "d", near = "a", within = 12, ticks = [500, 2999], min = 2500 },
        ]
        "#,
    );
}

#[test]
fn it_follows_wheat_to_two_and_a_half_until_that_is_put_away() {
    check_on_meadows(
        r#"
        ticks = 700
        spawn = [
            { name = "s", kind = "sheep", brain = "sheep", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [16.5, 2, 8.5], offhand = "wheat" },
            { name = "q", kind = "player", at = [8.5, 2, 12.5], mainhand = "carrot" },
        ]
        script = [
            { tick = 200, do = "teleport", who = "p", to = [20.5, 2, 12.5] },
            { tick = 500, do = "equip", who = "p", offhand = "" },
        ]
        expect = [
            { state = "s", near = "p", within = 2.6, tick = 199 },
            { state = "s", near = "p", within = 2.6, tick = 499 },
            { state = "s", near = "p", within = 2, ticks = [0, 499], max = 0 },
            { state = "s", action = "tempted", ticks = [0, 499] },
            { state = "s", action = "tempted", ticks = [515, 699], max = 0 },
        ]
        "#,
    );
}

#[test]
fn wheat_beyond_ten_does_not_tempt_it() {
    check_on_meadows(
        r#"
        ticks = 12
        spawn = [
            { name = "s", kind = "sheep", brain = "sheep", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [20.5, 2, 8.5], mainhand = "wheat" },
        ]
        expect = [{ state = "s", action = "tempted", max = 0 }]
        "#,
    );
}

#[test]
fn two_have_one_lamb_and_rest_for_six_thousand_ticks() {
    check_on_meadows(
        r#"
        ticks = 7000
        spawn = [
            { name = "a", kind = "sheep", brain = "sheep", at = [20.5, 2, 20.5] },
            { name = "b", kind = "sheep", brain = "sheep", at = [24.5, 2, 24.5] },
        ]
        script = [
            { tick = 0, do = "signal", name = "fed", to = "a" },
            { tick = 0, do = "signal", name = "fed", to = "b" },
            { tick = 1000, do = "signal", name = "fed", to = "a" },
            { tick = 1000, do = "signal", name = "fed", to = "b" },
            { tick = 5900, do = "signal", name = "fed", to = "a" },
            { tick = 5900, do = "signal", name = "fed", to = "b" },
            { tick = 6400, do = "teleport", who = "a", to = [20.5, 2, 20.5] },
            { tick = 6400, do = "teleport", who = "b", to = [24.5, 2, 24.5] },
            { tick = 6400, do = "signal", name = "fed", to = "a" },
            { tick = 6400, do = "signal", name = "fed", to = "b" },
        ]
        expect = [
            { event = "spawn", kind = "lamb", ticks = [0, 200], min = 1, max = 1 },
            { event = "spawn", ticks = [201, 6399], max = 0 },
            { event = "spawn", kind = "lamb", ticks = [6400, 6999], min = 1, max = 1 },
            { event = "become", kind = "sheep", ticks = [6000, 6250], min = 1, max = 1 },
        ]
        "#,
    );
}

#[test]
fn three_have_one_lamb_and_a_fourth_makes_it_two() {
    check_on_meadows(
        r#"
        ticks = 800
        spawn = [
            { name = "a", kind = "sheep", brain = "sheep", at = [20.5, 2, 20.5] },
            { name = "b", kind = "sheep", brain = "sheep", at = [21.5, 2, 20.5] },
            { name = "c", kind = "sheep", brain = "sheep", at = [20.5, 2, 21.5] },
            { name = "d", kind = "sheep", brain = "sheep", at = [21.5, 2, 21.5] },
        ]
        script = [
            { tick = 0, do = "signal", name = "fed", to = "a" },
            { tick = 0, do = "signal", name = "fed", to = "b" },
            { tick = 0, do = "signal", name = "fed", to = "c" },
            { tick = 200, do = "signal", name = "fed", to = "d" },
        ]
        expect = [
            { event = "spawn", ticks = [0, 199], min = 1, max = 1 },
            { event = "spawn", min = 2, max = 2 },
        ]
        "#,
    );
}

#[test]
fn being_fed_wears_off_after_six_hundred_ticks() {
    check_on_meadows(
        r#"
        ticks = 1200
        spawn = [
            { name = "a", kind = "sheep", brain = "sheep", at = [20.5, 2, 20.5] },
            { name = "b", kind = "sheep", brain = "sheep", at = [24.5, 2, 20.5] },
        ]
        script = [
            { tick = 0, do = "signal", name = "fed", to = "a" },
            { tick = 610, do = "signal", name = "fed", to = "b" },
        ]
        expect = [{ event = "spawn", max = 0 }]
        "#,
    );
}

#[test]
fn none_breed_through_a_wall() {
    check_on_meadows(
        r#"
        ticks = 600
        spawn = [
            { name = "a", kind = "sheep", brain = "sheep", at = [7.5, 2, 8.5] },
            { name = "b", kind = "sheep", brain = "sheep", at = [9.5, 2, 8.5] },
        ]
        script = [
            { tick = 0, do = "fill", from = [8, 1, 0], to = [8, 6, 47], block = "glass_pane[north=true,south=true]" },
            { tick = 0, do = "signal", name = "fed", to = "a" },
            { tick = 0, do = "signal", name = "fed", to = "b" },
        ]
        expect = [{ event = "spawn", max = 0 }]
        "#,
    );
}

#[test]
fn a_lamb_follows_its_parent_does_not_breed_and_grows_up() {
    check_on_meadows(
        r#"
        ticks = 6300
        spawn = [
            { name = "ewe", kind = "sheep", brain = "sheep", at = [20.5, 2, 20.5] },
            { name = "lamb", kind = "lamb", brain = "sheep", at = [8.5, 2, 8.5], blackboard = { parent = { entity = "ewe" } } },
        ]
        script = [
            { tick = 500, do = "signal", name = "fed", to = "ewe" },
            { tick = 500, do = "signal", name = "fed", to = "lamb" },
        ]
        expect = [
            { state = "lamb", near = "ewe", within = 7, ticks = [400, 5999], min = 5500 },
            { event = "spawn", max = 0 },
            { event = "become", mob = "lamb", kind = "sheep", ticks = [6000, 6200] },
            { event = "become", max = 1 },
            { state = "lamb", action = "follow_parent", ticks = [0, 5999] },
            { state = "lamb", action = "follow_parent", tick = 6299, max = 0 },
        ]
        "#,
    );
}
