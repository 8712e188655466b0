//! Lua's own library: what a brain has of it, and what is left out.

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

#[test]
fn print_is_the_log() {
    let brain = lua(&with_hook("print('printed early')", "print('printed', mob:get('number'), nil, 0.5)"));
    let lines = logged("printed", || _ = said_after(&mut crowd(&brain, 2), 1));
    assert_eq!(lines.len(), 3, "{lines:?}");
    assert_has(&lines.concat(), &["printed early", "printed 0 nil 0.5", "printed 1 nil 0.5"]);
}
