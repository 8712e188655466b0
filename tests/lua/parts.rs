//! The parts of a brain that neither the manual's examples nor the stock brains use.

use mobwright::{Command, EventKind, IVec3, Who};
use mobwright_tests::brain;

use crate::support::*;

/// The foremost action of a brain's one mob, after each of so many ticks.
fn actions(brain: &mobwright::Brain, ticks: u32) -> Vec<String> {
    let mut host = crowd(brain, 1);
    let after_a_tick = |_| {
        said_after(&mut host, 1);
        host.entities().next().unwrap().action().unwrap_or("-").to_owned()
    };
    (0..ticks).map(after_a_tick).collect()
}

#[test]
fn a_listed_action_starts_on_its_check_and_ends_with_its_test() {
    let brain = lua("return { name = 'a', actions = { { type = 'idle', list = 'goals',
        check = function(mob) return mob.tick == 2 end, lasts_while = function(mob) return mob.tick < 4 end } } }");
    assert_eq!(actions(&brain, 6), ["-", "-", "idle", "idle", "-", "-"]);
}

#[test]
fn a_gate_opens_when_its_cooldown_ends() {
    let brain = lua("local mw = require('mobwright')
        return { name = 'a', actions = { 'idle' }, tree = mw.cooldown_gate('nap', 'idle'),
            hooks = { nap = { every = 99, callback = function(mob) mob:start_cooldown('nap', 3) end } } }");
    assert_eq!(actions(&brain, 4), ["-", "-", "-", "idle"]);
}

#[test]
fn listed_hooks_run_in_their_order_and_then_the_rest_by_name() {
    let brain = lua("local function say(word) return function(mob) mob:set('said', (mob:get('said') or '') .. word) end end
        return { name = 'a', keys = { said = 'text' }, hooks = {
            d = say('d'), c = say('c'), { name = 'z', callback = say('z') }, { name = 'a', callback = say('a') } } }");
    assert_eq!(said_after(&mut crowd(&brain, 1), 1), ["zacd"]);
}

#[test]
fn a_name_that_is_built_is_sent_ahead_once_it_is_listed() {
    for (reads, slow_keys) in [("nil", 1), ("{ 'bed_left' }", 0)] {
        let mut host = crowd(
            &lua(&format!(
                "local side = 'left' return {{ name = 'a', keys = {{ bed_left = 'position' }},
                hooks = {{ a = {{ reads = {reads}, callback = function(mob) mob:get('bed_' .. side) end }} }} }}"
            )),
            1,
        );
        said_after(&mut host, 1);
        assert_eq!(host.stats().brains["a"].slow_keys.len(), slow_keys);
    }
}

#[test]
fn an_add_on_replaces_a_branch_of_a_rust_brain_and_its_fault_spares_the_base() {
    let add_on = lua("local mw = require('mobwright')
        return { name = 'a', extends = 'zombie', goals = { 'wander' }, actions = { sulk = { type = 'idle', priority = 5 } },
            tree = { mw.when('wander', 'sulk', { replaces = true }) },
            hooks = { a = function(mob) assert(mob.tick < 3, 'late') end } }");
    assert_eq!(actions(&brain("zombie"), 1), ["wander"]);
    assert_eq!(actions(&brain("zombie").with_add_ons([&add_on]).unwrap(), 1), ["sulk"]);
    let mut host = crowd(&brain("zombie"), 1);
    host.attach(Who::Brain("zombie".into()), &add_on).unwrap();
    assert_has(&faults(&mut host, 5).concat(), &["a.lua:4: late"]);
    assert_eq!(host.stats().brains["zombie"].faults, 0);
}

#[test]
fn a_kind_or_a_block_is_found_in_any_spelling_that_the_content_accepts() {
    let brain = lua("return { name = 'a', keys = { said = 'text', bell = 'position' },
        sensors = { nearest_block = { key = 'bell', block = 'minecraft:Bell' } },
        hooks = { a = function(mob)
            local other = mob:nearby(8, 'minecraft:Zombie')[1]
            local blocks = mob:find_blocks(8, { 'minecraft:Bell' })
            mob:set('said', ('%s %d %s'):format(mob:is_a(other, 'minecraft:Zombie'), #blocks, mob:get('bell') ~= nil))
        end } }");
    let (mut host, at) = (crowd(&brain, 2), IVec3::new(2, 1, 4));
    host.apply(Command::Fill { from: at, to: at, block: "bell".into(), items: Vec::new() }).unwrap();
    assert_eq!(said_after(&mut host, 1), ["true 1 true"; 2]);
}

#[test]
fn an_action_gives_its_cue_at_each_start_and_loses_no_tick_by_it() {
    let play = |cue: &str| {
        let actions = format!("{{ wait = {{ duration = 3, {cue} }} }}");
        let mut host =
            crowd(&lua(&format!("return {{ name = 'a', actions = {actions}, tree = 'wait' }}")), 1);
        let (mut starts, mut cues) = (Vec::new(), Vec::new());
        for tick in 0..12 {
            host.tick();
            for event in host.drain_events() {
                match event.kind {
                    EventKind::ActionStart { .. } => starts.push(tick),
                    EventKind::Cue { name, .. } if &*name == "sigh" => cues.push(tick),
                    _ => {}
                }
            }
        }
        (starts, cues)
    };
    let (starts, cues) = play("");
    assert!(starts.len() >= 3 && cues.is_empty());
    assert_eq!(play("cue = 'sigh'"), (starts.clone(), starts));
}
