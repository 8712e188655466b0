//! `new`, `build` and `test` in a project. Compiling one is slow, so few tests do.

use crate::authoring::{exits_in, mobwright_in};
use crate::harness::{Folder, assert_has, built_brain, finishes, hunt_with_brain};

#[test]
fn a_project_builds_under_any_name_and_tells_of_panics_and_endless_loops() {
    const ROOT: &str = "mes bêtes/Zombie";
    let folder = Folder::new();
    folder.write("Cargo.toml", "[workspace]\n");
    finishes(folder.command("new").arg(ROOT), 0);
    let run = |status, arguments| exits_in(&folder, &format!("{ROOT}/src"), status, arguments);

    // The stock zombie would fail this.
    assert_has(&run(0, "test").out, &["ok ", "meadow.toml: 3 expectations met"]);
    let component = folder.read(&format!("{ROOT}/target/brains/zombie.wasm"));
    assert_ne!(component, built_brain("zombie"));

    folder.write(
        &format!("{ROOT}/src/mixed.toml"),
        r#"ticks = 9
        world = { size = [9, 4, 9] }
        spawn = [
          { name = "own", kind = "zombie", brain = "zombie", count = 1 },
          { name = "stock", kind = "zombie", brain = "coward", count = 1 },
          { name = "p", kind = "player", count = 1 },
        ]"#,
    );
    assert_has(&run(0, "run mixed.toml").out, &["zombie (follow)", "zombie (flee)"]);

    let source = format!("{ROOT}/src/lib.rs");
    let good = folder.read(&source);
    let line = folder.line_of(&source, "let roam");
    folder.edit(&source, "let roam", r#"assert!(mob.tick() > 9, "too early"); let roam"#);
    folder.edit(&source, "wander(8.0)", "custom(dither)");
    folder.edit(
        &source,
        "export_brain",
        "fn dither(_: &Mob<Aim>) -> Option<Proposal> { loop {} } export_brain",
    );
    folder.edit(&source, "Follow, 50.0", "Follow, 5.0");
    let printed = run(1, "test");
    let told = |words: &str| printed.err.lines().find(|line| line.contains(words)).expect(&printed.err);
    assert_has(told("too early"), &["in the planner", &format!("src/lib.rs:{line}:"), "mob=pip"]);
    assert_has(told("units of fuel"), &["(`zombie::dither`)", "mob=pip"]);

    // A backup that is put back is older than the last build.
    folder.write(&source, good);
    let file = std::fs::File::options().append(true).open(folder.path(&source)).unwrap();
    file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000)).unwrap();
    assert_has(&run(0, "build").out, &["Built", "zombie.wasm"]);
    run(0, "test");

    let component = folder.read(&format!("{ROOT}/target/brains/zombie.wasm"));
    folder.edit(&source, "wander(8.0)", "wander(-8.0)");
    assert_has(&run(2, "build").err, &["zombie does not load", "radius"]);
    assert_eq!(folder.read(&format!("{ROOT}/target/brains/zombie.wasm")), component);
}

#[test]
fn new_leaves_a_folder_with_files_alone() {
    let folder = Folder::new();
    folder.write("mine/.notes", "precious");
    for path in ["mine", "mine/", "gone/../mine"] {
        folder.refuses(&format!("new {path}"), &["mine", "has files in it"]);
    }
    folder.refuses("new mine/.notes", &["mine/.notes: cannot make a project here"]);
    assert_eq!(folder.path("mine").read_dir().unwrap().count(), 1);
    assert_eq!(folder.read("mine/.notes"), b"precious");
}

#[test]
fn new_takes_the_current_folder_if_it_is_empty() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("Cave Troll")).unwrap();
    assert_has(&exits_in(&folder, "Cave Troll", 0, "new .").out, &["cave_troll"]);
    let wit = folder.path("Cave Troll/sdk/wit");
    assert!(wit.join("brain.wit").is_file() && !wit.is_symlink());
}

#[test]
fn a_folder_that_is_no_project_is_named() {
    let folder = Folder::new();
    folder.write("Cargo.toml", "[package]\nname = \"other\"\n");
    for command in ["build", "test", "dev", "add a"] {
        folder.refuses(command, &["not a brain project", "mobwright.toml", "mobwright new"]);
    }
}

