//! Each way in which a description is refused, with the place and cause that its author is given.

use mobwright_world::Content;

use super::program::Program;
use crate::manifest::Manifest;
use crate::sensors::bind;
use crate::types::{BrainError, Description, Item, Value};

/// An item from a line such as `action:bite type=timed_attack reach=2`.
fn item(line: &str) -> Item {
    let mut words = line.split(' ');
    let head = words.next().unwrap();
    let (section, name) = head.split_once(':').unwrap_or((head, ""));
    let properties = words.map(|word| {
        let (key, text) = word.split_once('=').unwrap();
        let value = text.parse().map(Value::Number).or(text.parse().map(Value::Bool));
        (key.to_owned(), value.unwrap_or_else(|_| Value::Text(text.to_owned())))
    });
    Item { section: section.to_owned(), name: name.to_owned(), properties: properties.collect(), part: 0 }
}

/// Every manifest here has the action `stand` and the goal `hunt` too.
fn parse<S: AsRef<str>>(lines: &[S]) -> Result<Manifest, BrainError> {
    let lines = ["action:stand type=idle", "goal:hunt"].into_iter().chain(lines.iter().map(S::as_ref));
    let items = lines.map(item).collect();
    let program = Program::parse(Description { name: "test".into(), version: "1".into(), items })?;
    bind(&program.sensors, &Content::standard())?;
    Ok(program.manifest)
}

#[track_caller]
fn assert_refused<S: AsRef<str>>(lines: &[S], expected: &str) {
    let refusal = parse(lines).map(drop).unwrap_err();
    assert_eq!(refusal.to_string(), format!("in its manifest, {expected}"));
}

const LEAF: &str = "node type=action action=stand";

/// A tree in which each node has one child.
fn chain(depth: usize) -> Vec<String> {
    (1..depth).map(|child| format!("node type=selector child={child}")).chain([LEAF.to_owned()]).collect()
}

#[test]
fn a_sound_manifest_is_printed_with_its_tree_indented() {
    let manifest = parse(&["node:root type=condition test=goal goal=hunt child=1", LEAF]).unwrap();
    let expected = "brain test 1\ngoals\n  hunt\nactions\n  stand: idle\n\
                    tree\n  root: condition, test goal, goal hunt\n    action, action stand";
    assert_eq!(manifest.to_string(), expected);
}

#[test]
fn an_unknown_name_comes_with_the_nearest_known_one() {
    for (line, place, what, wrong, right) in [
        ("node type=action action=stnad", "node 0", "action", "stnad", "stand"),
        ("node type=condition test=goal goal=hunts", "node 0", "goal", "hunts", "hunt"),
        ("node type=selecter", "node 0", "node type", "selecter", "selector"),
        ("node type=condition test=is_tru", "node 0", "test", "is_tru", "is_true"),
        ("action:a type=wonder", "action `a`", "action type", "wonder", "wander"),
        ("action:a type=wander raduis=3", "action `a`", "property", "raduis", "radius"),
        ("action:a type=idle category=lockd", "action `a`", "category", "lockd", "locked"),
        ("sensor type=targets", "sensor 0", "sensor type", "targets", "target"),
        ("sensor type=target kind=vilager", "sensor 0", "kind or tag", "vilager", "villager"),
        ("planner callback=0 reads=@helth", "planner 0", "fact", "@helth", "@health"),
        ("planner callback=0 reads=taget", "planner 0", "key", "taget", "target"),
        ("goals:a", "item 2", "section", "goals", "goal"),
    ] {
        assert_refused(&[line], &format!("{place}: unknown {what} `{wrong}`; did you mean `{right}`?"));
    }
}

#[test]
fn a_cycle_is_refused_whether_or_not_the_root_leads_to_it() {
    assert_refused(&["node type=selector child=0"], "node 0: its child 0 makes a cycle");
    assert_refused(
        &["node type=selector child=1", "node type=steps child=2", "node type=fallback child=1"],
        "node 2: its child 1 makes a cycle",
    );
    assert_refused(
        &[LEAF, "node type=selector child=2", "node type=selector child=1"],
        "node 1: the root does not lead to it: it is stray or in a cycle",
    );
}

#[test]
fn a_child_has_one_parent() {
    assert_refused(&["node type=selector child=1 child=1", LEAF], "node 0: its child 1 already has a parent");
    assert_refused(
        &["node type=selector child=1 child=2", "node type=selector child=2", LEAF],
        "node 1: its child 2 already has a parent",
    );
}

