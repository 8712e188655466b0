//! The guard.

use super::check_on_meadows;

#[test]
fn it_walks_its_route_in_a_loop_and_pauses() {
    check_on_meadows(
        r#"
        ticks = 1500
        spawn = [
            { name = "g", kind = "guard", brain = "guard", at = [4.5, 2, 4.5], params = { route = [[4.5, 2, 4.5], [16.5, 2, 4.5], [16.5, 2, 12.5]], pause = 60 } },
        ]
        expect = [
            { state = "g", near = [16.5, 2, 4.5], within = 0.6, ticks = [0, 300], min = 60, max = 75 },
            { state = "g", near = [16.5, 2, 12.5], within = 0.6, ticks = [200, 500], min = 60, max = 75 },
            { state = "g", near = [4.5, 2, 4.5], within = 0.6, ticks = [400, 800] },
            { state = "g", near = [16.5, 2, 4.5], within = 0.6, ticks = [600, 1499] },
        ]
        "#,
    );
}

#[test]
fn it_looks_into_one_noise_after_another_and_goes_back() {
    check_on_meadows(
        r#"
        ticks = 1500
        spawn = [
            { name = "g", kind = "guard", brain = "guard", at = [4.5, 2, 4.5], params = { route = [[4.5, 2, 4.5], [16.5, 2, 4.5], [16.5, 2, 12.5]] } },
        ]
        script = [
            { tick = 50, do = "signal", name = "noise", at = [40.5, 2, 40.5], radius = 64 },
            { tick = 100, do = "signal", name = "noise", at = [8.5, 2, 32.5], radius = 64 },
        ]
        expect = [
            { state = "g", near = [8.5, 2, 32.5], within = 2, ticks = [100, 600] },
            { state = "g", near = [40.5, 2, 40.5], within = 10, max = 0 },
            { state = "g", near = [16.5, 2, 4.5], within = 1, ticks = [600, 1499] },
        ]
        "#,
    );
}

#[test]
fn it_gives_up_on_a_noise_that_it_cannot_reach() {
    check_on_meadows(
        r#"
        ticks = 1000
        spawn = [
            { name = "g", kind = "guard", brain = "guard", at = [4.5, 2, 4.5], params = { route = [[4.5, 2, 4.5], [16.5, 2, 4.5], [16.5, 2, 12.5]] } },
        ]
        script = [
            { tick = 0, do = "fill", from = [23, 1, 0], to = [23, 6, 47], block = "stone" },
            { tick = 50, do = "signal", name = "noise", at = [32.5, 2, 8.5], radius = 64 },
        ]
        expect = [
            { state = "g", action = "look" },
            { state = "g", action = "patrol", ticks = [400, 999], min = 600 },
        ]
        "#,
    );
}

#[test]
fn guards_who_hear_the_alarm_join_the_fight_and_go_back() {
    check_on_meadows(
        r#"
        ticks = 1600
        spawn = [
            { name = "a", kind = "guard", brain = "guard", at = [4.5, 2, 4.5], params = { route = [[4.5, 2, 4.5], [16.5, 2, 4.5], [16.5, 2, 12.5]] } },
            { name = "b", kind = "guard", brain = "guard", at = [4.5, 2, 28.5], params = { route = [[4.5, 2, 28.5], [12.5, 2, 28.5]] } },
            { name = "deaf", kind = "guard", brain = "guard", at = [44.5, 2, 44.5] },
            { name = "z", kind = "zombie", at = [16.5, 2, 0.5], health = 120 },
        ]
        expect = [
            { event = "signal", mob = "a", name = "alarm", ticks = [0, 60] },
            { event = "damage", mob = "z", by = "a", amount = 4 },
            { event = "damage", mob = "z", by = "b" },
            { event = "death", mob = "z", ticks = [0, 800] },
            { state = "deaf", near = [44.5, 2, 44.5], within = 0.1, min = 1600 },
            { state = "a", near = [16.5, 2, 12.5], within = 1, ticks = [900, 1599] },
            { state = "b", near = [4.5, 2, 28.5], within = 1, ticks = [900, 1599] },
        ]
        "#,
    );
}

#[test]
fn two_guards_beat_a_zombie_that_fights_back() {
    check_on_meadows(
        r#"
        ticks = 600
        spawn = [
            { name = "a", kind = "guard", brain = "guard", at = [4.5, 2, 4.5], params = { route = [[4.5, 2, 4.5], [16.5, 2, 4.5], [16.5, 2, 12.5]] } },
            { name = "b", kind = "guard", brain = "guard", at = [4.5, 2, 28.5], params = { route = [[4.5, 2, 28.5], [12.5, 2, 28.5]] } },
            { name = "z", kind = "zombie", brain = "zombie", at = [20.5, 2, 8.5] },
        ]
        expect = [
            { event = "death", mob = "z" },
            { event = "death", max = 1 },
        ]
        "#,
    );
}

#[test]
fn it_raises_no_alarm_for_what_it_cannot_see_or_for_a_friend() {
    check_on_meadows(
        r#"
        ticks = 400
        spawn = [
            { name = "g", kind = "guard", brain = "guard", at = [4.5, 2, 4.5] },
            { name = "z", kind = "zombie", at = [12.5, 2, 4.5] },
            { name = "p", kind = "player", at = [4.5, 2, 8.5] },
            { name = "w", kind = "wolf", at = [4.5, 2, 12.5] },
        ]
        script = [{ tick = 0, do = "fill", from = [8, 1, 0], to = [8, 6, 47], block = "stone" }]
        expect = [
            { event = "signal", max = 0 },
            { event = "damage", max = 0 },
        ]
        "#,
    );
}

#[test]
fn guards_give_up_on_an_intruder_who_gets_far_away() {
    check_on_meadows(
        r#"
        ticks = 400
        spawn = [
            { name = "a", kind = "guard", brain = "guard", at = [4.5, 2, 4.5], params = { route = [[4.5, 2, 4.5], [16.5, 2, 4.5], [16.5, 2, 12.5]] } },
            { name = "b", kind = "guard", brain = "guard", at = [4.5, 2, 28.5], params = { route = [[4.5, 2, 28.5], [12.5, 2, 28.5]] } },
            { name = "z", kind = "zombie", at = [12.5, 2, 0.5], health = 5000 },
        ]
        script = [{ tick = 40, do = "teleport", who = "z", to = [44.5, 2, 44.5] }]
        expect = [
            { state = "b", action = "answer_alarm" },
            { state = "a", action = "patrol", ticks = [60, 399], min = 340 },
            { state = "b", action = "patrol", ticks = [60, 399], min = 340 },
        ]
        "#,
    );
}

#[test]
fn an_alarm_about_nobody_brings_it_to_the_place() {
    check_on_meadows(
        r#"
        ticks = 1000
        spawn = [
            { name = "g", kind = "guard", brain = "guard", at = [4.5, 2, 4.5], params = { route = [[4.5, 2, 4.5], [16.5, 2, 4.5], [16.5, 2, 12.5]] } },
        ]
        script = [{ tick = 10, do = "signal", name = "alarm", at = [24.5, 2, 24.5], radius = 32 }]
        expect = [
            { state = "g", near = [24.5, 2, 24.5], within = 2 },
            { state = "g", action = "patrol", tick = 999 },
        ]
        "#,
    );
}
