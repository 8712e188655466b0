//! A game that moves its own bodies, with the inspector in it: a zombie chases a player who runs in a circle.
//! Its arguments are the folder of brains and the port. It plays until it is stopped.

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use mobwright::world::{Content, Terrain};
use mobwright::{Bodies, BodyReport, DVec3, Engine, EngineConfig, Host, HostConfig, IVec3, Limits, Spawn};
use mobwright_inspector::{DEFAULT_PORT, Inspector, InspectorConfig};

const FRAME: Duration = Duration::from_millis(50);

fn runner_at(tick: u64) -> DVec3 {
    let (sin, cos) = (tick as f64 / 25.0).sin_cos();
    DVec3::new(16.0 + 7.0 * cos, 1.0, 16.0 + 7.0 * sin)
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or("target/brains".into()));
    let content = Content::standard();
    let terrain = Terrain::flat(&content, IVec3::new(32, 8, 32))?;
    let mut config = HostConfig::default();
    config.bodies = Bodies::Game;
    let mut host = Host::new(content, terrain, config);

    let engine = Engine::new(&EngineConfig::default())?;
    let load = |name: &str| -> Result<_, Box<dyn Error>> {
        let path = folder.join(format!("{name}.wasm"));
        let wasm = std::fs::read(&path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        Ok(host.load(&engine, name, &wasm, &Limits::default())?)
    };
    let (zombie, coward) = (load("zombie")?, load("coward")?);
    let middle = DVec3::new(16.0, 1.0, 16.0);
    let runner = host.spawn(Spawn::new("player", runner_at(0)).named("runner"))?;
    let chaser = host.spawn(Spawn::new("zombie", middle).named("chaser").with_brain(&zombie))?;
    let mut body = BodyReport::new(chaser, middle);

    let mut config = InspectorConfig::default();
    config.port = std::env::args().nth(2).map_or(Ok(DEFAULT_PORT), |port| port.parse())?;
    let mut inspector = Inspector::open(config)?;
    inspector.offer(&zombie);
    inspector.offer(&coward);
    println!("The inspector is at {}", inspector.url());

    loop {
        let next_frame = Instant::now() + FRAME;
        // The bodies move in here, so that they pause with the minds.
        for _ in 0..inspector.serve(&mut host) {
            host.report_bodies(&[BodyReport::new(runner, runner_at(host.now())), body])?;
            host.tick();
            host.drain_events().for_each(drop);
            if let Some(intent) = host.move_intents().iter().find(|intent| intent.who == chaser) {
                body.velocity = intent.walk;
                body.position += intent.walk;
            }
        }
        std::thread::sleep(next_frame.saturating_duration_since(Instant::now()));
    }
}
