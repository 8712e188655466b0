//! A closed pen for the misbehaving brain, and a meadow out of its reach where stock brains go about their business.

use mobwright::world::{Content, Terrain};
use mobwright::{
    Brain, Command, DVec3, Event, Host, HostConfig, IVec3, Outcome, Reason, Spawn, Value, ValueType, Verbs,
};
use mobwright_tests::brain;

/// Its size, with its walls and roof. It starts at the origin.
pub const PEN: IVec3 = IVec3::new(32, 7, 32);
/// Where the meadow starts along x: further from the pen than any brain can sense, shoot or claim.
pub const MEADOW: i32 = 112;
pub const LANDMARKS: &[([i32; 3], &str)] = &[
    ([4, 1, 4], "chest"),
    ([6, 1, 4], "red_bed[part=head]"),
    ([4, 1, 7], "wheat[age=7]"),
    ([9, 1, 6], "oak_door"),
    ([7, 0, 9], "water"),
    ([12, 0, 12], "lava"),
    ([3, 1, 10], "ladder"),
];

/// The game's side: a fact that carries each mob's script, and one verb of each sort.
pub fn verbs() -> Verbs<()> {
    let mut verbs = Verbs::new();
    verbs.fact("script", ValueType::Bytes);
    verbs.sensor("smell", ValueType::Number, |(), _| Some(Value::Number(1.0)));
    verbs.action(
        "dig",
        |(), call| if call.steps() < 3 { Outcome::Running } else { Outcome::Failed(Reason::Blocked) },
    );
    verbs
}

pub fn stock_brains() -> [Brain; 3] {
    ["zombie", "villager", "skeleton"].map(brain)
}

fn fill(host: &mut Host, from: [i32; 3], to: [i32; 3], block: &str) {
    let items =
        if block == "chest" { vec!["bread".to_owned(), "iron_helmet".to_owned()] } else { Vec::new() };
    host.apply(Command::Fill { from: from.into(), to: to.into(), block: block.to_owned(), items }).unwrap();
}

/// The world at night, with nobody in the pen but a player and an armour stand.
pub fn world() -> Host {
    let (content, mut config) = (Content::standard(), HostConfig::default());
    config.time_of_day = 13_000;
    let terrain = Terrain::flat(&content, PEN.with_x(MEADOW + PEN.x)).unwrap();
    let mut host = Host::new(content, terrain, config);
    host.register(&verbs()).unwrap();
    fill(&mut host, [0, 1, 0], (PEN - 1).into(), "stone");
    fill(&mut host, [1, 1, 1], (PEN - 2).into(), "air");
    // Walls to find a way round, in both.
    for x in [0, MEADOW] {
        fill(&mut host, [x + 16, 1, 4], [x + 16, 3, 31], "stone");
        fill(&mut host, [x + 22, 1, 0], [x + 22, 3, 27], "stone");
        LANDMARKS
            .iter()
            .for_each(|&([dx, y, z], block)| fill(&mut host, [x + dx, y, z], [x + dx, y, z], block));
    }

    let [zombie, villager, skeleton] = stock_brains();
    for (name, kind, x, z, brain) in [
        ("ok-prey", "player", MEADOW + 19, 14, None),
        ("ok-hunter", "zombie", MEADOW + 13, 14, Some(&zombie)),
        ("ok-stalker", "zombie", MEADOW + 26, 18, Some(&zombie)),
        ("ok-archer", "skeleton", MEADOW + 19, 22, Some(&skeleton)),
        ("ok-sleeper", "villager", MEADOW + 28, 3, Some(&villager)),
        ("victim", "player", 6, 6, None),
        ("stand", "armor_stand", 5, 8, None),
    ] {
        let mut spawn = Spawn::new(kind, DVec3::new(f64::from(x) + 0.5, 1.0, f64::from(z) + 0.5)).named(name);
        (spawn.brain, spawn.health, spawn.mainhand) = (brain.cloned(), Some(500.0), Some("bow".to_owned()));
        host.spawn(spawn).unwrap();
    }
    host
}

/// Moves the prey about, so that its hunters keep asking for paths.
pub fn move_prey(host: &mut Host) {
    if host.now().is_multiple_of(8) {
        let to = DVec3::new(f64::from(MEADOW) + 19.5, 1.0, 10.5 + (host.now() % 24) as f64 / 2.0);
        host.apply(Command::Teleport { who: host.find("ok-prey").unwrap(), to }).unwrap();
    }
}

/// What became of the meadow in one tick: its events, and each body's place and health.
pub type Moment = (Vec<Event>, Vec<(DVec3, f64)>);

pub fn meadow(host: &Host, events: &[Event]) -> Moment {
    let is_healthy = |name: &str| name.starts_with("ok-");
    let events = events.iter().filter(|event| event.kind.mob().is_some_and(|mob| is_healthy(&mob.name)));
    let bodies = host.entities().take_while(|body| is_healthy(body.name()));
    (events.cloned().collect(), bodies.map(|body| (body.position(), body.health())).collect())
}
