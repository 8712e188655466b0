//! Thousands of expectations are counted rightly, for work that grows with their sum and not their product.

use std::path::Path;

use mobwright::{DVec3, Engine, EngineConfig};
use mobwright_cli::{Brains, Checker, Run, RunOptions, Scenario};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::Value;

use crate::harness::{Folder, HUNT, assert_has, brains_dir};

const TICKS: u64 = 600;
const BUSY: &str = r#"ticks = 600
world = { size = [40, 8, 40] }
spawn = [
  { name = "z", kind = "zombie", brain = "zombie", count = 8 },
  { name = "p", kind = "player", count = 2, health = 150 },
  { name = "late", kind = "player", count = 1, tick = 200, health = 500 },
]
script = [{ tick = 300, do = "teleport", who = "z-1", to = [1.5, 1, 1.5] }, { tick = 400, do = "despawn", who = "z-2" }]
"#;

/// An entity at the end of a tick.
struct Seen {
    name: String,
    at: DVec3,
    goal: Option<String>,
    actions: Vec<String>,
    target: Option<String>,
}

struct Played {
    events: Vec<Value>,
    ticks: Vec<Vec<Seen>>,
    checker: Checker,
}

fn play(expectations: &[String], brains: &Brains) -> Played {
    let text = format!("expect = [\n{}]\n{BUSY}", expectations.join(",\n"));
    let scenario = Scenario::parse(&text, Path::new("s.toml")).unwrap();
    let mut run = Run::start(&scenario, brains, &RunOptions::default()).unwrap();
    let mut played = Played { events: Vec::new(), ticks: Vec::new(), checker: Checker::new(&scenario) };
    let mut names = std::collections::HashMap::new();
    while !run.is_finished() {
        let events = run.step().unwrap();
        events.iter().for_each(|event| played.checker.observe(event));
        played.events.extend(events);
        played.checker.observe_state(run.host());
        names.extend(run.host().entities().map(|entity| (entity.id(), entity.name().to_owned())));
        let seen = run.host().entities().map(|entity| Seen {
            name: entity.name().to_owned(),
            at: entity.position(),
            goal: entity.goal().map(Into::into),
            actions: entity.actions().map(Into::into).collect(),
            target: if let Some(mobwright::Value::Entity(id)) = entity.get("target") {
                names.get(&id).cloned()
            } else {
                None
            },
        });
        played.ticks.push(seen.collect());
    }
    played
}

/// Some keys of an expectation that something in the run meets, and how often they match in those ticks.
fn random_expectation(played: &Played, (first, last): (u64, u64), random: &mut Pcg32) -> (String, usize) {
    if random.random() {
        let fields = played.events.choose(random).unwrap().as_object().unwrap().iter();
        let fields: Vec<_> = fields
            .filter(|(key, value)| *key == "event" || *key != "tick" && !value.is_null() && random.random())
            .collect();
        let counted =
            played.events.iter().filter(|it| (first..=last).contains(&it["tick"].as_u64().unwrap()));
        let count = counted.filter(|event| fields.iter().all(|(key, value)| event[key] == **value)).count();
        return (fields.iter().map(|(key, value)| format!("{key} = {value}, ")).collect(), count);
    }
    let all = played.ticks.choose(random).unwrap();
    let (model, other) = (all.choose(random).unwrap(), all.choose(random).unwrap());
    let goal = model.goal.as_ref().filter(|_| random.random());
    let action = model.actions.first().filter(|_| random.random());
    let target = model.target.as_ref().filter(|_| random.random());
    let within = Some(random.random_range(0.0..12.0)).filter(|_| random.random());
    let is_near_other = other.name != model.name && random.random();

    let mut keys = format!("state = {:?}, ", model.name);
    keys.extend(goal.map(|goal| format!("goal = {goal:?}, ")));
    keys.extend(action.map(|action| format!("action = {action:?}, ")));
    keys.extend(target.map(|target| format!("key = 'target', value = {target:?}, ")));
    let spot = if is_near_other { format!("{:?}", other.name) } else { format!("{:?}", model.at.to_array()) };
    keys.extend(within.map(|within: f64| format!("near = {spot}, within = {within:?}, ")));
    let matches = |all: &&Vec<Seen>| {
        let find = |name: &String| all.iter().find(|seen| seen.name == *name);
        let spot = if is_near_other { find(&other.name).map(|it| it.at) } else { Some(model.at) };
        find(&model.name).is_some_and(|seen| {
            goal.is_none_or(|goal| seen.goal.as_ref() == Some(goal))
                && action.is_none_or(|action| seen.actions.contains(action))
                && target.is_none_or(|target| seen.target.as_ref() == Some(target))
                && within.is_none_or(|within| spot.is_some_and(|spot| seen.at.distance(spot) <= within))
        })
    };
    (keys, played.ticks[first as usize..=last as usize].iter().filter(matches).count())
}

#[test]
fn every_count_is_exact_and_the_work_is_far_from_the_product() {
    const MANY: u64 = 3000;
    let brains = Brains::new(Engine::new(&EngineConfig::default()).unwrap(), brains_dir());
    let (plain, random) = (play(&[], &brains), &mut Pcg32::seed_from_u64(1));
    let expectations = Vec::from_iter((0..MANY).map(|index| {
        let first = random.random_range(0..TICKS);
        let ticks = [(0, TICKS - 1), (first, first), (first, random.random_range(first..TICKS))];
        let (first, last) = ticks[index as usize % 3];
        let (keys, count) = random_expectation(&plain, (first, last), random);
        format!("{{ {keys}ticks = [{first}, {last}], min = {count}, max = {count} }}")
    }));
    let checker = play(&expectations, &brains).checker;
    let (work, run_length) = (checker.work(), plain.events.len() as u64 + TICKS);
    assert_eq!(checker.failures().first().map(ToString::to_string), None);
    assert!(run_length > 1000 && work < 20 * (MANY + run_length), "{work} for a run of {run_length}");
}

#[test]
fn the_first_failures_are_explained_wherever_they_are_in_the_file() {
    let met = "{ event = 'goal' },\n".repeat(100);
    let unmet = "{ event = 'death' }, { state = 'z', in_water = true },\n".repeat(15);
    let late = "script = [{ tick = 999, do = 'despawn', who = 'z' }]";
    let printed =
        Folder::with_scenario(&format!("expect = [{met}{unmet}]\n{late}\n{HUNT}")).exits(1, "test s.toml");
    assert_has(&printed.out, &["30 of 130"]);
    let times =
        ["there were 0", "the nearest events", "the nearest miss"].map(|it| printed.out.matches(it).count());
    assert_eq!(times, [30, 10, 10]);
    assert_eq!(printed.err.matches("never comes").count(), 1);
}
