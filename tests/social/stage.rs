//! A flat world in which mobs take orders. `tests/brains/orders` lists the orders.

use mobwright::world::{Content, Terrain};
use mobwright::*;
use mobwright_tests::{brain, prepare_with, text};
use serde_json::Value as Json;

pub const NOTHING: [&str; 0] = [];

/// A built brain, with all the powers that it declares.
pub fn trusted(name: &str) -> Brain {
    let brain = brain(name);
    brain.with_powers(brain.manifest().powers())
}

/// A trusted deputy with another limit of offspring.
pub fn deputy_with_room_for(offspring: u64) -> Brain {
    let mut limits = Limits::default();
    limits.offspring = offspring;
    let deputy = prepare_with("deputy", "deputy", &limits);
    deputy.with_powers(deputy.manifest().powers())
}

/// The middle of a block of the floor.
pub fn at(x: i32, z: i32) -> DVec3 {
    DVec3::new(f64::from(x) + 0.5, 1.0, f64::from(z) + 0.5)
}

/// Runs a test with the host's bodies, and with those of a game that has every act performed.
pub fn with_either_bodies(test: impl Fn(Stage)) {
    for bodies in [Bodies::Host, Bodies::Game] {
        println!("with the bodies of the {bodies:?}");
        test(Stage::with(bodies));
    }
}

pub struct Stage {
    pub host: Host,
    /// Those of the last [`Self::run`].
    pub events: Vec<Json>,
    verbs: Verbs,
}

impl Stage {
    pub fn new() -> Self {
        Self::with(Bodies::Host)
    }

    pub fn with(bodies: Bodies) -> Self {
        let (content, mut config, mut verbs) = (Content::standard(), HostConfig::default(), Verbs::new());
        (config.bodies, config.time_of_day) = (bodies, 18_000);
        let terrain = Terrain::flat(&content, IVec3::new(128, 12, 64)).unwrap();
        let mut host = Host::new(content, terrain, config);
        host.register(verbs.action("cry", |(), _| Outcome::Running)).unwrap();
        Self { host, events: Vec::new(), verbs }
    }

    pub fn add(&mut self, name: &str, kind: &str, place: DVec3, brain: Option<&Brain>) -> &mut Self {
        let mut spawn = Spawn::new(kind, place).named(name);
        spawn.brain = brain.cloned();
        self.host.spawn(spawn).unwrap();
        self
    }

    pub fn deputy(&mut self, name: &str, place: DVec3) -> &mut Self {
        self.add(name, "zombie", place, Some(&trusted("deputy")))
    }

    /// A tactician with a key switched on, which picks its action. With `nothing` it has none.
    pub fn tactician(&mut self, name: &str, place: DVec3, switch: &str) -> &mut Self {
        self.add(name, "zombie", place, Some(&trusted("tactician"))).set(name, switch, Value::Bool(true))
    }

