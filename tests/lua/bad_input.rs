//! Each mistake gets a message with its place and its cause, and harms no other mob.

use mobwright::LuaSource;

use crate::support::*;

/// Asserts that the brain is refused, with a message that starts with the place.
#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, place: &str, words: &[&str]) {
    let message = refusal(&LuaSource::new("a.lua", text));
    assert!(message.starts_with(&format!("{place}: ")), "{message}");
    assert_has(&message, words);
}

/// The same for a part of a brain, which is on line 4.
#[track_caller]
fn assert_part_refused(part: &str, words: &[&str]) {
    let text =
        format!("local mw = require('mobwright')\n\nlocal part = {{}}\nreturn {{ name = 'a', {part} }}");
    assert_refused(text, "a.lua:4", words);
}

#[test]
fn a_syntax_error() {
    assert_refused("return {\n name = 'a'\n tree = 'idle' }", "a.lua:3", &["'}' expected", "near 'tree'"]);
    assert_refused(format!("\nreturn {}", "{".repeat(10_000)), "a.lua", &["overflow"]);
}

#[test]
fn a_file_that_returns_no_brain() {
    assert_refused("", "a.lua", &["must end by returning the brain"]);
    assert_refused("\nreturn {}", "a.lua:2", &["needs a `name`"]);
}

#[test]
fn a_misspelt_name() {
    assert_part_refused("tre = 'idle'", &["`tre`", "did you mean `tree`"]);
    assert_part_refused("tree = mw.selecter({})", &["`selecter`", "did you mean `selector`"]);
    assert_part_refused("tree = { type = 'selecter' }", &["`selecter`", "did you mean `selector`"]);
    assert_part_refused("actions = { 'idle' }, tree = 'idel'", &["`idel`", "did you mean `idle`"]);
    assert_part_refused("actions = { 'wandr' }", &["`wandr`", "did you mean `wander`"]);
    assert_part_refused("actions = { wander = { raduis = 3 } }", &["`raduis`", "did you mean `radius`"]);
    assert_part_refused("actions = { nap = { tik = print } }", &["`tik`", "`tick`"]);
    assert_part_refused("actions = { wander = { speed = mw.param('pace') } }", &["pace"]);
    assert_part_refused("keys = { mood = 'numbr' }", &["did you mean `number`"]);
    assert_part_refused("tree = mw.selector({ part.idle, 'idle' })", &["children is nil"]);

    assert_fault("", "print(mob.helth)", &["a.lua:3: ", "did you mean `health`"]);
    assert_fault("", "mob:jmp()", &["a.lua:3: ", "did you mean `jump`"]);
    assert_fault("", "mob.jump()", &["a.lua:3: ", "with a colon"]);
    assert_fault("", "mob:param('range')", &["a.lua:3: ", "unknown parameter `range`"]);
    assert_fault("", "mob:get('@helth')", &["a.lua:3: ", "@helth"]);
    assert_fault("", "mob:inspect(mob.id, '@helth')", &["a.lua:3: ", "@helth"]);
}

#[test]
fn a_misspelt_variable() {
    let misspelt = ["unknown variable `prat`", "did you mean `part`"];
    assert_part_refused("planner = prat", &misspelt);
    assert_part_refused("actions = { idle = { list = 'goals', check = prat } }", &misspelt);
    assert_part_refused("tree = mw.provided(prat, 'idle')", &misspelt);
    assert_refused(
        "\nlocal tree = { hunt }\nlocal function hunt() end",
        "a.lua:2",
        &["`hunt` is not in scope"],
    );

    assert_fault("local function roar() end", "raor()", &["a.lua:3: ", "did you mean `roar`"]);
    assert_fault("", "prnit()", &["a.lua:3: ", "did you mean `print`"]);
    assert_fault("", "if Mood == 'calm' then end", &["a.lua:3: unknown variable `Mood`"]);
}

#[test]
fn a_kind_that_the_game_lacks() {
    for part in ["sensors = { target = { kind = 'vilager' } }", "powers = { spawn = { kind = 'vilager' } }"] {
        let brain = lua(&format!("return {{ name = 'a',\n{part} }}"));
        let message = empty_host().check(&brain).unwrap_err().to_string();
        assert_has(&message, &["a.lua:2: ", "did you mean `villager`"]);
    }
}

#[test]
fn a_value_of_the_wrong_type() {
    assert_part_refused("actions = { wander = { radius = 'far' } }", &["`radius`", "number"]);
    assert_part_refused("actions = { wander = { radius = 1000 } }", &["`radius`", "64"]);
    assert_part_refused("actions = { wander = { radius = 0 / 0 } }", &["radius", "finite"]);
    assert_part_refused("actions = { wander = { duration = 1.5 } }", &["`duration`"]);
    assert_part_refused(
        "actions = { wander = { speed = function() end } }",
        &["`speed`", "cannot be a function"],
    );
    assert_part_refused("actions = { a = { type = 'wait', start = print } }", &["`a` is built in", "`cue`"]);
    assert_part_refused("actions = { wait = { cue = '' } }", &["`cue`", "empty"]);
    assert_part_refused("actions = 'idle'", &["`actions` must be a table"]);
    assert_part_refused("hooks = { a = { callback = 3 } }", &["`callback` must be a function"]);
    assert_part_refused("tree = 3", &["a node must be"]);

    assert_fault("", "mob:set('said', 3)", &["a.lua:3: ", "said must be a string, not 3"]);
    assert_fault("", "mob:set('said', '\\xff')", &["a.lua:3: ", "not UTF-8"]);
    assert_fault("", "mob:look_at({ 1, 2, 3 })", &["a.lua:3: ", "must be a position"]);
    assert_fault("", "print(mob.target_distance > 3)", &["a.lua:3: ", "compare"]);
    assert_fault("", "mob.data.work = print", &["a.lua:2: ", "it holds a function"]);
    // The host finds this one, once the function has returned.
    assert_fault("", "mob:cue('hey', 1, 2, 3, 4, 5, 6, 7, 8, 9)", &["a.lua:2: ", "8"]);
}

