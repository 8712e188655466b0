//! Scenarios that are refused before tick 0, with the file, place and cause.

use crate::harness::{Folder, HUNT};

/// Each case is text to find in `HUNT`, its replacement, and what the message must have.
fn assert_edits_refused(cases: &[(&str, &str, &[&str])]) {
    for (old, new, words) in cases {
        assert!(HUNT.contains(old));
        Folder::with_scenario(&HUNT.replacen(old, new, 1)).refuses("run s.toml --events -", words);
    }
}

/// Each case is the keys of one table, which lands on line 1, and what the message must have.
fn assert_tables_refused(list: &str, cases: &[(&str, &[&str])]) {
    for (keys, words) in cases {
        let folder = Folder::with_scenario(&format!("{list} = [{{ {keys} }}]\n{HUNT}"));
        folder.refuses("run s.toml --events -", &[&["s.toml:1:"], *words].concat());
    }
}

#[test]
fn a_file_that_is_no_scenario() {
    let folder = Folder::new();
    folder.refuses("run gone.toml", &["gone.toml", "cannot read"]);
    folder.refuses("run .", &["cannot read"]);
    let files: [(&[u8], &[&str]); 7] = [
        (b"", &["s.toml:1:1", "needs `world`"]),
        (b"ticks = 1\nseed = = 2", &["s.toml:2:8"]),
        ("ticks =\u{a0}1".as_bytes(), &["s.toml:1:8", "plain space"]),
        ("a = “b”".as_bytes(), &["s.toml:1:5", "quote"]),
        (b"ticks = 1\n# caf\xe9", &["s.toml:2", "UTF-8"]),
        (&[b"a = ".as_slice(), &[b'['; 100_000]].concat(), &["s.toml:1:"]),
        (&vec![b'\n'; 17 << 20], &["s.toml", "limit of 16 MiB"]),
    ];
    for (bytes, words) in files {
        folder.write("s.toml", bytes);
        folder.refuses("run s.toml", words);
    }
}

#[test]
fn an_unknown_name_gets_the_nearest_known_one() {
    assert_edits_refused(&[
        ("ticks", "tiks", &["s.toml:1:1", "tiks", "ticks"]),
        ("size", "sise", &["s.toml:3:1", "sise", "size"]),
        ("health", "helth", &["s.toml:13:1", "helth", "health"]),
        ("kind = \"zombie\"", "kind = \"zombi\"", &["s.toml:6:8", "zombie"]),
        ("brain = \"zombie\"", "brain = \"cowrd\"", &["s.toml:7:9", "cowrd", "coward"]),
        ("health = 200", "offhand = \"golden_aple\"", &["s.toml:13:11", "golden_apple"]),
        ("health = 200", "backpack = [\"bread\", \"bred\"]", &["s.toml:13:22", "bread"]),
        ("[world]", "[world]\nfill = [{ from = [1, 1, 1], block = \"ston\" }]", &["s.toml:3:37", "stone"]),
        ("[world]", "[limits.zombi]\n[world]", &["s.toml:2:9", "zombie"]),
        ("[world]", "[limits.zombie]\ncomponent_byte = 1\n[world]", &["s.toml:3:1", "component_bytes"]),
    ]);
}

#[test]
fn a_value_out_of_range_or_of_the_wrong_type() {
    assert_edits_refused(&[
        ("ticks = 200", "", &["s.toml:1:1", "needs `ticks`"]),
        ("ticks = 200", "ticks = -1", &["s.toml:1:9", "whole number", "not -1"]),
        ("ticks = 200", "ticks = 2.5", &["s.toml:1:9", "whole number"]),
        ("ticks = 200", "ticks = \"200\"", &["s.toml:1:9", "whole number"]),
        ("ticks = 200", "ticks = 9999999999", &["s.toml:1:9", "1000000000"]),
        ("[24, 8, 24]", "[24, 8]", &["s.toml:3:8", "[x, y, z]"]),
        ("[24, 8, 24]", "[24, 0, 24]", &["s.toml:3:8"]),
        ("[24, 8, 24]", "[1000000, 1000, 1000000]", &["s.toml:3:8"]),
        ("[4.5, 1, 4.5]", "[nan, 1, 4.5]", &["s.toml:8:7", "finite"]),
        ("[4.5, 1, 4.5]", "[4.5, 1, 24.5]", &["s.toml:8:6", "outside the world", "24 x 8 x 24"]),
        ("[4.5, 1, 4.5]", "[-0.1, 1, 4.5]", &["s.toml:8:6", "outside the world"]),
        ("health = 200", "health = inf", &["s.toml:13:10", "finite"]),
        ("health = 200", "health = 1e999", &["s.toml:13:10"]),
        ("health = 200", "health = 0", &["s.toml:13:10", "above 0"]),
        ("at = [4.5, 1, 4.5]", "count = 4000000000", &["s.toml:8:9", "limit"]),
        ("[world]", "[world]\nfill = [{ from = [1, 8, 1], block = \"stone\" }]", &["s.toml:3:18", "outside"]),
    ]);
}

