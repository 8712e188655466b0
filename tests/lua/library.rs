//! Lua's own library, and the annotations of the SDK.

use std::collections::BTreeSet;
use std::fs;

use mobwright::LuaSource;
use mobwright_tests::logged;

use crate::support::*;

#[test]
fn the_usual_functions_work() {
    let top = "local Queue = {} Queue.__index = Queue function Queue:first() return self[1] end local pcall = pcall";
    let body = r#"local list = setmetatable({ 3, 1, 2 }, Queue) table.sort(list)
        mob:set("said", table.concat({
            list:first(), ("%5.2f|%q"):format(math.pi, "é"), utf8.len("héé"), (("a-b"):gsub("%-", "+")), -7 // 2, math.mininteger, 0, 2 ^ 0.5,
            tonumber("0x10"), select(2, ("<i2"):unpack("\1\0")), math.floor(math.sin(1) * 1000),
        }, " "))"#;
    let said = said_after(&mut crowd(&lua(&with_hook(top, body)), 1), 1);
    assert_eq!(said, ["1  3.14|\"é\" 3 a+b -4 -9223372036854775808 0 1.4142135623731 16 3 841"]);
}

#[test]
fn what_is_left_out_says_so() {
    for name in ["pcall", "xpcall", "load", "dofile", "collectgarbage", "string.dump", "math.randomseed"] {
        assert_fault("", &format!("{name}(print)"), &[&format!("a.lua:3: `{name}` is left out: ")]);
    }
    for name in ["coroutine", "io", "os", "debug", "package"] {
        assert_fault("", &format!("{name}.run()"), &[&format!("a.lua:3: `{name}` is left out: ")]);
    }
}

#[test]
fn a_global_with_no_value_can_be_tested() {
    let top = "local unpack = unpack or table.unpack Count = Count or 2 if jit then error('no') end";
    let body = "mob:set('said', ('%s %s %s %s %s'):format(not Gone, Gone == nil, Gone and 1, rawget(_G, 'Gone'), unpack({ Count })))";
    assert_eq!(said_after(&mut crowd(&lua(&with_hook(top, body)), 1), 1), ["true true nil nil 2"]);
}

#[test]
fn the_parts_of_the_sdk_are_private() {
    assert_fault("", "require('mobwright.native')", &["a.lua:3: `mobwright.native` is private"]);
}

/// What a mob says after `body`, which has a copy of the SDK's table `facts`.
fn said_of_facts(body: &str) -> Vec<String> {
    let facts = fs::read(in_checkout("guest-sdk/lua/mobwright/facts.lua")).unwrap();
    let source = LuaSource::new("a.lua", with_hook("local facts = require('facts')", body));
    said_after(&mut crowd(&prepare(&source.with_module("facts", "facts.lua", facts)).unwrap(), 1), 1)
}

#[test]
fn print_is_the_log() {
    let brain = lua(&with_hook("print('printed early')", "print('printed', mob:get('number'), nil, 0.5)"));
    let lines = logged("printed", || _ = said_after(&mut crowd(&brain, 2), 1));
    assert_eq!(lines.len(), 3, "{lines:?}");
    assert_has(&lines.concat(), &["printed early", "printed 0 nil 0.5", "printed 1 nil 0.5"]);
}

fn annotations(file: &str) -> String {
    fs::read_to_string(in_checkout(&format!("guest-sdk/lua/editor/{file}"))).unwrap()
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

#[test]
fn the_annotations_have_just_the_mobs_fields_and_methods() {
    let text = annotations("mob.lua");
    let members = text.split_once("---@class mw.Mob").unwrap().1.lines();
    let members =
        members.filter_map(|line| line.strip_prefix("---@field ").or(line.strip_prefix("function mob:")));
    let body = "local all = {} for name in pairs(mob) do all[#all + 1] = name end
        for name in pairs(facts.fields) do all[#all + 1] = name end
        mob:set('said', table.concat(all, ' '))";
    let said = said_of_facts(body);
    let mut annotated = BTreeSet::from_iter(members.map(first_word));
    assert_eq!(said[0].split(' ').find(|name| !annotated.remove(name)), None);
    // The rest are worked out, so they are not listed.
    let reads = String::from_iter(annotated.iter().map(|name| format!("local _ = mob.{name}\n")));
    let brain = format!(
        "return {{ name = 'a', data = {{}}, tree = 'a', actions = {{ a = function(mob) {reads} end }} }}"
    );
    assert_eq!(faults(&mut crowd(&lua(&brain), 1), 3), [""; 0]);
}

#[test]
fn the_annotations_have_each_property_in_the_reference() {
    let (text, reference) =
        (annotations("brain.lua"), fs::read_to_string(in_checkout("docs/reference.md")).unwrap());
    let section = |title: &str| reference.split_once(title).unwrap().1.split("\n#").next().unwrap();
    let tables =
        [("### Planner", 0), ("### Movement", 0), ("### Action properties", 1), ("### Listed goals", 0)];
    let types = [("## Actions", 0), ("## Sensors", 0), ("### Tests", 0), ("## Reasons", 0)];
    for (tables, before, after) in [(tables, "---@field ", "? "), (types, "\"", "\"")] {
        for (title, column) in tables {
            let cells =
                section(title).lines().filter_map(|row| row.strip_prefix("| ")?.split('|').nth(column));
            let names = Vec::from_iter(cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)));
            assert!(names.len() > 3, "{title}");
            // Lua has functions in place of these.
            let is_a_callback =
                |name: &&str| name.ends_with("_callback") || name.ends_with("_reads") || *name == "predicate";
            for name in names.into_iter().filter(|name| !is_a_callback(name)) {
                assert!(text.contains(&format!("{before}{name}{after}")), "`{name}` of {title}");
            }
        }
    }
}

/// The wrong type for a fact would misread every column after it.
#[test]
fn each_fact_has_the_type_in_the_reference() {
    let reference = fs::read_to_string(in_checkout("docs/reference.md")).unwrap();
    let body = "local all = {}
        for name, holds in pairs(facts.types) do all[#all + 1] = name .. '` | ' .. holds end
        mob:set('said', table.concat(all, ';'))";
    let said = said_of_facts(body);
    assert!(said[0].split(';').count() > 40);
    for row in said[0].split(';') {
        assert!(
            [row, &row.replace("@target.", "@")].iter().any(|row| reference.contains(&format!("| `{row} |"))),
            "{row}"
        );
    }
}
