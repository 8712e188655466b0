//! Lua, in a project and outside one. It builds at once, so these also cover what `dev` does in every language.

use crate::authoring::{Dev, exits_in};
use crate::harness::{Folder, assert_has, finishes, hunt_with_brain, in_checkout, names_in};

const SOURCE: &str = "imp/src/imp.lua";

fn project() -> Folder {
    let folder = Folder::new();
    folder.exits(0, "new imp --lang lua");
    folder
}

/// Has the brain spawn one mob with this brain.
fn make_it_breed(folder: &Folder, brain: &str) {
    let parts = format!(
        "powers = {{ spawn = {{ kind = 'zombie', brain = '{brain}' }} }},
        hooks = {{ breed = {{ every = 20, callback = function(mob)
            if mob:cooldown('breed') then return end
            mob:start_cooldown('breed', 1000000)
            mob:spawn({{ kind = 'zombie', brain = '{brain}', at = mob.position }})
        end }} }},
        tree ="
    );
    folder.edit(SOURCE, "tree =", &parts);
}

#[test]
fn it_needs_nothing_but_the_program() {
    let folder = Folder::new();
    let alone = |inside, arguments| {
        let mut command = folder.command(arguments);
        command.env_clear().env("PATH", "").env("XDG_CACHE_HOME", folder.path("cache"));
        finishes(command.current_dir(folder.path(inside)), 0)
    };
    alone("", "new imp --lang lua");
    let printed = alone("imp", "test");
    assert_eq!((&*printed.out, &*printed.err), ("ok   scenarios/meadow.toml: 3 expectations met\n", ""));
    assert_has(&alone("imp/src", "build").out, &["imp.wasm"]);
    assert_has(&alone("", "check imp/target/brains/imp.wasm").out, &["brain imp"]);
    assert!(folder.path("imp/sdk/mob.lua").is_file() && folder.path("imp/.luarc.json").is_file());
}

#[test]
fn a_mistake_is_named_and_the_last_component_is_kept() {
    let folder = project();
    exits_in(&folder, "imp", 0, "build");
    let (good, component) = (folder.text(SOURCE), folder.read("imp/target/brains/imp.wasm"));
    let place = format!("src/imp.lua:{}:", folder.line_of(SOURCE, "radius"));
    for (mistake, words) in [("raduis", "did you mean `radius`"), ("radius radius", "expected")] {
        folder.write(SOURCE, good.replace("radius", mistake));
        for command in ["build", "test"] {
            assert_has(&exits_in(&folder, "imp", 2, command).err, &[&place, words]);
        }
    }
    std::fs::remove_file(folder.path(SOURCE)).unwrap();
    assert_has(&exits_in(&folder, "imp", 2, "test").err, &["src/imp.lua: cannot read it"]);
    assert_eq!(folder.read("imp/target/brains/imp.wasm"), component);

    folder.write(SOURCE, format!("\u{feff}{}", good.replace('\n', "\r\n")));
    exits_in(&folder, "imp", 0, "build");
    assert_eq!(folder.read("imp/target/brains/imp.wasm"), component);
}

#[test]
fn a_brain_that_only_offspring_have_is_built_too() {
    let folder = project();
    exits_in(&folder, "imp", 0, "add cub");
    make_it_breed(&folder, "cub");
    assert_has(
        &exits_in(&folder, "imp", 0, "run scenarios/meadow.toml --events - --ticks 40").out,
        &[r#""event":"spawn""#],
    );
    assert!(folder.path("imp/target/brains/cub.wasm").exists());
}

#[test]
fn a_brain_that_is_added_while_dev_runs_can_be_spawned_and_swapped() {
    let folder = project();
    let mut dev = Dev::start(&folder, "imp", "dev --port 0");
    dev.until("from tick 0");
    make_it_breed(&folder, "cub");
    assert_has(&dev.until("The old brain runs on"), &["the offspring of `imp`", "unknown brain `cub`"]);

    let cub = |goal: &str| {
        let planner = format!("function() return {{ goal = '{goal}', score = 1 }} end");
        folder.write(
            "imp/src/cub.lua",
            format!("return {{ name = 'cub', goals = {{ '{goal}' }}, planner = {planner} }}"),
        );
    };
    cub("play");
    exits_in(&folder, "imp", 0, "add cub");
    assert_has(&dev.until("takes up play"), &["swapped imp into 1 mob"]);
    cub("nap");
    assert_has(&dev.until("takes up nap"), &["swapped cub into 1 mob"]);
    dev.assert_count("swapped", 2);
    dev.assert_count("from tick 0", 1);

    let marker = folder.read("imp/mobwright.toml");
    folder.write("imp/mobwright.toml", "language = 'lau'");
    assert_has(&dev.until("The old scenario plays on"), &["mobwright.toml:1:"]);
    folder.write("imp/mobwright.toml", marker);
    dev.until("from tick 0");
}

#[test]
fn a_brain_that_the_scenario_drops_and_takes_back_is_built_afresh() {
    const SCENARIO: &str = "imp/scenarios/meadow.toml";
    let folder = project();
    let mut dev = Dev::start(&folder, "imp", "dev --port 0");
    dev.until("from tick 0");
    folder.edit(SCENARIO, "brain = \"imp\"", "brain = \"coward\"");
    dev.until("from tick 0");
    folder.edit(
        SOURCE,
        "tree =",
        "goals = { 'new' }, planner = function() return { goal = 'new', score = 1 } end, tree =",
    );
    dev.until("That save changes no brain");
    folder.edit(SCENARIO, "brain = \"coward\"", "brain = \"imp\"");
    dev.until("pip takes up new");
}

#[test]
fn outside_a_project_dev_follows_a_file_to_its_modules() {
    let folder = Folder::with_scenario(&hunt_with_brain("mods/imp.lua"));
    let brain = |module: &str| {
        let parts =
            "name = 'imp', goals = { goal }, planner = function() return { goal = goal, score = 1 } end";
        folder.write("mods/imp.lua", format!("local goal = require('lib.{module}') return {{ {parts} }}"));
    };
    folder.write("mods/lib/first.lua", "return 'one'");
    folder.write("mods/lib/second.lua", "return 'three'");
    brain("first");
    let mut dev = Dev::start(&folder, "", "dev s.toml --port 0");
    dev.until("z takes up one");
    folder.write("mods/lib/first.lua", "return 'two'");
    dev.until("z takes up two");
    brain("second");
    dev.until("z takes up three");
    folder.write("mods/lib/second.lua", "\nwhile true do end");
    assert_has(&dev.until("The old brain runs on"), &["lib/second.lua:2"]);
    folder.write("mods/lib/second.lua", "return 'four'");
    dev.until("z takes up four");
    dev.assert_count("from tick 0", 1);
}

#[test]
fn a_new_add_on_passes_on_every_stock_brain() {
    let folder = project();
    let files = names_in(&in_checkout("host/cli/stock/brains"));
    let names = files.iter().map(|file| file.trim_end_matches(".wasm"));
    let bases = Vec::from_iter(names.filter(|name| !["shun_light", "keep_to_region"].contains(name)));
    assert!(bases.len() >= 7, "{bases:?}");
    for base in &bases {
        exits_in(&folder, "imp", 0, &format!("add on_{base} --extends {base}"));
    }
    // Each add-on has a scenario, and so has the project's first brain.
    assert_eq!(
        exits_in(&folder, "imp", 0, "test").out.matches("3 expectations met").count(),
        bases.len() + 1
    );
}
