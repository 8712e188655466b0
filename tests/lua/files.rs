//! A brain's files, its component, and a folder of mods.

use std::fs;

use mobwright::{Engine, EngineConfig, Limits, LuaSource, Mods, ModsConfig};
use mobwright_tests::{brains, folder};

use crate::support::*;

const MAX_BYTES: u64 = 1 << 20;

fn greeter() -> String {
    with_hook("local words = require('lib.words')", "mob:set('said', words.greeting)")
}

#[test]
fn require_finds_the_brains_own_modules() {
    let folder = folder::<str>(&[
        ("a.lua", &greeter()),
        ("lib/words.lua", "require('mobwright') return { greeting = require 'lib.name' .. '!' }"),
        ("lib/name/init.lua", "return 'hello' -- require('nothing')"),
        ("mobwright.lua", "annotations"),
        ("unused.lua", "not Lua"),
    ]);
    let source = LuaSource::read(folder.path().join("a.lua"), MAX_BYTES).unwrap();
    let paths = source.paths().map(|path| path.strip_prefix(&folder).unwrap().to_str().unwrap());
    assert_eq!(Vec::from_iter(paths), ["a.lua", "lib/words.lua", "lib/name/init.lua"]);
    assert_eq!(said_after(&mut crowd(&prepare(&source).unwrap(), 1), 1), ["hello!"]);
    let too_long = LuaSource::read(folder.path().join("a.lua"), greeter().len() as u64 + 9).unwrap_err();
    assert_has(&too_long.to_string(), &["lib/words.lua", "over the limit"]);
}

#[test]
fn a_mistake_in_a_module_names_its_file() {
    for (words, message) in [
        ("\nreturn +", "src/lib/words.lua:2: unexpected symbol"),
        ("\nerror('no')", "src/lib/words.lua:2: no"),
        ("\nrequire('lib.wrods')", "src/lib/words.lua:2: there is no module `lib.wrods`"),
        ("\nrequire('../a')", "src/lib/words.lua:2: there is no module"),
        ("\nrequire('lib.words')", "src/lib/words.lua:2: the module `lib.words` requires itself"),
        ("\x1bLua", "src/lib/words.lua:1: it starts as precompiled"),
    ] {
        let folder = folder::<str>(&[("a.lua", &greeter()), ("lib/words.lua", words)]);
        let source = LuaSource::read(folder.path().join("a.lua"), MAX_BYTES).unwrap().in_folder("src");
        assert_has(&refusal(&source), &[message]);
    }
}

#[test]
fn line_endings_and_a_byte_order_mark_change_nothing() {
    let text = read_in_checkout("guests/zombie_lua/zombie.lua");
    let [clean, windows] = [text.clone(), format!("\u{feff}{}", text.replace('\n', "\r\n"))]
        .map(|text| LuaSource::new("a.lua", text).component().unwrap());
    assert!(clean == windows);
}

#[test]
fn a_long_brain_whose_functions_all_reach_each_other_loads() {
    let step = |at| {
        format!("function steps.s{at}(mob) return mob.health > {at} and steps.s{}(mob) end\n", (at + 1) % 250)
    };
    let actions = String::from_iter((0..250).map(|at| format!("a{at} = steps.s{at},")));
    let steps = String::from_iter((0..250).map(step));
    let brain = lua(&format!(
        "local steps = {{}}\n{steps}return {{ name = 'a', tree = 'a0', actions = {{ {actions} }} }}"
    ));
    assert_eq!(faults(&mut crowd(&brain, 1), 3), [""; 0]);
}

/// A custom section hides from the host that it is Lua, so the host compiles and runs it like any other component.
#[test]
fn the_component_is_an_ordinary_one() {
    let component = LuaSource::new("a.lua", with_hook("", "mob:set('said', 'hi')")).component().unwrap();
    let disguised = [&component[..], b"\0\x06\x05again"].concat();
    let brain = brains().engine().prepare("a", &disguised, &Limits::default()).unwrap();
    assert_eq!(said_after(&mut crowd(&brain, 2), 1), ["hi", "hi"]);
}

#[test]
fn the_interpreter_is_compiled_once_for_all_brains() {
    let (cache, mut config) = (folder::<str>(&[]), EngineConfig::default());
    config.cache_dir = Some(cache.path().to_owned());
    let engine = Engine::new(&config).unwrap();
    for word in ["one", "two", "three"] {
        let source = LuaSource::new("a.lua", with_hook("", &format!("mob:set('said', '{word}')")));
        let brain = engine.prepare("a", &source.component().unwrap(), &Limits::default()).unwrap();
        assert_eq!(said_after(&mut crowd(&brain, 1), 1), [word]);
    }
    assert_eq!(cache.path().join("mobwright-compiled").read_dir().unwrap().count(), 1);
}

#[test]
fn a_mod_is_loaded_again_when_its_module_changes_and_runs_on_while_that_is_broken() {
    let folder = folder::<str>(&[("a.lua", &greeter()), ("lib/words.lua", "return { greeting = 'one' }")]);
    let (mut mods, problems) =
        Mods::load(brains().engine(), &empty_host(), &folder, ModsConfig::default()).unwrap();
    assert!(problems.is_empty() && mods.check_for_changes().unwrap().is_empty(), "{problems:?}");
    let mut host = crowd(mods.brain("a").unwrap(), 1);
    let mut after = |words: &str| {
        fs::write(folder.path().join("lib/words.lua"), words).unwrap();
        let changes = mods.check_for_changes().unwrap();
        assert!(host.commit_mods(&changes).is_empty());
        (
            said_after(&mut host, 1).concat(),
            String::from_iter(changes.problems.iter().map(ToString::to_string)),
        )
    };
    assert_eq!(after("return { greeting = 'two' }"), ("two".into(), String::new()));
    let (said, problem) = after("return { greeting = ");
    assert_eq!(said, "two");
    assert_has(&problem, &["a.lua: lib/words.lua:1: "]);
    assert_eq!(after("return { greeting = "), ("two".into(), String::new()), "nothing is reported twice");
    assert_eq!(after("return { greeting = 'six' }").0, "six");
}
