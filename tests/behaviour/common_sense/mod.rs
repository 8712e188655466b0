//! The rules of common sense: each for stock brains and for a modder's, and each turned off.

mod arriving;
mod bait;
mod doors;
mod hazards;
mod orders;
mod seams;
mod shelter;
mod shots;
mod wandering;

use mobwright::{DVec3, Save, inspect};
use mobwright_cli::RunOptions;
use mobwright_tests::Play;
use mobwright_tests::tables::{bystander, bystander_at, door, fill, scripted};
use serde_json::json;

/// Keys of a spawn that turn every rule off for a ranger.
const RECKLESS: &str = "addons = ['reckless']\n";

/// A night on a flat 24 x 24, with these tables.
fn scene(ticks: u32, tables: &[&str]) -> String {
    let world = "time = 18000\ncontent = 'behaviour/creatures.toml'\nworld.size = [24, 14, 24]";
    format!("ticks = {ticks}\n{world}\n{}", tables.concat())
}

fn spawn(name: &str, kind: &str, brain: &str, at: [f64; 3]) -> String {
    format!("[[spawn]]\nname = '{name}'\nkind = '{kind}'\nbrain = '{brain}'\nat = {at:?}\n")
}

/// The mob `m`, of the kind of the same name as its brain.
fn stock(brain: &str, at: [f64; 3]) -> String {
    spawn("m", brain, brain, at)
}

/// The mob `m`, with a bow and these keys.
fn ranger(kind: &str, at: [f64; 3], keys: &str) -> String {
    spawn("m", kind, "ranger", at) + &format!("mainhand = 'bow'\nblackboard = {{ {keys} }}\n")
}

/// A door in a wall that runs along z.
fn oak_door(x: i32, z: i32, open: bool) -> String {
    door(x, z, "oak_door", &format!("facing=east,open={open}"))
}

/// Walls and a roof between two corners.
fn hut(from: [i32; 2], to: [i32; 2], block: &str) -> String {
    fill([from[0], 1, from[1]], [to[0], 4, to[1]], block)
        + &fill([from[0] + 1, 1, from[1] + 1], [to[0] - 1, 3, to[1] - 1], "air")
}

/// A mob whose brain has failed stands still, which many of these tests would take for good sense.
#[track_caller]
fn assert_no_fault(play: &Play) {
    assert_eq!(play.ticks(json!({ "event": "fault" })), [0; 0]);
}

fn played(ticks: u32, tables: &[&str]) -> Play {
    let play = Play::through(&scene(ticks, tables));
    assert_no_fault(&play);
    play
}

/// Where `m` is after each tick.
fn track(ticks: u32, tables: &[&str]) -> Vec<DVec3> {
    let mut play = Play::start(&scene(ticks, tables));
    let track = std::iter::from_fn(|| play.step().then(|| play.mob("m").position())).collect();
    assert_no_fault(&play);
    track
}

fn hits(play: &Play, victim: &str) -> usize {
    play.ticks(json!({ "event": "damage", "mob": victim, "by": "m" })).len()
}

fn starts(play: &Play, action: &str) -> usize {
    play.ticks(json!({ "event": "action_start", "mob": "m", "action": action })).len()
}

/// All that the inspector says of `m` once so many ticks have run.
fn explanation(tick: u64, tables: &[&str]) -> String {
    let mut play = Play::start(&scene(1000, tables));
    let id = play.until(tick - 2).mob("m").id();
    inspect::observe(play.run.host_mut(), 0);
    inspect::watch(play.run.host_mut(), Some(id));
    play.until(tick);
    json!(inspect::report(play.host(), play.host()))["mind"].to_string()
}

/// Asserts that a run which is saved and resumed ends as the unbroken one does.
/// It is saved on each of ticks 1 to 12, and then on every 13th.
#[track_caller]
fn assert_resumes(ticks: u32, tables: &[&str]) {
    let text = scene(ticks, tables);
    let (whole, mut broken) = (Play::through(&text), Play::start(&text));
    for tick in (1..12).chain((12..u64::from(ticks)).step_by(13)) {
        let resume = Some(Save::from_bytes(&broken.until(tick).host().save().to_bytes()).unwrap());
        let mut rest = Play::with(&text, &RunOptions { resume, ..RunOptions::default() });
        assert_eq!(rest.until(u64::MAX).events, whole.events[broken.events.len()..], "from tick {tick}");
        assert!(rest.host().save().to_bytes() == whole.host().save().to_bytes(), "from tick {tick}");
    }
}
