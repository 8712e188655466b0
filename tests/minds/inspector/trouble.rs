//! The inspector lists what goes wrong, with nobody chosen.

use mobwright::inspect::{self, Past};
use mobwright::world::{Content, Terrain};
use mobwright::{Bodies, BodyReport, Command, Host, HostConfig, Power, Spawn, Who};
use mobwright_tests::{Play, brain};
use serde_json::{Value as Json, json};

use super::{WHOLE_HISTORY, report, watch};
use crate::stage::{MobUnderTest, text};

fn observed(scenario: &str) -> Play {
    let mut play = Play::start(&format!("ticks = 2000\nworld.size = [48, 8, 16]\n{scenario}"));
    inspect::observe(play.run.host_mut(), WHOLE_HISTORY);
    play
}

fn groups(play: &Play) -> Vec<Json> {
    json!(inspect::trouble(play.host()))["groups"].as_array().unwrap().clone()
}

fn titles(play: &Play) -> Vec<String> {
    groups(play).iter().map(|group| group["title"].as_str().unwrap().to_owned()).collect()
}

fn marks(play: &Play) -> Json {
    json!(inspect::crowd(play.host(), play.host(), [[0.0; 2], [48.0; 2]]))["troubled"].take()
}

#[test]
fn faults_are_grouped_marked_and_forgotten_with_their_ticks() {
    let mut play = observed(
        "spawn = [{ name = 'ok', kind = 'zombie', brain = 'faulty', count = 1 },
           { name = 'trap', kind = 'zombie', brain = 'faulty', count = 10, blackboard.fault = 'trap', tick = 5 },
           { name = 'm', kind = 'zombie', brain = 'faulty', at = [4.5, 1, 4.5], blackboard.fault = 'nan', tick = 9 }]",
    );
    assert_eq!((groups(play.until(5)).len(), marks(&play)), (0, json!([])));
    assert_eq!(titles(play.until(30)), ["`faulty` crashed", "`faulty` gave an answer that makes no sense"]);
    let [traps, nan] = &groups(&play)[..] else { unreachable!() };
    assert_eq!(["count", "mobs", "first", "last"].map(|it| traps[it].as_u64().unwrap()), [20, 10, 5, 25]);
    assert!(traps["message"].as_str().unwrap().contains("this mob was told to trap"));
    assert_eq!(traps["cases"].as_array().unwrap().len(), 8);
    let case = &nan["cases"][0];
    assert_eq!(
        json!([case["mob"], case["tick"], case["seek"], case["at"]]),
        json!(["m", 29, 30, [4.5, 1.0, 4.5]])
    );
    assert_eq!(marks(&play), Json::from_iter((1..=11).map(|slot| json!([slot, "fault"]))));

    let mut past = Past::before(play.host(), 0).unwrap();
    (0..7).for_each(|_| past.advance(play.host()).unwrap());
    inspect::branch(play.run.host_mut(), past);
    assert_eq!(Vec::from_iter(groups(&play).iter().map(|group| group["count"].clone())), [10]);
}

#[test]
fn a_quarantine_comes_first_and_is_in_the_story_of_its_own_mobs_only() {
    let mut play = observed(
        "limits.faulty.retries = 2\nspawn = [{ name = 'z', kind = 'zombie', brain = 'zombie', count = 1 },
           { name = 'm', kind = 'zombie', brain = 'faulty', count = 9, blackboard.fault = 'trap' }]",
    );
    assert_eq!(titles(play.until(10))[0], "`faulty` failed too often, and was quarantined");
    assert_eq!(marks(&play), Json::from_iter((1..=9).map(|slot| json!([slot, "quarantine"]))));
    for (name, is_told) in [("z-0", false), ("m-8", true)] {
        watch(&mut play, name);
        assert_eq!(report(&play)["events"].to_string().contains("quarantined"), is_told);
    }
}

#[test]
fn a_denied_power_and_a_refused_swap_are_listed() {
    let mut play = observed("spawn = [{ name = 'm', kind = 'zombie', brain = 'troll', at = [4.5, 1, 4.5] }]");
    play.until(1)
        .run
        .host_mut()
        .swap(Who::Brain("troll".into()), &brain("troll").with_powers([Power::Spawn]))
        .unwrap();
    play.run.host_mut().attach(Who::Brain("troll".into()), &brain("shun_light")).unwrap_err();
    play.set("order", text("blast"));
    assert_eq!(
        titles(play.until(6)),
        ["A swap to `shun_light` was refused", "The power `blast` was denied to `troll`"]
    );
}

#[test]
fn mobs_that_wait_for_fuel_are_listed_and_those_that_the_game_slows_are_not() {
    let spawn = "spawn = [{ name = 'm', kind = 'zombie', brain = 'zombie', count = 200 }]";
    let mut short = observed(&format!("limits.zombie.fuel_per_tick = 50_000\n{spawn}"));
    assert_eq!(groups(short.until(20))[0]["kind"], "deferred");
    let mut slowed = observed(spawn);
    slowed.until(2).order("m-0", |who| Command::SetThinking { who, every: 7 });
    assert_eq!(titles(slowed.until(40)), [""; 0]);
}

#[test]
fn a_mob_that_keeps_finding_no_path_is_listed_and_one_that_fights_is_not() {
    let hunt = "spawn = [{ name = 'm', kind = 'zombie', brain = 'zombie', at = [4.5, 1, 4.5] },
        { name = 'p', kind = 'player', at = [12.5, 1, 4.5], health = 1000 }]";
    assert_eq!(titles(observed(hunt).until(600)), [""; 0]);
    let mut play =
        observed(&format!("world.fill = [{{ from = [8, 1, 0], to = [8, 3, 15], block = 'glass' }}]\n{hunt}"));
    assert_eq!(titles(play.until(10)), [""; 0]);
    assert_eq!(titles(play.until(300)), ["A mob of `zombie` keeps failing: it found no path"]);
}

#[test]
fn a_mob_whose_body_the_game_never_moves_is_stuck() {
    let (content, mut config) = (Content::standard(), HostConfig::default());
    config.bodies = Bodies::Game;
    let terrain = Terrain::flat(&content, [32, 8, 8].into()).unwrap();
    let mut host = Host::new(content, terrain, config);
    let zombie = Spawn::new("zombie", [4.5, 1.0, 4.5].into()).with_brain(&brain("zombie"));
    let who = host.spawn(zombie).unwrap();
    host.spawn(Spawn::new("player", [12.5, 1.0, 4.5].into())).unwrap();
    inspect::observe(&mut host, 0);
    for _ in 0..600 {
        host.report_bodies(&[BodyReport::new(who, [4.5, 1.0, 4.5].into())]).unwrap();
        host.tick();
    }
    let group = json!(inspect::trouble(&host))["groups"][0].take();
    assert_eq!(group["kind"], "stuck", "{group}");
    assert_eq!(
        group["cases"][0].get("seek"),
        Some(&Json::Null),
        "with no history, there is no tick to go to"
    );
}
