//! The scenarios of these tests, and ways to compare two runs of one.

use mobwright::{Host, HostConfig};
use mobwright_tests::{Play, envelope, resumed};
use mobwright_world::Navigator;

pub const HORDE: &str = include_str!("horde.toml");

/// A zombie `z` that reaches a player `p` and strikes, and another far off that hunts `q`.
pub const DUEL: &str = r#"
    ticks = 200
    world = { size = [96, 6, 16] }
    spawn = [
      { name = "z", kind = "zombie", brain = "zombie", at = [2.5, 1, 8.5] },
      { name = "p", kind = "player", at = [9.5, 1, 8.5], health = 200 },
      { name = "other", kind = "zombie", brain = "zombie", at = [80.5, 1, 8.5] },
      { name = "q", kind = "player", at = [90.5, 1, 8.5], health = 200 },
    ]
"#;

/// Starts a scenario with so small a search budget that searches span ticks.
pub fn start_with_budget(text: &str, seed: u64, search_nodes: u32) -> Play {
    let mut play = Play::start(text);
    let (host, mut config) = (play.host(), HostConfig::default());
    (config.seed, config.time_of_day) = (seed, host.time_of_day());
    (config.search_nodes, config.search_nodes_per_mob) = (search_nodes, 0);
    *play.run.host_mut() = Host::new(host.content().clone(), host.terrain().clone(), config);
    play
}

pub fn village(seed: u64) -> Play {
    start_with_budget(include_str!("village.toml"), seed, 150)
}

/// Runs until a mob has begun an action.
#[track_caller]
pub fn until_action(play: &mut Play, mob: &str, action: &str) {
    while play.step() {
        if play.mob(mob).action() == Some(action) {
            return;
        }
    }
    panic!("`{mob}` never began `{action}`");
}

/// Puts a host that has been through a save file in the place of the running one.
pub fn resume(play: &mut Play, file: &[u8]) {
    *play.run.host_mut() = resumed(file);
}

/// A save's body in its two parts: the world and its mobs, and the searches and paths that only this simulation can read.
pub fn split_body(file: &[u8]) -> (&[u8], &[u8]) {
    let body = envelope::body(file);
    let split = (0..body.len()).find_map(|at| match postcard::take_from_bytes::<(u32, &[u8])>(&body[at..]) {
        Ok(((2, searches), [])) if postcard::from_bytes::<Navigator>(searches).is_ok() => {
            Some((&body[..at], searches))
        }
        _ => None,
    });
    split.expect("a save of simulation version 2")
}

/// The searches that have had some of their work done.
pub fn searches_under_way(file: &[u8]) -> usize {
    let navigator: Navigator = postcard::from_bytes(split_body(file).1).unwrap();
    let stored = serde_json::to_value(navigator).unwrap();
    let queues =
        stored["lanes"].as_array().unwrap().iter().flat_map(|lane| lane["queues"].as_array().unwrap());
    let jobs = queues.flat_map(|queue| queue.as_object().unwrap().values());
    jobs.filter(|job| job["paid"] != 0).count()
}
