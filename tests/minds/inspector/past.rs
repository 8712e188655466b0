//! Watching changes nothing, and the inspector's past is what happened.

use mobwright::inspect::{self, Past};
use mobwright::{Command, Host, Who};
use mobwright_tests::{Play, brain};

use super::{WHOLE_HISTORY, mind, watch};

const TOWN: &str = include_str!("../../continuity/town.toml");

fn observed(history_bytes: usize) -> Play {
    let mut play = Play::start(TOWN);
    inspect::observe(play.run.host_mut(), history_bytes);
    play
}

/// Replays the history up to `to`, from `from` or earlier. `watched` is a mob's name, or empty for none.
fn past(live: &Host, from: u64, to: u64, watched: &str) -> Past {
    let mut past = Past::before(live, from).unwrap();
    inspect::watch(past.host_mut(), live.find(watched));
    (past.host().now()..to).for_each(|_| past.advance(live).unwrap());
    past
}

#[test]
fn watching_each_mob_in_turn_changes_no_event_no_state_and_no_fuel() {
    let (plain, mut play) = (Play::through(TOWN), observed(WHOLE_HISTORY));
    while play.step() {
        let host = play.run.host_mut();
        let ids: Vec<_> = host.entities().map(|mob| mob.id()).collect();
        inspect::watch(host, Some(ids[host.now() as usize / 5 % ids.len()]));
        assert!(inspect::report(host, host).is_some());
    }
    let cost =
        |play: &Play| Vec::from_iter(play.host().stats().brains.values().map(|it| (it.fuel, it.calls)));
    assert_eq!((play.host().state_hash(), cost(&play)), (plain.host().state_hash(), cost(&plain)));
    assert_eq!(play.events, plain.events);
}

#[test]
fn the_past_has_the_state_of_each_tick_through_spawns_commands_and_swaps() {
    let mut play = observed(WHOLE_HISTORY);
    let mut hashes = vec![0];
    while play.step() {
        hashes.push(play.host().state_hash());
        if play.host().now() == 120 {
            // A recording that is under way numbers its brains in its own way.
            play.run.host_mut().start_recording();
            play.run.host_mut().swap(Who::Brain("zombie".into()), &brain("coward")).unwrap();
        }
    }
    for tick in [1, 61, 81, 100, 101, 121, 199, 260] {
        let past = past(play.host(), tick - 1, tick, "");
        assert_eq!(
            (past.host().state_hash(), past.departure()),
            (hashes[tick as usize], None),
            "tick {tick}"
        );
    }
}

#[test]
fn a_mob_chosen_late_gets_the_answers_of_one_watched_all_along() {
    let [mut early, mut late] = [observed(WHOLE_HISTORY), observed(WHOLE_HISTORY)];
    watch(early.until(1), "m-0");
    early.until(150);
    watch(late.until(150), "m-0");
    let recalled = past(late.host(), inspect::gap(late.host(), late.host()).unwrap(), 150, "m-0");
    inspect::recall(late.run.host_mut(), recalled);
    let answers = |play: &Play| mind(play)["actions"].take();
    assert!(answers(&early)[0].is_object());
    assert_eq!(answers(&late), answers(&early));
    assert_eq!(inspect::gap(late.host(), late.host()), None);
}

#[test]
fn a_scenario_that_is_put_back_does_its_spawns_and_steps_again() {
    let mut play = observed(WHOLE_HISTORY);
    play.until(70).order("m-1", |who| Command::Despawn { who });
    let earlier = past(play.until(150).host(), 49, 50, "");
    inspect::branch(play.run.host_mut(), earlier);
    assert_eq!(play.host().now(), 50);
    let hash = Play::through(TOWN).host().state_hash();
    assert_eq!(play.until(260).host().state_hash(), hash);
    assert_eq!(past(play.host(), 0, 260, "").host().state_hash(), hash);
}

#[test]
fn the_history_drops_its_oldest_ticks_to_stay_within_its_memory() {
    let save = Play::through(TOWN).host().save().to_bytes().len();
    let mut play = observed(save * 3 / 2);
    assert_eq!(inspect::earliest(play.until(260).host()), Some(200));
    assert!(Past::before(play.host(), 199).is_err());
    assert_eq!(inspect::earliest(observed(save / 10).until(120).host()), None);
}

#[test]
fn a_settled_edit_is_in_the_past_of_its_tick_and_outlasts_a_branch_from_there() {
    // A save falls on tick 100, and a spawn of the scenario's on tick 60.
    for tick in [60, 100] {
        let mut play = observed(WHOLE_HISTORY);
        play.until(tick).order("m-1", |who| Command::Damage { who, amount: 3.0, by: None });
        inspect::settle(play.run.host_mut());
        let (edited, end) = (play.host().state_hash(), play.until(150).host().state_hash());
        for from in [tick - 1, tick] {
            assert_eq!(past(play.host(), from, tick, "").host().state_hash(), edited, "{from} to {tick}");
        }
        let earlier = past(play.host(), tick - 1, tick, "");
        inspect::branch(play.run.host_mut(), earlier);
        assert_eq!(play.until(150).host().state_hash(), end);
        assert_eq!(past(play.host(), 0, 150, "").host().state_hash(), end);
    }
}

#[test]
fn a_crowd_goes_back_from_a_nearby_copy_and_answers_from_its_key_ticks() {
    let mut play = Play::start(
        "ticks = 99\nworld.size = [96, 4, 96]\nspawn = [{ name = 'p', kind = 'player', at = [1.5, 1, 1.5] },
         { name = 'z', kind = 'zombie', brain = 'zombie', at = [90.5, 1, 90.5] },
         { name = 'm', kind = 'zombie', brain = 'zombie', count = 1000 }]",
    );
    inspect::observe(play.run.host_mut(), WHOLE_HISTORY);
    let id = play.until(1).mob("z").id();
    inspect::watch(play.run.host_mut(), Some(id));
    let hash = play.until(69).host().state_hash();
    let answers = |play: &Play| {
        let mut mind = mind(play);
        ["planning", "goals", "actions", "tree"].map(|part| mind[part].take())
    };
    let watched_all_along = answers(play.until(70));
    assert!(watched_all_along.iter().all(|part| !part.is_null()));
    assert_eq!(Past::before(play.host(), 68).unwrap().host().now(), 64);
    assert_eq!(past(play.host(), 68, 69, "").host().state_hash(), hash);

    [None, Some(id)].into_iter().for_each(|mob| inspect::watch(play.run.host_mut(), mob));
    let mut recalled =
        Past::through(play.host(), inspect::key_ticks(play.host(), play.host()).unwrap()).unwrap();
    inspect::watch(recalled.host_mut(), Some(id));
    let played =
        std::iter::from_fn(|| (recalled.host().now() < 70).then(|| recalled.advance(play.host()).unwrap()));
    assert!(played.count() <= 16 + 6);
    inspect::recall(play.run.host_mut(), recalled);
    assert_eq!(answers(&play), watched_all_along);

    let earlier = past(play.host(), 49, 50, "");
    inspect::branch(play.run.host_mut(), earlier);
    let hash = play.order("z", |who| Command::Despawn { who }).until(66).host().state_hash();
    assert_eq!(
        past(play.until(70).host(), 65, 66, "").host().state_hash(),
        hash,
        "no copy of the old run is used"
    );
}
