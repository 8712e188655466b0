//! Saves, recordings and exported mobs.
//!
//! Most of a file is content, terrain or brains, where changed bytes would be wasted. So an input whose
//! first byte is odd holds only the end of a body, and follows a fixed head; any other is a whole body.
//! If that byte is 2, the body is of version 1.

use std::sync::LazyLock;

use mobwright::{
    Audience, Command, DVec3, ExportedMob, Host, HostConfig, IVec3, Recording, Save, Signal, Spawn, Value,
    Who,
};
use mobwright_cli::Run;
use mobwright_tests::envelope::{body, end_of, seal};

use crate::{BRAINS, CAST, CONTENT, from_cast, text};

/// Enough for a resumed mob to sense, plan, search and move.
const TICKS: usize = 4;

struct Samples {
    head: Vec<u8>,
    seeds: Vec<Vec<u8>>,
}

impl Samples {
    /// The head is that of the first file, up to the end of `landmark`.
    fn new(files: &[Vec<u8>], landmark: &[u8], whole: &[u8]) -> Self {
        let first = body(&files[0]);
        let head = first[..end_of(landmark, first)].to_vec();
        let tails = files.iter().map(|file| [&[1], &body(file)[end_of(landmark, body(file))..]].concat());
        Self { seeds: tails.chain([[&[0], body(whole)].concat()]).collect(), head }
    }

    fn file(&self, magic: &[u8; 8], input: &[u8]) -> Vec<u8> {
        let (kind, rest) = input.split_first().unwrap_or((&0, &[]));
        let head = if kind % 2 == 1 { &self.head[..] } else { &[] };
        seal(magic, if *kind == 2 { 1 } else { 2 }, &[head, rest].concat())
    }
}

/// The sample scenario's crowd, with so small a search budget that searches are under way in its saves.
fn crowd() -> Run {
    let mut config = HostConfig::default();
    (config.time_of_day, config.search_nodes, config.search_nodes_per_mob) = (18_000, 24, 0);
    let mut run = text::start(text::CROWD).expect("the sample scenario starts");
    *run.host_mut() = Host::new(CONTENT.clone(), run.host().terrain().clone(), config);
    run.host_mut().add_brain(from_cast("tactician")).expect("the offspring's brain suits");
    run.advance().expect("its spawns are good");
    run
}

fn empty_world() -> Host {
    let terrain = mobwright::world::Terrain::flat(&CONTENT, IVec3::new(8, 4, 8)).expect("a small world");
    Host::new(CONTENT.clone(), terrain, HostConfig::default())
}

static SAVES: LazyLock<Samples> = LazyLock::new(|| {
    let mut run = crowd();
    let host = run.host_mut();
    let terrain = postcard::to_stdvec(host.terrain()).expect("a terrain can be stored");
    let mut saves = [2, 9, 23, 45, 110].map(|tick| {
        (host.now()..tick).for_each(|_| host.tick());
        host.save().to_bytes()
    });
    // The head holds the tick, and no signal may have been heard after that.
    saves.reverse();
    Samples::new(&saves, &terrain, &saves[2])
});

pub fn save_seeds() -> Vec<Vec<u8>> {
    SAVES.seeds.clone()
}

pub fn save(input: &[u8]) -> bool {
    let Ok(save) = Save::from_bytes(&SAVES.file(b"MOBWSAVE", input)) else { return false };
    let Ok(mut host) = Host::resume(save, &*CAST) else { return false };
    (0..TICKS).for_each(|_| host.tick());
    for entity in host.entities() {
        let shown = [Some(entity.name()), Some(entity.kind()), entity.goal(), entity.action()];
        assert!(!shown.into_iter().flatten().any(|text| text.contains(char::is_control)), "{shown:?}");
    }
    host.swap(Who::Brain("zombie".to_owned()), from_cast("skeleton")).ok();
    host.tick();
    assert!(host.entities().all(|entity| entity.position().is_finite() && entity.health().is_finite()));
    Save::from_bytes(&host.save().to_bytes()).expect("a host can read its own save");
    true
}

pub fn mob_seeds() -> Vec<Vec<u8>> {
    let mut run = crowd();
    let host = run.host_mut();
    (0..45).for_each(|_| host.tick());
    let export = |id| body(&host.export(id).expect("it is alive").moved_to(DVec3::ONE).to_bytes()).to_vec();
    host.entities().map(|entity| export(entity.id())).collect()
}

