//! A game in Rust that uses the host's own physics: a zombie goes round a wall and hits a player, and then is
//! given the coward's brain and flees. Its argument is the folder of brains.

use std::error::Error;
use std::path::PathBuf;

use mobwright::world::{Content, Terrain};
use mobwright::{
    Command, DVec3, Engine, EngineConfig, EventKind, Host, HostConfig, IVec3, Limits, Spawn, Who,
};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).unwrap_or("target/brains".into()));
    let content = Content::standard();
    let terrain = Terrain::flat(&content, IVec3::new(48, 8, 48))?;
    let mut host = Host::new(content, terrain, HostConfig::default());
    let (from, to) = (IVec3::new(20, 1, 0), IVec3::new(20, 3, 27));
    host.apply(Command::Fill { from, to, block: "stone".into(), items: Vec::new() })?;

    let engine = Engine::new(&EngineConfig::default())?;
    let load = |name: &str| -> Result<_, Box<dyn Error>> {
        let path = folder.join(format!("{name}.wasm"));
        let wasm = std::fs::read(&path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        Ok(host.load(&engine, name, &wasm, &Limits::default())?)
    };
    let (zombie, coward) = (load("zombie")?, load("coward")?);
    let prey = DVec3::new(26.5, 1.0, 20.5);
    let player = host.spawn(Spawn::new("player", prey))?;
    let mob = host.spawn(Spawn::new("zombie", DVec3::new(14.5, 1.0, 20.5)).with_brain(&zombie))?;
    let position = |host: &Host| host.entity(mob).map(|mob| mob.position()).ok_or("the zombie is gone");

    let (mut has_hit, mut furthest) = (false, 0.0_f64);
    while !has_hit {
        assert!(host.now() < 600, "the zombie never got there");
        host.tick();
        furthest = furthest.max(position(&host)?.z);
        has_hit = host
            .drain_events()
            .any(|it| matches!(it.kind, EventKind::Damage { mob, .. } if mob.id == player));
    }
    assert!(furthest > 28.0, "the zombie did not go round the wall");
    println!("tick {}: the zombie has come round the wall and hit the player", host.now());

    host.swap(Who::Mob(mob), &coward)?;
    (0..120).for_each(|_| host.tick());
    let distance = position(&host)?.distance(prey);
    assert!(distance > 8.0, "the coward did not flee");
    println!("tick {}: with the coward's brain it has fled {distance:.1} blocks", host.now());
    Ok(())
}
