//! The program away from a checkout, where it has only what is built into it.

use std::process::Command;

use crate::harness::{
    BINARY, Folder, HUNT, Printed, assert_has, built_brain, finishes, hunt_with_brain, in_checkout, named,
    names_in,
};

/// The program in `bin` of a prefix with no `brains`, and a folder to run it in.
struct Installed {
    prefix: tempfile::TempDir,
    folder: Folder,
}

impl Installed {
    fn new() -> Self {
        // A link, because a copy cannot be run while another test's child has inherited it open for writing.
        let prefix = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        std::fs::create_dir(prefix.path().join("bin")).unwrap();
        std::fs::hard_link(BINARY, prefix.path().join("bin/mobwright")).unwrap();
        Self { prefix, folder: Folder::with_scenario(HUNT) }
    }

    #[track_caller]
    fn exits(&self, status: i32, arguments: &str) -> Printed {
        let mut command = Command::new(self.prefix.path().join("bin/mobwright"));
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")).current_dir(self.folder.path(""));
        finishes(command.args(arguments.split(' ')), status)
    }
}

#[test]
fn the_demos_are_the_checkouts() {
    for (command, file) in [("demo", "scenarios/demo.toml"), ("demo hills", "scenarios/hills.toml")] {
        let installed = Installed::new();
        installed.folder.copy_in("s.toml", file);
        assert_eq!(installed.exits(0, &format!("{command} --events -")).events(), installed.folder.events());
    }
}

#[test]
fn stock_brains_are_found_by_name() {
    let installed = Installed::new();
    assert!(!named(&installed.exits(0, "run s.toml --events - --record r").events(), "damage").is_empty());
    assert_has(&installed.exits(1, "replay r --with zombie=coward").out, &["first differs"]);
    assert_has(
        &installed.exits(0, "check zombie --addon shun_light").out,
        &["brain zombie", "add_on shun_light"],
    );

    installed.folder.write("typo.toml", hunt_with_brain("zombei"));
    assert_has(&installed.exits(2, "run typo.toml").err, &["typo.toml:7", "`zombie`", "villager"]);
}

#[test]
fn a_file_goes_before_a_stock_brain_and_a_given_folder_has_the_last_word() {
    let installed = Installed::new();
    installed.folder.write("zombie", built_brain("coward"));
    assert_has(&installed.exits(0, "check zombie").out, &["brain coward"]);
    assert_has(&installed.exits(2, "run s.toml --brains .").err, &["there is no ./zombie.wasm"]);
}

#[test]
fn the_built_in_brains_do_what_their_source_does() {
    let (installed, advice) = (Installed::new(), "run `make stock`");
    let guests = in_checkout("guests");
    let mut names = names_in(&guests);
    names.retain(|name| guests.join(name).join("Cargo.toml").exists());
    assert!(!names.is_empty());
    for name in names {
        installed.folder.write("built.wasm", built_brain(&name));
        assert!(
            installed.exits(0, &format!("check {name}")).out == installed.exits(0, "check built.wasm").out,
            "{advice}"
        );
    }

    // `demo hills` plays the creeper, the guard, the sheep and the wolf, in `the_demos_are_the_checkouts`.
    let crowd = r#"ticks = 600
        time = 11700
        world = { size = [48, 8, 48], fill = [
          { from = [4, 1, 4], to = [8, 1, 4], block = "red_bed" },
          { from = [20, 1, 4], block = "chest", items = ["bread", "iron_sword", "bow", "arrow"] },
          { from = [30, 1, 30], to = [34, 1, 30], block = "carrots[age=7]" },
          { from = [10, 1, 40], block = "glowstone" },
        ] }
        script = [{ tick = 300, do = "set_time", time = 18000 }, { tick = 1, do = "damage", who = "f-0", amount = 12 }]
        spawn = [
          { name = "p", kind = "player", count = 3, health = 500 },
          { name = "z", kind = "zombie", brain = "zombie", addons = ["shun_light"], count = 3 },
          { name = "c", kind = "zombie", brain = "coward", count = 3 },
          { name = "k", kind = "skeleton", brain = "skeleton", mainhand = "bow", count = 2 },
          { name = "s", kind = "spider", brain = "spider", count = 2 },
          { name = "m", kind = "playermob", brain = "playermob", addons = ["keep_to_region"], count = 4 },
          { name = "v", kind = "villager", brain = "villager", count = 6 },
          { name = "f", kind = "cow", brain = "forager", count = 2, health = 20 },
        ]"#;
    installed.folder.write("s.toml", crowd);
    assert!(installed.exits(0, "run s.toml --events -").events() == installed.folder.events(), "{advice}");
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_has(&Folder::new().exits(0, &format!("completions {shell}")).out, &["replay", "picture"]);
    }
}
