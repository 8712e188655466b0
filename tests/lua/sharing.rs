//! Nothing passes from one mob to another, or makes two runs differ.

use std::collections::BTreeSet;

use crate::support::*;

#[test]
fn what_all_mobs_share_cannot_be_changed() {
    let top = "local count, list, words = 0, setmetatable({ 2, 1 }, {}), ('a b'):gmatch('%a') Limit = 1";
    for (write, what) in [
        ("Seen = true", "a global"),
        ("Limit = 2", "a global"),
        ("rawset(_G, 'Limit', nil)", "a global"),
        ("count = count + 1", "a variable"),
        ("_ENV = {}", "a variable"),
        ("list[1] = 3", "a table"),
        ("list.new = {}", "a table"),
        ("table.insert(list, 3)", "a table"),
        ("table.remove(list)", "a table"),
        ("table.sort(list)", "a table"),
        ("table.move({ 5 }, 1, 1, 1, list)", "a table"),
        ("setmetatable(list, {})", "a table"),
        ("setmetatable(list, nil)", "a table"),
        ("string.mine = 1", "a table"),
        ("getmetatable('').__index = nil", "a table"),
        ("rawset(mob, 'mine', 1)", "a table"),
        ("words()", "`gmatch`"),
    ] {
        assert_fault(top, write, &["a.lua:3: ", what, "all mobs share"]);
    }
    assert_fault("", "mob.anger = 1", &["a.lua:3: ", "`mob.data`"]);
}

#[test]
fn reading_a_shared_list_with_gaps_does_not_change_its_length() {
    let top = "local list = { 1, 2, 3, 4, 5, 6, 7, 8, 9, nil, nil, nil, 13, nil, nil, nil }";
    let brain = lua(&with_hook(top, "mob:set('said', #list .. ' ' .. list[13])"));
    let said = said_after(&mut crowd(&brain, 2), 1);
    assert_eq!(said[0], said[1]);
}

#[test]
fn what_a_function_makes_is_its_own_and_is_freed() {
    let body = "local list = {} for index = 1, 100 do list[index] = { index .. '', mob.tick } end
        local function add() list[1] = mob:get('number') end add()
        mob:set('said', #list .. ' ' .. list[1] .. ' ' .. #('x'):rep(2000):upper())";
    // All that it makes comes to several times `memory_bytes`.
    let mut host = crowd(&lua(&with_hook("", body)), 1);
    assert_eq!(said_after(&mut host, 2000), ["100 0 2000"]);
    assert_eq!(host.stats().brains["a"].calls, 2000);
}

#[test]
fn pairs_and_random_numbers_are_the_same_on_any_instance() {
    let body = "local set, order = { [print] = 'p', [function() end] = 'f', [0.5] = 'h', [true] = 't' }, {}
        for index = 1, 4 do set[{}], set['k' .. index] = index, -index end
        for _, value in pairs(set) do order[#order + 1] = value end
        mob.data[math.random(9) .. ''] = mob.tick
        for key in pairs(mob.data) do order[#order + 1] = key end
        mob:set('said', table.concat(order) .. tostring(set) .. ('%p'):format(set))";
    let brain = lua(&with_hook("", body));
    let (mut unbroken, mut resumed) = (crowd(&brain, 300), crowd(&brain, 300));
    for _ in 0..10 {
        resumed = resumed_with(&resumed, &brain);
        resumed.set_threads(2).unwrap();
        assert_eq!(said_after(&mut resumed, 1), said_after(&mut unbroken, 1));
    }
}

#[test]
fn each_mob_has_its_own_random_numbers_whoever_is_beside_it() {
    let brain = lua(&with_hook("", "mob:set('said', math.random() .. ' ' .. math.random(5, 7))"));
    let (few, mut many) = (said_after(&mut crowd(&brain, 2), 3), said_after(&mut crowd(&brain, 300), 3));
    assert_eq!(few, many[..2]);
    let draws = Vec::from_iter(many.iter().map(|said| said.split_once(' ').unwrap()));
    let mean = draws.iter().map(|draw| draw.0.parse::<f64>().unwrap()).sum::<f64>() / 300.0;
    assert!((0.4..0.6).contains(&mean), "{mean}");
    assert_eq!(BTreeSet::from_iter(draws.iter().map(|draw| draw.1)), BTreeSet::from(["5", "6", "7"]));
    many.sort();
    many.dedup();
    assert_eq!(many.len(), 300);
}

#[test]
fn a_source_has_the_same_value_whether_or_not_it_was_sent_ahead() {
    let read = |sources: &str| {
        let body = format!(
            "mob.data.n = (mob.data.n or 0) + 1 local all = {{}}
            for _, source in ipairs({{ {sources} }}) do all[#all + 1] = ('%q'):format(mob:get(source)) end
            mob:set('said', table.concat(all, ' '))"
        );
        let mut host = crowd(&lua(&with_hook("", &body)), 2);
        (said_after(&mut host, 3), host.stats().brains["a"].slow_keys.len())
    };
    let (sent, asked) =
        (read("'@health', '@random', '@kind'"), read("'@he' .. 'alth', '@ra' .. 'ndom', '@k' .. 'ind'"));
    assert_eq!((sent.0, sent.1, asked.1), (asked.0, 0, 3));
}
