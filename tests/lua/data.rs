//! `mob.data` lasts through swaps and saves.

use mobwright::{Brain, Host, Who};

use crate::support::*;

/// More than one batch, and more than one call of the migration.
const MOBS: i64 = 300;

fn tally(data: &str, body: &str) -> Brain {
    lua(&format!(
        "return {{ name = 'a', data = {data}, keys = {{ said = 'text' }},\nhooks = {{ a = function(mob) {body} end }} }}"
    ))
}

fn counted() -> Host {
    let body = "mob.data.count = mob.data.count + mob:get('number') mob:set('said', mob.data.count .. '')";
    let mut host = crowd(&tally("{ default = { count = 100 } }", body), MOBS);
    assert_each(&mut host, 3, |mob| (100 + 3 * mob).to_string());
    host
}

#[track_caller]
fn assert_each(host: &mut Host, ticks: u32, said: impl Fn(i64) -> String) {
    assert_eq!(said_after(host, ticks), Vec::from_iter((0..MOBS).map(said)));
}

fn all() -> Who {
    Who::Brain("a".to_owned())
}

#[test]
fn every_kind_of_value_comes_back_as_it_was() {
    let body = r#"local old = mob.data.all
        mob.data.all = { 1, 2.0, false, "a\0é", math.mininteger, math.huge, [0.5] = true, inner = { {} } }
        if old then
            mob:set('said', ('%s %s %s %s %s %s'):format(old[1], old[2], old[3], #old[4], old[5], old[6])
                .. tostring(old[0.5]) .. #old.inner)
        end"#;
    let said = said_after(&mut crowd(&lua(&with_hook("", body)), 1), 2);
    assert_eq!(said, ["1 2.0 false 4 -9223372036854775808 inftrue1"]);
}

#[test]
fn a_new_field_gets_its_default_in_a_swap() {
    let mut host = counted();
    let new =
        tally("{ default = { count = 0, unit = 'm' } }", "mob:set('said', mob.data.count .. mob.data.unit)");
    assert_eq!(host.swap(all(), &new), Ok(MOBS as usize));
    assert_each(&mut host, 1, |mob| format!("{}m", 100 + 3 * mob));
}

#[test]
fn a_save_is_migrated_to_a_new_version() {
    let data =
        "{ version = 1, migrate = function(old, from) return { text = from .. ':' .. old.count } end }";
    let mut host = resumed_with(&counted(), &tally(data, "mob:set('said', mob.data.text)"));
    assert_each(&mut host, 1, |mob| format!("0:{}", 100 + 3 * mob));
}

#[test]
fn a_migration_that_fails_refuses_the_swap_and_loses_nothing() {
    let mut host = counted();
    for (migrate, words) in [
        ("nil", "no `migrate` to take version 0 to 1"),
        ("function(old) if old.count > 990 then return nil, 'too many' end return old end", "too many"),
        ("function(old) return old.a.b end", "a.lua:1: attempt to index"),
        ("function() while true do end end", "a.lua:1: it used up"),
    ] {
        let new = tally(&format!("{{ version = 1, migrate = {migrate} }}"), "");
        assert_has(&host.swap(all(), &new).unwrap_err().to_string(), &[words]);
    }
    assert_each(&mut host, 1, |mob| (100 + 4 * mob).to_string());
}

#[test]
fn an_actions_state_lasts_from_its_start_to_its_stop() {
    let brain = lua("return { name = 'a', keys = { said = 'text' }, tree = 'count', actions = { count = {
        start = function(mob) mob.state.seen = (mob.state.seen or '') .. 's' end,
        tick = function(mob) mob.state.seen = mob.state.seen .. 't' return #mob.state.seen == 4 and 'success' end,
        stop = function(mob) mob:set('said', (mob:get('said') or '') .. mob.state.seen .. ' ' .. mob.outcome .. ';') end,
    } } }");
    let mut host = crowd(&brain, 1);
    said_after(&mut host, 2);
    let mut host = resumed_with(&host, &brain);
    assert_eq!(said_after(&mut host, 6), ["sttt success;sttt success;"]);
}