    #[track_caller]
    pub fn mob(&self, name: &str) -> EntityView<'_> {
        self.host.entity(self.id(name)).unwrap()
    }

    #[track_caller]
    pub fn id(&self, name: &str) -> EntityId {
        self.host.find(name).unwrap_or_else(|| panic!("`{name}` is not alive"))
    }

    #[track_caller]
    pub fn get(&self, name: &str, key: &str) -> Option<Value> {
        self.mob(name).get(key)
    }

    /// An entity, as a key holds it.
    #[track_caller]
    pub fn handle(&self, name: &str) -> Option<Value> {
        Some(Value::Entity(self.id(name)))
    }

    #[track_caller]
    pub fn distance(&self, one: &str, other: &str) -> f64 {
        self.mob(one).position().distance(self.mob(other).position())
    }

    #[track_caller]
    pub fn apply(&mut self, command: Command) -> &mut Self {
        self.host.apply(command).unwrap();
        self
    }

    #[track_caller]
    pub fn set(&mut self, name: &str, key: &str, value: Value) -> &mut Self {
        self.apply(Command::Set { who: self.id(name), key: key.to_owned(), value })
    }

    /// Names whom a mob signals to, reads or follows.
    #[track_caller]
    pub fn point_out(&mut self, name: &str, other: &str) -> &mut Self {
        self.set(name, "other", Value::Entity(self.id(other)))
    }

    /// Sets one of a mob's parameters.
    #[track_caller]
    pub fn tune(&mut self, name: &str, param: &str, value: impl Into<ParamValue>) -> &mut Self {
        self.apply(Command::SetParams {
            who: self.id(name),
            params: vec![(param.to_owned(), Some(value.into()))],
        })
    }

    #[track_caller]
    pub fn put(&mut self, name: &str, to: DVec3) -> &mut Self {
        self.apply(Command::Teleport { who: self.id(name), to })
    }

    #[track_caller]
    pub fn kill(&mut self, name: &str, by: Option<&str>) -> &mut Self {
        self.apply(Command::Damage { who: self.id(name), amount: 1e6, by: by.map(|by| self.id(by)) })
    }

    pub fn fill(&mut self, from: [i32; 3], to: [i32; 3], block: &str) -> &mut Self {
        self.apply(Command::Fill { from: from.into(), to: to.into(), block: block.into(), items: vec![] })
    }

    pub fn block(&self, cell: [i32; 3]) -> &str {
        self.host.terrain().block(cell.into()).unwrap().name()
    }

    #[track_caller]
    pub fn tell(&mut self, name: &str, order: &str) -> &mut Self {
        self.set(name, "order", text(order))
    }

    /// Gives an order, runs a tick, and returns its [deeds](Self::deeds).
    #[track_caller]
    pub fn order(&mut self, name: &str, order: &str) -> Vec<String> {
        self.tell(name, order).run(1).deeds()
    }

    /// What a mob finds by one of the orders that read.
    #[track_caller]
    pub fn ask(&mut self, name: &str, order: &str) -> String {
        assert_eq!(self.order(name, order), NOTHING);
        let Some(Value::Text(seen)) = self.get(name, "seen") else { panic!("`{name}` saw nothing") };
        seen
    }

    /// Runs so many ticks, and performs every act that they leave to the game.
    pub fn run(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.host.tick();
            self.host.serve(&mut self.verbs, &mut ()).unwrap();
            for ActIntent { who, act, .. } in self.host.act_intents().to_vec() {
                self.host.apply(Command::Perform { who, act }).unwrap();
            }
        }
        self.events = self.host.drain_events().map(|event| serde_json::to_value(event).unwrap()).collect();
        self
    }

    /// Goes on from the bytes of a save.
    pub fn reload(&mut self, brains: &[Brain]) -> &mut Self {
        let save = Save::from_bytes(&self.host.save().to_bytes()).unwrap();
        self.host = Host::resume(save, brains).unwrap();
        self
    }

    /// Takes a mob to another stage, through bytes.
    pub fn send(&self, name: &str, other: &mut Self, brains: &[Brain]) -> EntityId {
        let bytes = self.host.export(self.id(name)).unwrap().to_bytes();
        other.host.import(&ExportedMob::from_bytes(&bytes).unwrap(), brains).unwrap()
    }

    pub fn all(&self, event: &str) -> Vec<&Json> {
        self.events.iter().filter(|it| it["event"] == event).collect()
    }

    /// The events other than goals and actions, each with its most telling field, as in `denied blast`.
    pub fn deeds(&self) -> Vec<String> {
        let line = |event: &Json| {
            let name = event["event"].as_str().filter(|it| *it != "goal" && !it.starts_with("action"))?;
            let fields = ["message", "power", "reason", "kind", "block", "name", "mob"];
            Some(format!(
                "{name} {}",
                fields.iter().find_map(|field| event[field].as_str()).unwrap_or_default()
            ))
        };
        self.events.iter().filter_map(line).collect()
    }

    /// The starts and stops of actions, as in `3 start wait` and `23 success wait`.
    pub fn actions(&self) -> Vec<String> {
        let line = |event: &Json| {
            let (action, what) = (event["action"].as_str()?, event["status"].as_str().unwrap_or("start"));
            Some(format!("{} {what} {action}", event["tick"]))
        };
        self.events.iter().filter_map(line).collect()
    }

    /// The name of the last mob that was born.
    #[track_caller]
    pub fn newborn(&self) -> String {
        self.all("spawn").last().expect("a birth")["mob"].as_str().unwrap().to_owned()
    }
}

/// Asserts that all that came of an order was one fault, with these words in it.
#[track_caller]
pub fn assert_fault(deeds: &[String], words: &str) {
    assert!(matches!(deeds, [only] if only.starts_with("fault") && only.contains(words)), "{deeds:#?}");
}