#[test]
fn a_wrong_answer() {
    for (part, words) in [
        ("planner = function() return 'hunt' end", "must return plans"),
        ("planner = function() return { goal = 'hunt', score = 1 } end", "unknown goal `hunt`"),
        ("goals = { 'a' }, planner = function() return { goal = 'a', scor = 1 } end", "did you mean `score`"),
        ("actions = { 'idle' }, tree = function() return 'idel' end", "did you mean `idle`"),
        ("actions = { nap = function() return true end }, tree = 'nap'", "`tick` must return"),
    ] {
        let faults = faults(&mut crowd(&lua(&format!("return {{ name = 'a',\n{part} }}")), 1), 5);
        assert_has(&faults[0], &["a.lua:2: ", words]);
    }
}

#[test]
fn an_endless_loop() {
    assert_refused("\nwhile true do end", "a.lua:2", &["fuel_to_start"]);
    for endless in
        ["while true do end", "for _ = 1, math.huge do end", "::top:: goto top", "repeat until false"]
    {
        assert_fault("", &format!("\n{endless}"), &["a.lua:4: ", "fuel_per_mob"]);
    }
    assert_fault("local function spin() return spin() end", "spin()", &["a.lua:1: ", "fuel_per_mob"]);
    assert_fault("", "string.find(('a'):rep(99), ('.-'):rep(20) .. 'b')", &["a.lua:3: ", "fuel_per_mob"]);
}

#[test]
fn endless_recursion() {
    assert_fault("local function dig() return 1 + dig() end", "dig()", &["a.lua:1: ", "stack overflow"]);
    let by_index =
        "local deep = setmetatable({}, { __index = function(self, key) return self[key] + 1 end })";
    assert_fault(by_index, "print(deep.x)", &["a.lua:1: ", "overflow"]);
    let by_library = "local function swap(text) return (text:gsub('.', swap)) end";
    assert_fault(by_library, "swap('a')", &["a.lua:1: "]);
}

#[test]
fn a_table_that_holds_itself() {
    let node = "local mw = require('mobwright')\nlocal node = mw.selector({})\nnode[1] = node\n";
    assert_refused(format!("{node}return {{ name = 'a', tree = node }}"), "a.lua:2", &["holds itself"]);
    let list = "local list = {}\nlist[1] = list\nreturn { name = 'a',\n";
    assert_refused(format!("{list}sensors = {{ target = {{ kind = list }} }} }}"), "a.lua:4", &["`kind`"]);
    assert_refused(format!("{list}data = {{ default = list }} }}"), "a.lua:1", &["holds itself"]);
    assert_fault("", "mob.data.me = mob.data", &["a.lua:2: ", "holds itself"]);
    assert_fault(
        "local t = {} setmetatable(t, { __index = t })",
        "print(t.x)",
        &["a.lua:3: ", "possible loop"],
    );
}

#[test]
fn a_string_that_grows_without_end() {
    for grow in ["text = text .. text", "text = text .. 'x'", "text = text:rep(1000)"] {
        let endless = format!("local text = 'x'\nwhile true do {grow} end");
        assert_refused(&endless, "a.lua:2", &[]);
        assert_fault("", &endless, &["a.lua:4: "]);
    }
    for (grow, limit) in [
        ("mob.data.text = (mob.data.text or '') .. ('x'):rep(999)", "data_bytes"),
        ("mob:set('said', (mob:get('said') or '') .. ('x'):rep(999))", "blackboard_bytes"),
    ] {
        assert_has(&faults(&mut crowd(&lua(&with_hook("", grow)), 1), 20)[0], &["a.lua:2: ", limit]);
    }
}

#[test]
fn what_is_not_lua_source() {
    assert_refused(b"\x1bLuaT\0\x19\x93\r\n\x1a\n", "a.lua:1", &["precompiled"]);
    assert_refused(b"\x1bLJ\x02", "a.lua:1", &["precompiled"]);
    assert_refused(b"\xff\xfer\0e\0", "a.lua:1", &["UTF-16"]);
    assert_refused(b"\0asm\x0d\0\x01\0", "a.lua:1", &["unexpected symbol"]);
}

#[test]
fn a_message_stays_text() {
    assert_fault("", "error('\\27[2J\\xff\\n')", &["a.lua:3: \\u{1b}[2J?\\n"]);
    assert_fault("", "error({})", &["a.lua:3: ", "not a string"]);
}