pub fn mob(input: &[u8]) -> bool {
    let Ok(mob) = ExportedMob::from_bytes(&seal(b"MOBWXMOB", 1, input)) else { return false };
    let mut host = empty_world();
    let Ok(id) = host.import(&mob, &*CAST) else { return false };
    (0..TICKS).for_each(|_| host.tick());
    if let Ok(again) = host.export(id) {
        ExportedMob::from_bytes(&again.to_bytes()).expect("a host can read its own export");
    }
    Save::from_bytes(&host.save().to_bytes()).expect("a host can read its own save");
    true
}

/// A recording of every kind of input, and the save that it starts from.
fn record(brain: Option<&mobwright::Brain>) -> (Vec<u8>, Vec<u8>) {
    let mut host = empty_world();
    let player = host.spawn(Spawn::new("player", DVec3::new(6.5, 1.0, 6.5))).expect("a spawn");
    let start = host.save().to_bytes();
    host.start_recording();
    let mut spawn = Spawn::new("zombie", DVec3::new(1.5, 1.0, 1.5)).named("z");
    (spawn.brain, spawn.health, spawn.mainhand) = (brain.cloned(), Some(30.0), Some("bow".to_owned()));
    spawn.backpack = vec!["bread".to_owned()];
    spawn.blackboard.extend(brain.map(|_| ("mood".to_owned(), Value::Text("calm".to_owned()))));
    let who = host.spawn(spawn).expect("a spawn");
    let (from, to) = (IVec3::new(3, 1, 0), IVec3::new(3, 2, 4));
    let commands = [
        Command::Fill { from, to, block: "chest[facing=east]".to_owned(), items: vec!["bread".to_owned()] },
        Command::Walk { who: player, to: DVec3::new(0.5, 1.0, 0.5) },
        Command::Set { who, key: "last_seen_pos".to_owned(), value: Value::Position(DVec3::ONE) },
        Command::Damage { who, amount: 2.0, by: Some(player) },
        Command::Teleport { who, to: DVec3::new(5.5, 2.0, 1.5) },
        Command::Ignite { who },
        Command::SetTime { time: 18_000 },
        Command::SetAi { who, on: false },
        Command::Signal(Signal::new("alarm", Audience::Within(8.0)).by(player).about(who).number(2.0)),
        Command::Join { who, group: Some("band".to_owned()), brain: None },
        Command::SetParams { who, params: vec![("range".to_owned(), Some(8.into()))] },
        Command::Despawn { who: player },
    ];
    for (index, command) in commands.into_iter().enumerate() {
        // Those that work on a mind are refused, and so left out, where there is no brain.
        host.apply(command).ok();
        if index % 3 == 2 {
            host.tick();
        }
    }
    for who in [Who::Mob(who), Who::Brain("coward".to_owned())] {
        brain.map(|brain| host.swap(who, brain).expect("a swap"));
    }
    host.tick();
    (host.finish_recording().expect("it was recording").to_bytes(), start)
}

static RECORDINGS: LazyLock<Samples> = LazyLock::new(|| {
    let (recording, start) = record(Some(from_cast("coward")));
    Samples::new(&[recording], &start, &record(None).0)
});

pub fn recording_seeds() -> Vec<Vec<u8>> {
    let first_version = [&[2], body(include_bytes!("../../releases/0.1/own-bodies.recording"))].concat();
    RECORDINGS.seeds.iter().cloned().chain([first_version]).collect()
}

pub fn recording(input: &[u8]) -> bool {
    let Ok(recording) = Recording::from_bytes(&RECORDINGS.file(b"MOBWRCRD", input)) else { return false };
    let outcome = recording.replay(BRAINS.engine(), &[]);
    let shown = match &outcome {
        Ok(difference) => difference.iter().map(|it| format!("{} {}", it.recorded, it.replayed)).collect(),
        Err(refusal) => refusal.to_string(),
    };
    assert!(!shown.contains(char::is_control), "{shown:?}");
    outcome.is_ok_and(|difference| difference.is_none() || recording.other_simulation().is_some())
}
