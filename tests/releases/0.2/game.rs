//! A game written against what release 0.2 added to the Rust API. The files beside it are what [`play`] gave then.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::time::Duration;

use mobwright::world::{Content, Terrain};
use mobwright::{
    Audience, Brain, Command, DVec3, Engine, EngineConfig, EventKind, Host, HostConfig, IVec3, Limits,
    LuaSource, ParamValue, Power, Rules, Signal, Spawn, Value,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The last was compiled from `stalker.lua`.
const BRAINS: [&str; 5] = ["wolf", "guard", "sheep", "creeper", "stalker"];

pub fn load(folder: &Path) -> Result<Vec<Brain>> {
    let engine = Engine::new(&EngineConfig::default())?;
    let prepare = |name: &str| {
        let wasm = std::fs::read(folder.join(name).with_extension("wasm"))?;
        let brain = engine.prepare(name, &wasm, &Limits::default())?;
        Ok(match name {
            "wolf" => brain.with_params_from_toml(&std::fs::read_to_string(folder.join("wolf.toml"))?)?,
            _ => {
                brain.with_powers([Power::Spawn, Power::Become, Power::Blast, Power::Blocks, Power::Despawn])
            }
        })
    };
    BRAINS.into_iter().map(prepare).collect()
}

pub fn compile_lua(folder: &Path) -> Result<Vec<u8>> {
    Ok(LuaSource::new("stalker.lua", std::fs::read(folder.join("stalker.lua"))?).component()?)
}

/// Plays some ticks by the game's clock, in which no brain may fault, and returns the number of events.
pub fn run(host: &mut Host, ticks: u32) -> Result<usize> {
    let mut count = 0;
    for _ in 0..ticks {
        host.advance(Duration::from_millis(50));
        for event in host.drain_events() {
            count += 1;
            if let EventKind::Fault { .. } = event.kind {
                return Err(format!("{event:?}").into());
            }
        }
    }
    Ok(count)
}

/// What a player could tell of a world, a line for each entity.
pub fn describe(host: &Host) -> Result<String> {
    let fence = host.terrain().block(IVec3::new(-14, 65, -14)).ok_or("no fence")?.state();
    let mut text = format!("tick {}, a day of {}, {fence}\n", host.now(), host.rules().day_length);
    for it in host.entities() {
        write!(text, "{} {} {:?} {}", it.name(), it.kind(), it.position().to_array(), it.health())?;
        write!(text, " {:?} {:?} {:?}", it.brain(), it.goal(), Vec::from_iter(it.actions()))?;
        write!(text, " {:?} {:?}", it.group(), Vec::from_iter(it.powers().map(Power::name)))?;
        for name in ["range", "prey", "route", "pause", "fuse"] {
            it.param(name).map_or(Ok(()), |value| write!(text, " {name}={value}"))?;
        }
        if let Some(Value::Entity(target)) = it.get("target") {
            write!(text, " target={:?}", host.entity(target).map(|it| it.name()))?;
        }
        text.push('\n');
    }
    Ok(text)
}

fn at(x: i32, z: i32) -> DVec3 {
    DVec3::new(f64::from(x) + 0.5, 65.0, f64::from(z) + 0.5)
}

/// Each file's name and bytes.
pub fn play(brains: &[Brain]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let [wolf, guard, sheep, creeper, stalker] = brains else {
        return Err("the brains are not those of `load`".into());
    };
    let mut host = Host::new(Content::standard(), Terrain::unbounded(0..128)?, HostConfig::default());
    let mut rules = Rules::default();
    rules.day_length = 48_000;
    host.set_rules(&rules)?;
    host.start_recording();
    for section in (0..16).map(|index| IVec3::new(index % 4 - 2, 4, index / 4 - 2)) {
        host.apply(Command::LoadSection {
            section,
            palette: vec!["grass_block".into()],
            blocks: vec![0; 256],
        })?;
    }
    let post = IVec3::new(-14, 65, -14);
    host.apply(Command::Fill { from: post, to: post, block: "oak_fence".into(), items: Vec::new() })?;

    let mut spawn = |name: &str, kind: &str, brain: Option<&Brain>, spot: DVec3| {
        let mut spawn = Spawn::new(kind, spot).named(name);
        (spawn.brain, spawn.health) = (brain.cloned(), Some(200.0));
        host.spawn(spawn)
    };
    let alex = spawn("alex", "player", None, at(20, 20))?;
    spawn("stalker", "zombie", Some(stalker), at(8, 20))?;
    spawn("creeper", "creeper", Some(creeper), at(20, 6))?;
    spawn("cow", "cow", None, at(-20, 24))?;
    spawn("leader", "wolf", Some(wolf), at(-20, 6))?;
    spawn("packmate", "wolf", Some(wolf), at(-22, 6))?;
    let flock =
        [spawn("ewe", "sheep", Some(sheep), at(20, -24))?, spawn("ram", "sheep", Some(sheep), at(22, -24))?];
    let sentry = spawn("sentry", "guard", Some(guard), at(-24, -24))?;

    let route = ParamValue::Positions(vec![at(-24, -24), at(-16, -24)]);
    let params = vec![("route".into(), Some(route)), ("pause".into(), Some(ParamValue::Integer(5)))];
    host.apply(Command::SetParams { who: sentry, params })?;
    host.apply(Command::Join { who: sentry, group: Some("watch".into()), brain: None })?;
    for sheep in flock {
        host.apply(Command::Signal(Signal::new("fed", Audience::Entity(sheep)).by(alex)))?;
    }
    run(&mut host, 80)?;
    assert!(host.entities().any(|it| it.kind() == "lamb"), "the sheep did not breed");
    let recording = host.finish_recording().ok_or("no recording")?;

    // The save catches a signal on its way.
    host.apply(Command::Signal(Signal::new("noise", Audience::Entity(sentry)).at(at(-24, -10))))?;
    Ok(vec![
        ("farm.save", host.save().to_bytes()),
        ("farm.txt", describe(&host)?.into_bytes()),
        ("farm.recording", recording.to_bytes()),
        ("sentry.mob", host.export(sentry)?.to_bytes()),
    ])
}