#[test]
fn tables_that_do_not_fit_together() {
    assert_edits_refused(&[
        ("name = \"p\"", "name = \"z\"", &["s.toml:10:8", "already has the name"]),
        ("name = \"p\"", "name = \"p\\u001b[2J\"", &["s.toml:10:8", "control characters"]),
        ("name = \"p\"", "name = \"p\\u202e\"\ntick = 150", &["s.toml:9:1", "control character"]),
        ("kind = \"player\"", "", &["s.toml:9:1", "needs `kind`"]),
        ("at = [4.5, 1, 4.5]", "", &["s.toml:4:1", "`at` or `count`"]),
        ("health = 200", "count = 2", &["s.toml:13:1", "not both"]),
        ("size = [24, 8, 24]", "", &["s.toml:2:1", "`size` or `map`"]),
        ("[world]", "[world]\nmap = \"a.map\"", &["s.toml:3:1", "not both"]),
        ("size = [24, 8, 24]", "map = \"gone.map\"", &["s.toml:3:7", "gone.map", "cannot read"]),
        (
            "health = 200",
            "tick = 9\n[[script]]\ntick = 8\ndo = \"ignite\"\nwho = \"p\"",
            &["s.toml:17:7", "tick 9"],
        ),
    ]);
}

#[test]
fn a_late_script_step_is_checked_at_once() {
    assert_tables_refused(
        "script",
        &[
            (r#"tick = 150, do = "telport", who = "p", to = [1, 1, 1]"#, &["telport", "teleport"]),
            (r#"tick = 150, do = "teleport", who = "pp", to = [1, 1, 1]"#, &["pp", "entity"]),
            (r#"tick = 150, do = "walk", who = "p", to = [99, 1, 1]"#, &["outside the world"]),
            (r#"tick = 150, do = "damage", who = "p", amont = 1"#, &["amont", "amount"]),
            (r#"tick = 150, do = "damage", who = "p""#, &["needs `amount`"]),
            (r#"tick = 150, do = "damage", who = "p", amount = -1"#, &["0 or more"]),
            (r#"tick = 150, do = "damage", who = "p", amount = nan"#, &["finite"]),
            (r#"tick = 150, do = "fill", from = [1, 1, 1], block = "glas""#, &["glass"]),
            (r#"tick = 150, do = "set", who = "z", key = "target", value = "q""#, &["entity"]),
            (r#"tick = 150, do = "set", who = "z", key = "k", value = 2020-01-01"#, &["[x, y, z]"]),
            (r#"tick = 150, do = "set_ai", who = "z", on = 1"#, &["true or false"]),
            (r#"tick = 150, do = "swap", brain = "coward""#, &["`who` or `replace`"]),
            (r#"tick = 150, do = "swap", brain = "coward", replace = "zombi""#, &["zombie"]),
            (r#"tick = 150, do = "swap", brain = "cowrd", who = "z""#, &["coward"]),
            (r#"tick = 150, do = "swap", brain = "gone.wasm", who = "z""#, &["gone.wasm", "cannot read"]),
            (
                r#"tick = 150, do = "set", who = "z", key = "destination", value = { entity = "p" }"#,
                &["destination"],
            ),
            (
                r#"tick = 150, do = "fill", from = [1, 1, 1], block = "stone", items = ["bread"]"#,
                &["container"],
            ),
            (r#"do = "despawn", who = "p""#, &["needs `tick`"]),
        ],
    );
}

#[test]
fn an_expectation_that_no_event_could_meet() {
    assert_tables_refused(
        "expect",
        &[
            (r#"event = "damge""#, &["damge", "damage"]),
            (r#"evnt = "damage""#, &["evnt", "event"]),
            (r#"event = "damage", couse = "melee""#, &["couse", "cause"]),
            (r#"event = "damage", by = "zz", max = 0"#, &["zz", "entity"]),
            (r#"event = "action_stop", status = "sucess", max = 0"#, &["success"]),
            (r#"event = "heal", health = "17""#, &["number"]),
            (r#"event = "swap", brain = "zombi""#, &["zombie"]),
            (r#"event = "goal", ticks = [5, 4]"#, &["in that order"]),
            (r#"event = "goal", min = 3, max = 2"#, &["from 0 to 2"]),
        ],
    );
}

#[test]
fn a_crowd_with_nowhere_to_stand() {
    let folder = Folder::with_scenario(
        r#"ticks = 100
        world = { size = [4, 4, 4], fill = [{ from = [0, 0, 0], to = [3, 3, 3], block = "lava" }] }
        spawn = [{ name = "c", kind = "cow", count = 2, tick = 50 }]"#,
    );
    folder.refuses("run s.toml --events -", &["s.toml:3:", "stand"]);
}

#[test]
fn control_characters_in_a_message_are_escaped() {
    let printed = Folder::with_scenario("\"\\u001b[2J\" = 1").exits(2, "run s.toml");
    assert!(printed.err.contains("[2J") && !printed.err.contains('\u{1b}'), "{}", printed.err);
}

#[test]
fn bad_flags() {
    let folder = Folder::with_scenario(HUNT);
    for flag in
        ["--ticks=-1", "--ticks=9999999999", "--seed=x", "--threads=0", "--threads=100000", "--tick=3"]
    {
        folder.refuses(&format!("run s.toml {flag}"), &[flag.split('=').next().unwrap()]);
    }
}
