//! A game written against the Rust API of release 0.1. The files beside it are what [`play`] gave then.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;

use mobwright::world::{Content, Kind, Terrain};
use mobwright::{
    Act, Bodies, BodyReport, Brain, Command, DVec3, Engine, EngineConfig, EntityId, EquipmentReport,
    EquipmentSlot, EventKind, ExportedMob, Host, HostConfig, IVec2, IVec3, Limits, Outcome, Reason, Refused,
    Spawn, Value, ValueType, Verbs, Who,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const BRAINS: [&str; 7] = ["zombie", "playermob", "villager", "forager", "coward_c", "sentry", "shun_light"];
const DRILLS: &str = "idle wander investigate move_to crawl_to flee timed_attack use_item swim look_at use_block \
    pick_up sleep wait";

pub fn load(folder: &Path) -> Result<Vec<Brain>> {
    let engine = Engine::new(&EngineConfig::default())?;
    let prepare = |name: &str| {
        let wasm = std::fs::read(folder.join(name).with_extension("wasm"))?;
        Ok(engine.prepare(name, &wasm, &Limits::default())?)
    };
    BRAINS.into_iter().map(prepare).collect()
}

/// Gives a host the game's verbs, which count the howls.
pub fn teach(host: &mut Host) -> Result<Verbs<u32>> {
    let mut verbs = Verbs::<u32>::new();
    verbs
        .action("howl", |howls, call| {
            *howls += u32::from(call.steps() == 0 && call.number("volume") == Some(3.0));
            if call.steps() < 4 { Outcome::Running } else { Outcome::Success }
        })
        .sensor("smell", ValueType::Number, |_, _| Some(Value::Number(0.25)))
        .fact("night", ValueType::Bool);
    host.register(&verbs)?;
    Ok(verbs)
}

/// Plays some ticks, in which no brain may fault, and returns the howls.
pub fn run(host: &mut Host, verbs: &mut Verbs<u32>, ticks: u32) -> Result<u32> {
    let mut howls = 0;
    for _ in 0..ticks {
        host.tick();
        host.serve(verbs, &mut howls)?;
        if let Some(fault) = host.drain_events().find(|event| matches!(event.kind, EventKind::Fault { .. })) {
            return Err(format!("{fault:?}").into());
        }
    }
    Ok(howls)
}

/// What a player could tell of a world, a line for each entity.
pub fn describe(host: &Host) -> Result<String> {
    let door = host.terrain().block(IVec3::new(20, 1, 20)).ok_or("no door")?.state();
    let chest = host.terrain().container(IVec3::new(22, 1, 4));
    let mut text = format!(
        "tick {}, time {}, seed {}, {door}, {chest:?}\n",
        host.now(),
        host.time_of_day(),
        host.seed()
    );
    for it in host.entities() {
        let (add_ons, actions): (Vec<_>, Vec<_>) = (it.add_ons().collect(), it.actions().collect());
        write!(
            text,
            "{} {} {:?} {}/{}",
            it.name(),
            it.kind(),
            it.position().to_array(),
            it.health(),
            it.max_health()
        )?;
        write!(text, " {:?} {add_ons:?} {:?} {actions:?}", it.brain(), it.goal())?;
        write!(text, " {:?} {:?}", it.equipped(EquipmentSlot::Mainhand), it.backpack())?;
        for key in [
            "rounds",
            "scent",
            "post",
            "target",
            "motto",
            "@activity",
            "@cooldown.report",
            "@data",
            "@game.night",
        ] {
            match it.get(key) {
                Some(Value::Bool(flag)) => write!(text, " {key}={flag}")?,
                Some(Value::Integer(whole)) => write!(text, " {key}={whole}")?,
                Some(Value::Number(number)) => write!(text, " {key}={number}")?,
                Some(Value::Text(words)) => write!(text, " {key}={words}")?,
                Some(Value::Position(at)) => write!(text, " {key}={:?}", at.to_array())?,
                Some(Value::Entity(id)) => write!(text, " {key}={:?}", host.entity(id).map(|it| it.name()))?,
                Some(Value::Bytes(bytes)) => write!(text, " {key}={bytes:?}")?,
                None => {}
            }
        }
        text.push('\n');
    }
    Ok(text)
}

/// Each file's name and bytes.
pub fn play(brains: &[Brain]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let mut files = camp(brains)?;
    files.push(("own-bodies.recording", own_bodies(&brains[0])?));
    Ok(files)
}

fn at(x: i32, z: i32) -> DVec3 {
    DVec3::new(f64::from(x) + 0.5, 1.0, f64::from(z) + 0.5)
}

fn place(host: &mut Host, x: i32, z: i32, block: &str, items: &[&str]) -> Result<()> {
    let (cell, items) = (IVec3::new(x, 1, z), items.iter().map(|&item| item.to_owned()).collect());
    Ok(host.apply(Command::Fill { from: cell, to: cell, block: block.into(), items })?)
}

fn camp(brains: &[Brain]) -> Result<Vec<(&'static str, Vec<u8>)>> {
    let [zombie, playermob, villager, forager, coward, sentry, shun_light] = brains else {
        return Err("the brains are not those of `load`".into());
    };
    let mut content = Content::standard();
    content.add_kind(Kind::new("wolf", 0.6, 0.85).health(8.0).tag("animals"))?;
    let terrain = Terrain::flat(&content, IVec3::new(48, 8, 48))?;
    let mut config = HostConfig::default();
    config.seed = 7;
    let mut host = Host::new(content, terrain, config);

    host.start_recording();
    let mut verbs = teach(&mut host)?;
    place(&mut host, 20, 20, "oak_door[facing=east,half=lower]", &[])?;
    place(&mut host, 22, 4, "chest", &["bread", "iron_sword+2"])?;
    place(&mut host, 44, 44, "red_bed", &[])?;
    let player = host.spawn(Spawn::new("player", at(4, 4)).named("alex"))?;
    let hunter = host.spawn(Spawn::new("zombie", at(4, 22)).named("hunter").with_brain(zombie))?;
    host.spawn(Spawn::new("wolf", at(6, 6)).named("watcher").with_brain(sentry))?;
    let mut wolf = Spawn::new("wolf", at(30, 4)).named("wolf").with_brain(sentry);
    (wolf.health, wolf.mainhand, wolf.armor) =
        (Some(30.0), Some("iron_sword+2".into()), vec!["iron_helmet".into()]);
    wolf.blackboard.push(("post".into(), Value::Position(at(30, 8))));
    let wolf = host.spawn(wolf)?;
    for command in [
        Command::SetFact { who: None, name: "night".into(), value: Some(Value::Bool(true)) },
        Command::Set { who: wolf, key: "motto".into(), value: Value::Text("à l'affût".into()) },
        Command::SetBackpack { who: wolf, stacks: vec![("arrow".into(), 16)] },
        Command::Damage { who: wolf, amount: 5.0, by: Some(player) },
        Command::Teleport { who: player, to: at(5, 4) },
        Command::Walk { who: player, to: at(4, 10) },
        Command::Drop { item: "carrot".into(), count: 3, at: at(14, 44) },
        Command::SetTime { time: 13_000 },
        Command::SetThinking { who: hunter, every: 2 },
        Command::SetAi { who: hunter, on: true },
        Command::Ignite { who: hunter },
    ] {
        host.apply(command)?;
    }
    host.attach(Who::Mob(hunter), shun_light)?;
    assert!(run(&mut host, &mut verbs, 20)? > 0, "the wolf did not howl");
    host.detach(Who::AddOn("shun_light".into()), "shun_light")?;
    host.swap(Who::Brain("zombie".into()), &zombie.with_add_ons([shun_light])?)?;
    let exported = host.export(wolf)?.to_bytes();
    let twin = host.import(&ExportedMob::from_bytes(&exported)?.named("twin").moved_to(at(34, 4)), brains)?;
    run(&mut host, &mut verbs, 10)?;
    host.apply(Command::Despawn { who: twin })?;
    let recording = host.finish_recording().ok_or("no recording")?;

    for (brain, kind, spot) in [
        (villager, "villager", at(42, 42)),
        (playermob, "playermob", at(4, 32)),
        (forager, "villager", at(20, 44)),
        (coward, "zombie", at(10, 12)),
    ] {
        let mut spawn = Spawn::new(kind, spot).named(brain.name()).with_brain(brain);
        (spawn.mainhand, spawn.backpack) = (Some("bow".into()), vec!["arrow".into(); 8]);
        host.spawn(spawn)?;
    }
    run(&mut host, &mut verbs, 24)?;
    // The save catches one of each built-in action under way.
    for (row, drill) in (12..).zip(DRILLS.split(' ')) {
        let mut spawn = Spawn::new("wolf", at(40, row)).named(drill).with_brain(sentry);
        spawn.blackboard =
            vec![(drill.into(), Value::Bool(true)), ("post".into(), Value::Position(at(44, row)))];
        host.spawn(spawn)?;
    }
    run(&mut host, &mut verbs, 1)?;
    Ok(vec![
        ("camp.save", host.save().to_bytes()),
        ("camp.txt", describe(&host)?.into_bytes()),
        ("camp.recording", recording.to_bytes()),
        ("wolf.mob", exported),
    ])
}

/// Moves the bodies itself, on terrain that it streams in.
fn own_bodies(zombie: &Brain) -> Result<Vec<u8>> {
    let mut config = HostConfig::default();
    config.bodies = Bodies::Game;
    let mut host = Host::new(Content::standard(), Terrain::unbounded(0..16)?, config);
    host.start_recording();
    for chunk in [IVec2::ZERO, IVec2::X] {
        host.apply(Command::LoadChunk { chunk, palette: vec!["stone".into()], blocks: vec![0; 256] })?;
    }
    host.apply(Command::UnloadChunk { chunk: IVec2::X })?;
    let player: EntityId = host.spawn(Spawn::new("player", at(8, 4)))?;
    let who = host.spawn(Spawn::new("zombie", at(4, 4)).with_brain(zombie))?;
    host.report_equipment(&[EquipmentReport::new(who, EquipmentSlot::Mainhand, Some("wooden_sword"))])?;

    let mut body = BodyReport::new(who, at(4, 4));
    for _ in 0..80 {
        host.report_bodies(&[body])?;
        host.tick();
        body.position += host.move_intents().iter().map(|intent| intent.walk).sum::<DVec3>();
        for intent in host.act_intents().to_vec() {
            assert!(matches!(intent.act, Act::Attack { target, .. } if target == player));
            host.apply(Command::Perform { who, act: intent.act })?;
        }
    }
    host.apply(Command::Refuse { who, what: Refused::Move, reason: Reason::Stuck })?;
    assert!(host.entity(player).is_some_and(|it| it.health() < it.max_health()), "the zombie did not strike");
    Ok(host.finish_recording().ok_or("no recording")?.to_bytes())
}
