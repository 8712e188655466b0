//! `mobwright dev`, with an author at work.

use std::fs;
use std::net::TcpListener;

use crate::authoring::{Dev, exits_in};
use crate::harness::{Folder, assert_has, built_brain, hunt_with_brain};

const SOURCE: &str = "live/src/lib.rs";
const SCENARIO: &str = "live/scenarios/meadow.toml";

#[test]
fn mobs_take_each_brain_that_works_and_run_on_through_all_that_do_not() {
    let folder = Folder::new();
    folder.exits(0, "new live");
    folder.edit(SCENARIO, "ticks = 400", "ticks = 1");
    folder.edit(SCENARIO, "tick = 200", "tick = 200000");
    folder.edit(SOURCE, "let roam", "let mut mut roam");
    let mut dev = Dev::start(&folder, "live", "dev --port 0");
    assert_has(&dev.until("Waiting"), &["src/lib.rs:"]);
    folder.edit(SOURCE, "let mut mut roam", "let roam");
    dev.until("pip takes up follow");

    // A file is caught empty and then half written, and is finished by a rename.
    let first = folder.text(SOURCE);
    let second = first.replace("Follow, 50.0", "Follow, 5.0").replace("nothing to do", "second thoughts");
    folder.write(SOURCE, "");
    assert_has(&dev.until("The old brain runs on"), &["exports no brain"]);
    folder.write(SOURCE, &second[..second.find("let roam").unwrap()]);
    assert_has(&dev.until("The old brain runs on"), &["unclosed delimiter", "src/lib.rs:"]);
    assert_has(&dev.page(), &["The old brain runs on", "unclosed delimiter"]);
    folder.write("live/src/.draft", &second);
    fs::rename(folder.path("live/src/.draft"), folder.path(SOURCE)).unwrap();
    assert_has(&dev.until("pip takes up wander: second thoughts"), &["swapped live into 1 mob"]);
    assert!(!dev.page().contains("unclosed delimiter"));
    folder.write(SOURCE, &second);
    dev.until("That save changes no brain");

    folder.edit(SOURCE, "\"players\"", "\"dragons\"");
    assert_has(&dev.until("The old brain runs on"), &["was refused", "dragons"]);
    folder.edit(SCENARIO, "seed = 1", "seed = one");
    assert_has(&dev.until("The old scenario plays on"), &["meadow.toml:3:"]);
    assert_has(&dev.page(), &["dragons", "meadow.toml:3:"]);
    for (words, count) in [("swapped", 1), ("from tick 0", 1), ("takes up follow", 1)] {
        dev.assert_count(words, count);
    }

    folder.write(SOURCE, &first);
    dev.until("Compiling live");
    folder.edit(SOURCE, "a player is near\"", "saved in mid-build\"");
    folder.edit(SCENARIO, "seed = one", "seed = 2");
    dev.until("from tick 0");
    dev.until("pip takes up follow: saved in mid-build");
    assert!(!dev.page().contains("meadow.toml:3:"));

    // It shares this test's project, since a first build is slow.
    parameters_apply_at_once_and_content_starts_the_world_again(&folder, &mut dev);
}

fn parameters_apply_at_once_and_content_starts_the_world_again(folder: &Folder, dev: &mut Dev) {
    const PARAMS: &str = "live/params/zombie.toml";
    let scenario = |params: &str| {
        let text = r#"content = "../content.toml"
        world = { size = [40, 4, 9] }
        spawn = [
          { name = "pip", kind = "imp", brain = "live", at = [1.5, 1, 1.5] },
          { name = "z", kind = "imp", brain = "zombie", at = [1.5, 1, 4.5] },
          { name = "p", kind = "player", at = [38.5, 1, 4.5], health = 1e9 },
        ]"#;
        folder.write(SCENARIO, format!("{params}\n{text}"));
    };
    let content = |speed: &str| {
        folder.write(
            "live/content.toml",
            format!("kinds.imp = {{ width = 0.5, height = 1, health = 9, speed = {speed} }}"),
        );
    };
    content("0");
    scenario("");
    dev.until("from tick 0");
    dev.until("z takes up wander");
    let starts = dev.count("from tick 0");

    folder.write(PARAMS, "\nrnage = 60");
    assert_has(&dev.until("The old parameters hold"), &["zombie.toml: line 2", "did you mean `range`"]);
    assert_has(&dev.page(), &["rnage"]);
    folder.write(PARAMS, "range = 60");
    assert_has(&dev.until("z takes up hunt_target"), &["1 mob took the parameters of zombie"]);
    assert!(!dev.page().contains("rnage"));
    scenario("params.zombie.range = 2");
    assert_has(&dev.until("z takes up"), &["1 mob took the parameters of zombie"]);
    scenario("");
    dev.until("z takes up hunt_target");
    fs::remove_file(folder.path(PARAMS)).unwrap();
    assert_has(&dev.until("z takes up"), &["1 mob took the parameters of zombie"]);
    dev.assert_count("from tick 0", starts);

    content("fast");
    assert_has(&dev.until("The old scenario plays on"), &["content.toml"]);
    content("0.1");
    dev.until("from tick 0");
}

#[test]
fn a_taken_port_is_refused_before_any_build() {
    let folder = Folder::new();
    folder.exits(0, "new live");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let printed = exits_in(&folder, "live", 2, &format!("dev --port {port}"));
    assert_has(&printed.err, &[&port, "taken", "--port"]);
}

#[test]
fn outside_a_project_it_swaps_in_the_files_that_the_scenario_names() {
    let other = "[[spawn]]\nname = 'other'\nkind = 'zombie'\nbrain = 'coward'\ncount = 1";
    let hunt = hunt_with_brain("mods/mine.wasm").replace("health = 200", "health = 1e9");
    let folder = Folder::with_scenario(&(hunt + other));
    folder.write("mods/mine.wasm", "not yet");
    let mut dev = Dev::start(&folder, "", "dev s.toml --port 0");
    assert_has(&dev.until("Waiting"), &["mine.wasm"]);
    folder.write("mods/mine.wasm", built_brain("zombie"));
    dev.until("z takes up hunt_target");
    folder.write("mods/mine.wasm", "cut short");
    assert_has(&dev.until("The old brain runs on"), &["mine does not load"]);
    folder.write("mods/mine.wasm", built_brain("coward"));
    assert_has(&dev.until("z takes up flee"), &["swapped mine into 1 mob"]);
    dev.assert_count("from tick 0", 1);
}
