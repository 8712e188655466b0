//! `[game]`, which stands in for a game's verbs.

use crate::harness::{Folder, assert_has, named, position, survivors};

const WOLF: &str = r#"ticks = 200
world = { size = [32, 6, 32] }
spawn = [{ name = "w", kind = "zombie", brain = "howler", at = [4.5, 1, 4.5] }]
"#;

const GAME: &str = "[game]
actions = { howl = 10 }
sensors = { smell = [12.5, 1, 4.5] }
facts = { full_moon = true, rank = 2 }
";

#[test]
fn a_brain_that_needs_a_game_runs_on_stand_ins_and_replays_without_them() {
    let folder = Folder::with_scenario(&format!("{WOLF}{GAME}"));
    let events = folder.events();
    let howl = |event| *named(&events, event).iter().find(|it| it["action"] == "howl").unwrap();
    assert_eq!([&howl("action_start")["tick"], &howl("action_stop")["tick"]], [0, 11]);
    assert_eq!(howl("action_stop")["status"], "success");
    assert!(position(&survivors(&events)[0])[0] > 11.0);

    folder.exits(0, "run s.toml --record r");
    folder.exits(0, "replay r");
    folder.exits(0, "run s.toml --ticks 5 --save mid-howl");
    assert_eq!(folder.exits(0, "run s.toml --resume mid-howl --events -").events().last(), events.last());
}

#[test]
fn a_missing_or_mistaken_stand_in_is_named() {
    Folder::with_scenario(WOLF).refuses("run s.toml", &["s.toml:3:", "does not suit this game", "`[game]`"]);
    for (old, new, words) in [
        ("howl = 10", "howl = 0", ["s.toml:5:", "`howl` must be"]),
        ("facts", "fakts", ["s.toml:7:", "facts"]),
        ("rank = 2", "rank = {}", ["s.toml:7:", "`rank` must be"]),
        ("rank = 2", "rank = 'high'", ["s.toml:3:", "`rank`"]),
    ] {
        Folder::with_scenario(&format!("{WOLF}{}", GAME.replace(old, new))).refuses("run s.toml", &words);
    }
}

#[test]
fn a_games_own_content_comes_from_a_file() {
    let scenario = r#"ticks = 200
        content = "../game.toml"
        world = { size = [16, 6, 16], fill = [{ from = [1, 1, 1], block = "brazier" }] }
        spawn = [
          { name = "w", kind = "dire_wolf", brain = "zombie", at = [4.5, 1, 4.5], mainhand = "club" },
          { name = "p", kind = "player", at = [9.5, 1, 4.5] },
        ]
        expect = [{ event = "damage", mob = "p", by = "w", amount = 5 }]"#;
    let content = "[kinds]\ndire_wolf = { width = 0.6, height = 0.85, health = 8, speed = 0.3, melee = 4 }\n\
                   [items]\nclub = { tags = ['weapon', 'melee'], damage = 5 }\n[[blocks]]\nnames = 'brazier'\n";
    let folder = Folder::new();
    folder.write("scenarios/s.toml", scenario);
    folder.refuses("test scenarios/s.toml", &["s.toml:2:", "game.toml: cannot read it"]);
    folder.write("game.toml", format!("\u{feff}{}", content.replace('\n', "\r\n")));
    folder.exits(0, "test scenarios/s.toml");
    folder.exits(0, "check zombie --content game.toml");
    folder.refuses("run scenarios/s.toml --save game.toml", &["an input of this run"]);

    folder.write("game.toml", content.replace("speed", "sped"));
    for command in ["test scenarios/s.toml", "check zombie --content game.toml"] {
        folder.refuses(command, &["game.toml", "line 2", "sped"]);
    }
}

#[test]
fn a_name_that_the_content_gives_twice_is_warned_of() {
    let folder = Folder::with_scenario("content = 'c.toml'\nticks = 1\nworld = { size = [8, 4, 8] }");
    folder.write("c.toml", "[items]\nrock = {}\nRock = {}");
    assert_has(&folder.exits(0, "run s.toml").err, &["gives \"rock\" twice"]);
}
