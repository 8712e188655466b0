//! Ways to prepare and to play a brain that a test has written.

use std::path::{Path, PathBuf};

use mobwright::world::{Content, Terrain};
use mobwright::{
    Brain, BrainError, DVec3, EventKind, Host, HostConfig, IVec3, Limits, LuaSource, Save, Spawn, Value,
};
use mobwright_tests::brains;

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

/// A file of the checkout, with Unix line endings.
pub fn read_in_checkout(path: &str) -> String {
    std::fs::read_to_string(in_checkout(path)).unwrap().replace("\r\n", "\n")
}

pub fn prepare(source: &LuaSource) -> Result<Brain, BrainError> {
    brains().engine().prepare("a", &source.component()?, &Limits::default())
}

/// The message with which a source is refused.
#[track_caller]
pub fn refusal(source: &LuaSource) -> String {
    prepare(source).map(drop).unwrap_err().to_string()
}

/// The brain in `a.lua`.
#[track_caller]
pub fn lua(text: &str) -> Brain {
    prepare(&LuaSource::new("a.lua", text)).unwrap_or_else(|error| panic!("{error}"))
}

/// A brain that runs `body`, from line 3, for each mob on every tick. `top` is its first line.
pub fn with_hook(top: &str, body: &str) -> String {
    format!(
        "{top}\nlocal function hook(mob)\n{body}\nend\n\
         return {{ name = 'a', data = {{}}, keys = {{ said = 'text' }}, hooks = {{ hook = hook }} }}"
    )
}

pub fn empty_host() -> Host {
    let content = Content::standard();
    let terrain = Terrain::flat(&content, IVec3::new(64, 4, 64)).unwrap();
    Host::new(content, terrain, HostConfig::default())
}

/// A host with so many zombies that have this brain. Each has its number, from 0, in the key `number`.
pub fn crowd(brain: &Brain, mobs: i64) -> Host {
    let mut host = empty_host();
    for mob in 0..mobs {
        let at = DVec3::new((mob % 30 * 2 + 1) as f64, 1.0, (mob / 30 * 2 + 1) as f64);
        let mut spawn = Spawn::new("zombie", at).with_brain(brain);
        spawn.blackboard.push(("number".to_owned(), Value::Integer(mob)));
        host.spawn(spawn).unwrap();
    }
    host
}

/// A host after a trip through a save file, with this build of its brain.
#[track_caller]
pub fn resumed_with(host: &Host, brain: &Brain) -> Host {
    let save = Save::from_bytes(&host.save().to_bytes()).unwrap();
    Host::resume(save, std::slice::from_ref(brain)).unwrap()
}

/// Runs so many ticks, and returns the message of each fault.
pub fn faults(host: &mut Host, ticks: u32) -> Vec<String> {
    let events = (0..ticks).flat_map(|_| {
        host.tick();
        Vec::from_iter(host.drain_events())
    });
    let message =
        |kind| if let EventKind::Fault { message, .. } = kind { Some(message.to_string()) } else { None };
    events.filter_map(|event| message(event.kind)).collect()
}

/// Runs so many ticks with no fault, and returns each mob's key `said`.
#[track_caller]
pub fn said_after(host: &mut Host, ticks: u32) -> Vec<String> {
    assert_eq!(faults(host, ticks), [""; 0]);
    let text = |value| if let Some(Value::Text(text)) = value { text } else { String::new() };
    host.entities().map(|mob| text(mob.get("said"))).collect()
}

#[track_caller]
pub fn assert_has(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "{word:?} is not in:\n{text:.2000}");
    }
}

/// Asserts that `body` is a fault of the one mob of three that runs it, with these words in the message.
#[track_caller]
pub fn assert_fault(top: &str, body: &str, words: &[&str]) {
    let body = format!("if mob:get('number') == 1 then {body} end mob:set('said', 'done')");
    let mut host = crowd(&lua(&with_hook(top, &body)), 3);
    let faults = faults(&mut host, 1);
    assert_eq!(faults.len(), 1, "{body}: {faults:?}");
    assert_has(&faults[0], words);
    assert_eq!(said_after(&mut host, 1), ["done", "", "done"]);
}
