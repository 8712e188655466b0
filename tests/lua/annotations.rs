//! The SDK's annotations for editors, and its table of facts, agree with the interpreter and the reference.

use std::collections::BTreeSet;

use mobwright::LuaSource;

use crate::support::*;

fn annotations(file: &str) -> String {
    read_in_checkout(&format!("guest-sdk/lua/editor/{file}"))
}

fn first_word(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap()
}

/// What a mob says after `body`, which has a copy of the SDK's table `facts`.
fn said_of_facts(body: &str) -> Vec<String> {
    let facts = read_in_checkout("guest-sdk/lua/mobwright/facts.lua");
    let source = LuaSource::new("a.lua", with_hook("local facts = require('facts')", body));
    said_after(&mut crowd(&prepare(&source.with_module("facts", "facts.lua", facts)).unwrap(), 1), 1)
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
    // The rest are computed when they are read, so `pairs` does not list them. Reading each must be no fault.
    let reads = String::from_iter(annotated.iter().map(|name| format!("local _ = mob.{name}\n")));
    let brain = format!(
        "return {{ name = 'a', data = {{}}, tree = 'a', actions = {{ a = function(mob) {reads} end }} }}"
    );
    assert_eq!(faults(&mut crowd(&lua(&brain), 1), 3), [""; 0]);
}

#[test]
fn the_annotations_have_each_property_in_the_reference() {
    let (text, reference) = (annotations("brain.lua"), read_in_checkout("docs/reference.md"));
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
    let reference = read_in_checkout("docs/reference.md");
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