#[test]
fn children_must_exist_and_suit_their_node() {
    for (line, cause) in [
        ("node type=selector child=2", "its child 2 does not exist"),
        ("node type=selector child=65537", "its child 65537 does not exist"),
        ("node type=steps", "a node of type steps takes at least one child"),
        ("node type=action action=stand child=1", "a node of type action takes no children"),
        ("node type=cooldown_gate cooldown=a", "a node of type cooldown_gate takes exactly one child"),
    ] {
        assert_refused(&[line, LEAF], &format!("node 0: {cause}"));
    }
}

#[test]
fn a_tree_is_at_most_32_deep() {
    assert!(parse(&chain(32)).is_ok());
    assert_refused(&chain(33), "node 32: the tree is more than 32 deep");
}

#[test]
fn names_are_unique_within_a_section() {
    assert_refused(
        &["action:stand type=wander"],
        "action `stand`: two different ones have this name; rename one",
    );
    assert!(parse(&["goal:stand"]).is_ok());
}

#[test]
fn names_are_short_printable_and_not_the_hosts() {
    assert_refused(&["goal"], "goal 1: a name cannot be empty");
    assert_refused(&["goal:a\nb"], r"goal `a\nb`: the name `a\nb` holds a control character");
    assert_refused(&["key:@mine type=bool"], "key `@mine`: `@mine` is the host's, and can only be read");
    assert_refused(&["key:target type=bool"], "key `target`: the key `target` holds values of type entity");
    let long = "n".repeat(128);
    assert!(parse(&[format!("goal:{long}")]).is_ok());
    assert_refused(
        &[format!("goal:{long}n")],
        &format!("goal `{long}…`: the name `{long}…` is longer than 128 bytes"),
    );
}

#[test]
fn properties_have_a_type_and_a_range() {
    for (properties, cause) in [
        ("timed_attack reach=5.01", "`reach` is 5.01, not 0 to 5"),
        ("timed_attack reach=-1", "`reach` is -1, not 0 to 5"),
        ("timed_attack reach=inf", "`reach` is inf, not 0 to 5"),
        ("timed_attack reach=far", "`reach` must be a number"),
        ("timed_attack reach=1 reach=1", "`reach` is given more than once"),
        ("timed_attack windup=0", "`windup` is 0, not 1 to 100000000"),
        ("timed_attack windup=1.5", "`windup` must be a whole number"),
        ("wander speed=3.01", "`speed` is 3.01, not 0.01 to 3"),
        ("idle priority=1000001", "`priority` is 1000001, not 0 to 1000000"),
        ("move_to to=@health", "`to` cannot use `@health`, which holds values of type number"),
        ("3", "`type` must be text"),
    ] {
        assert_refused(&[format!("action:a type={properties}")], &format!("action `a`: {cause}"));
    }
    assert!(parse(&["action:a type=timed_attack reach=5", "action:b type=wander speed=3"]).is_ok());
    assert_refused(&["goal:a passive=1"], "goal `a`: `passive` must be true or false");
    assert_refused(&["hook:a"], "hook `a`: `callback` is missing");
}

#[test]
fn counts_are_capped() {
    let reads = |count| format!("planner callback=0{}", " reads=@health".repeat(count));
    assert_refused(&[reads(2)], "planner 0: it reads `@health` twice");
    assert_refused(&[reads(65)], "planner 0: it reads 65 keys and facts; the most is 64");
    assert_refused(&[reads(512)], "planner 0: an item can have at most 512 properties");
    assert_refused(&[reads(0), reads(0)], "planner 1: a brain can have at most 1 of these");
    assert_refused(&["sensor type=target kind=cow"; 2], "its sensors: there can be only one target sensor");
}

#[test]
fn activities_schedules_and_tasks_name_only_what_is_there_and_each_name_once() {
    let with_work = |line: &'static str| ["key:bed type=position", "activity:work", line];
    for (line, place, what, wrong, right) in [
        ("schedule:day at=0 activity=wrok", "schedule `day`", "activity", "wrok", "work"),
        ("action:dig type=idle list=tasks activity=works", "action `dig`", "activity", "works", "work"),
        ("action:dig type=idle list=tasks activity=work either=bde", "action `dig`", "key", "bde", "bed"),
        ("activity:rest present=beds", "activity `rest`", "key", "beds", "bed"),
        ("action:dig type=idle list=goals flag=mov", "action `dig`", "flag", "mov", "move"),
    ] {
        assert_refused(
            &with_work(line),
            &format!("{place}: unknown {what} `{wrong}`; did you mean `{right}`?"),
        );
    }
    assert_refused(
        &with_work("activity:work"),
        "activity `work`: two different ones have this name; rename one",
    );
    assert_refused(
        &with_work("schedule:day at=9 activity=work at=9 activity=work"),
        "schedule `day`: its times must rise, and be below 24000",
    );
}
