//! The creeper.

use super::check_on_meadows;

#[test]
fn it_hunts_within_sixteen_and_blasts_once() {
    check_on_meadows(
        r#"
        ticks = 400
        spawn = [
            { name = "c", kind = "creeper", brain = "creeper", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [20.5, 2, 16.5], health = 5000 },
        ]
        expect = [
            { event = "cue", mob = "c", name = "fuse", min = 1, max = 1 },
            { event = "damage", mob = "p", by = "c", cause = "blast", min = 1, max = 1 },
            { event = "block", mob = "c", block = "air", min = 3 },
            { event = "despawn", mob = "c", min = 1, max = 1 },
            { event = "action_stop", mob = "c", action = "fuse", min = 1, max = 1 },
            { event = "death", max = 0 },
        ]
        "#,
    );
}

#[test]
fn it_ignores_a_player_further_off_and_other_kinds() {
    check_on_meadows(
        r#"
        ticks = 15
        spawn = [
            { name = "c", kind = "creeper", brain = "creeper", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [28.5, 2, 8.5] },
            { name = "v", kind = "villager", at = [9.5, 2, 8.5] },
        ]
        expect = [
            { event = "action_start", action = "chase", max = 0 },
            { event = "cue", max = 0 },
        ]
        "#,
    );
}

#[test]
fn the_fuse_takes_thirty_ticks_and_burns_on_within_seven() {
    check_on_meadows(
        r#"
        ticks = 60
        spawn = [
            { name = "c", kind = "creeper", brain = "creeper", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [9.5, 2, 8.5], health = 5000 },
        ]
        script = [{ tick = 10, do = "teleport", who = "p", to = [12.5, 2, 12.5] }]
        expect = [
            { event = "cue", name = "fuse", tick = 0 },
            { event = "despawn", tick = 30 },
        ]
        "#,
    );
}

#[test]
fn a_player_who_gets_beyond_seven_puts_it_out() {
    check_on_meadows(
        r#"
        ticks = 50
        spawn = [
            { name = "c", kind = "creeper", brain = "creeper", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [9.5, 2, 8.5], health = 5000 },
        ]
        script = [{ tick = 25, do = "teleport", who = "p", to = [16.5, 2, 16.5] }]
        expect = [
            { event = "action_stop", action = "fuse", status = "failure", ticks = [25, 26] },
            { event = "damage", max = 0 },
            { state = "c", action = "chase", tick = 49 },
        ]
        "#,
    );
}

#[test]
fn it_does_not_hiss_at_a_player_behind_a_wall() {
    check_on_meadows(
        r#"
        ticks = 200
        spawn = [
            { name = "c", kind = "creeper", brain = "creeper", at = [7.5, 2, 8.5] },
            { name = "p", kind = "player", at = [9.5, 2, 8.5] },
        ]
        script = [{ tick = 0, do = "fill", from = [8, 1, 0], to = [8, 6, 47], block = "stone" }]
        expect = [{ event = "cue", max = 0 }]
        "#,
    );
}

#[test]
fn with_no_powers_it_only_hisses() {
    check_on_meadows(
        r#"
        ticks = 200
        powers = { creeper = [] }
        spawn = [
            { name = "c", kind = "creeper", brain = "creeper", at = [8.5, 2, 8.5] },
            { name = "p", kind = "player", at = [9.5, 2, 8.5] },
        ]
        expect = [
            { event = "cue", name = "fuse" },
            { event = "denied", power = "blast" },
            { event = "denied", power = "despawn" },
            { event = "damage", max = 0 },
            { event = "block", max = 0 },
            { state = "c", tick = 199 },
        ]
        "#,
    );
}