#[test]
fn a_mistake_in_a_project_is_named() {
    let folder = Folder::new();
    for (text, words) in [
        ("name = \"a\"\r\nlanguage = \"rusty\"", &["mobwright.toml:2:", "rusty", "rust"][..]),
        ("\u{feff}language = \"Rust\"\nname = \"../a\"", &["mobwright.toml:2:", "`name` must be"]),
        ("language = 'c'\nbrains = ['a',\n'b c']", &["mobwright.toml:3:", "each of `brains` must be"]),
        ("language = 'c'\nname = 'a'\nbrains = ['A']", &["mobwright.toml:3:", "would share `a`"]),
        (
            "language = 'rust'\nname = 'a'\nbrains = ['lib']",
            &["mobwright.toml:3:", "would share `src/lib.rs`"],
        ),
        ("name = \"a\"", &["mobwright.toml:1:", "language"]),
        ("name = \"a\"\nlanguage = \"rust\"", &["scenarios: there are no .toml scenarios"]),
    ] {
        folder.write("mobwright.toml", text);
        folder.refuses("test", words);
    }
    folder.write("mobwright.toml", "name = \"lurker\"\nlanguage = \"rust\"");
    folder.write("s.toml", hunt_with_brain("lurkr"));
    folder.refuses("run s.toml --brains .", &["s.toml:7:", "lurkr", "lurker"]);
}

#[test]
fn a_missing_cargo_is_named_with_its_installer() {
    let folder = Folder::new();
    folder.exits(0, "new a");
    let printed = finishes(mobwright_in(&folder, "a", "build").env_remove("CARGO").env("PATH", ""), 2);
    assert_has(&printed.err, &["`cargo` is missing", "rustup"]);
}

#[test]
#[cfg(unix)]
fn a_missing_target_is_named_with_its_installer() {
    let folder = Folder::new();
    folder.exits(0, "new a");
    folder.write_script("rustc", "echo /nowhere/wasm32-unknown-unknown/lib");
    let printed = finishes(mobwright_in(&folder, "a", "build").env("RUSTC", folder.path("rustc")), 2);
    assert_has(&printed.err, &["target is missing", "rustup target add wasm32-unknown-unknown"]);
}

#[test]
fn a_file_of_parameters_counts_in_every_scenario_unless_that_says_otherwise() {
    let scenario = |params: &str| {
        format!(
            r#"ticks = 9
            {params}
            world = {{ size = [40, 4, 9] }}
            spawn = [
              {{ name = "z", kind = "zombie", brain = "zombie", at = [1.5, 1, 4.5] }},
              {{ name = "p", kind = "player", at = [38.5, 1, 4.5] }},
            ]"#
        )
    };
    let folder = Folder::with_scenario(&scenario(""));
    folder.write("mobwright.toml", "name = 'own'\nlanguage = 'rust'");
    folder.write("params/zombi.toml", "range = 60");
    let printed = folder.exits(0, "run s.toml");
    assert_has(&printed.out, &["zombie (wander)"]);
    assert_has(&printed.err, &["zombi.toml", "did you mean `zombie`"]);

    folder.write("params/zombie.toml", "\u{feff}# Keen.\r\nrange = 60\r\n");
    assert_has(&folder.exits(0, "run s.toml").out, &["zombie (hunt_target)"]);
    folder.write("s.toml", scenario("params.zombie.chase_speed = 2"));
    assert_has(&folder.exits(0, "run s.toml").out, &["zombie (hunt_target)"]);
    folder.write("s.toml", scenario("params.zombie.range = 4"));
    assert_has(&folder.exits(0, "run s.toml").out, &["zombie (wander)"]);

    folder.write("params/zombie.toml", "\nrange = 'far'");
    folder.refuses("run s.toml", &["zombie.toml: line 2", "`range`", "a number"]);
    folder.write("params/zombie.toml", "prey = ['playrs']");
    folder.refuses("run s.toml", &["zombie.toml", "`prey`", "did you mean `players`"]);
}

#[test]
fn a_project_can_be_made_in_a_new_repository() {
    let folder = Folder::new();
    folder.write("wolf/.git/HEAD", "ref: refs/heads/main\n");
    assert_has(&folder.exits(0, "new wolf --lang js").out, &["npm install", "mobwright dev"]);
    assert_eq!(folder.read("wolf/.git/HEAD"), b"ref: refs/heads/main\n");
}

#[test]
fn a_bare_name_may_be_the_projects_and_a_typo_gets_a_suggestion() {
    let folder = Folder::new();
    folder.refuses("check zombi", &["`zombi`; did you mean `zombie`"]);
    folder.write("mobwright.toml", "name = 'homebody'\nlanguage = 'rust'");
    folder.refuses("check homebody", &["target/brains/homebody.wasm: cannot read it"]);
    folder.write("target/brains/homebody.wasm", built_brain("shun_light"));
    assert_has(&folder.exits(0, "check zombie --addon homebody").out, &["seek_shade"]);
}
