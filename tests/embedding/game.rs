//! Worlds for these tests, and a game with the crudest movement that could work.

use mobwright::world::{Content, Terrain};
use mobwright::*;
use mobwright_tests::{brain, brains};

/// A place on the floor.
pub fn at(x: f64, z: f64) -> DVec3 {
    DVec3::new(x, 1.0, z)
}

/// A flat world, 32 blocks square, at midnight.
pub fn field(bodies: Bodies) -> Host {
    let (content, mut config) = (Content::standard(), HostConfig::default());
    (config.bodies, config.time_of_day) = (bodies, 18_000);
    let terrain = Terrain::flat(&content, IVec3::new(32, 8, 32)).unwrap();
    Host::new(content, terrain, config)
}

pub fn fill(host: &mut Host, from: [i32; 3], to: [i32; 3], block: &str) {
    host.apply(Command::Fill { from: from.into(), to: to.into(), block: block.into(), items: vec![] })
        .unwrap();
}

/// A wall across the field at x = 10, with a shut door at `z`.
pub fn wall_with_door(host: &mut Host, z: i32) {
    fill(host, [10, 1, 0], [10, 3, 31], "stone");
    fill(host, [10, 1, z], [10, 1, z], "oak_door[facing=east,half=lower]");
    fill(host, [10, 2, z], [10, 2, z], "oak_door[facing=east,half=upper]");
}

pub fn mob(host: &mut Host, kind: &str, brain_name: &str, place: DVec3) -> EntityId {
    host.spawn(Spawn::new(kind, place).with_brain(&brain(brain_name))).unwrap()
}

pub fn player(host: &mut Host, place: DVec3) -> EntityId {
    let mut spawn = Spawn::new("player", place);
    spawn.health = Some(1000.0);
    host.spawn(spawn).unwrap()
}

pub fn run(host: &mut Host, ticks: u32) -> Vec<Event> {
    (0..ticks).for_each(|_| host.tick());
    host.drain_events().collect()
}

pub fn read(host: &Host, who: EntityId, key: &str) -> Option<Value> {
    host.entity(who).unwrap().get(key)
}

pub fn position(host: &Host, who: EntityId) -> DVec3 {
    host.entity(who).unwrap().position()
}

pub fn has_feedback(events: &[Event], wanted: Reason) -> bool {
    events.iter().any(|event| matches!(event.kind, EventKind::Feedback { reason, .. } if reason == wanted))
}

/// How many melee hits there were.
pub fn blows(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event.kind, EventKind::Damage { cause: Cause::Melee, .. })).count()
}

/// Runs a tick, moves each mob as it asks unless a solid block is there, and returns the acts.
pub fn play_tick(host: &mut Host) -> Vec<ActIntent> {
    host.tick();
    let moved = |intent: &MoveIntent| {
        let from = position(host, intent.who);
        let is_free =
            |to: &DVec3| host.terrain().block(to.floor().as_ivec3()).is_some_and(|it| !it.is_solid());
        let mut report =
            BodyReport::new(intent.who, Some(from + intent.walk.with_y(0.0)).filter(is_free).unwrap_or(from));
        report.velocity = report.position - from;
        report
    };
    let reports: Vec<BodyReport> = host.move_intents().iter().map(moved).collect();
    host.report_bodies(&reports).unwrap();
    host.act_intents().to_vec()
}

#[track_caller]
pub fn assert_replays(host: &mut Host) {
    let recording = Recording::from_bytes(&host.finish_recording().unwrap().to_bytes()).unwrap();
    assert!(recording.ticks() > 0);
    assert_eq!(recording.replay(brains().engine(), &[]).unwrap(), None);
}
