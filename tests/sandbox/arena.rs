//! A flat world in which one mob misbehaves while others are watched.

use mobwright::world::{Content, Terrain};
use mobwright::{
    Brain, BrainStats, Command, DVec3, EntityId, EntityView, Host, HostConfig, IVec3, Spawn, Value, Who,
};
use mobwright_tests::assemble::load;
use serde_json::Value as Json;

/// When the mob `bad` is told its trick: the text in its key `trick`, which picks how its brain misbehaves.
/// A fault then holds it back until [`END`].
pub const TRICK_TICK: u64 = 10;
pub const END: u64 = 30;

/// Two mobs of the brain under test, on either side of `bad` in its batch, and a zombie with its prey.
const BYSTANDERS: [&str; 4] = ["before", "after", "zombie", "player"];

pub struct Arena {
    pub host: Host,
    pub events: Vec<Json>,
}

impl Arena {
    pub fn empty() -> Self {
        let content = Content::standard();
        let terrain = Terrain::flat(&content, IVec3::new(128, 8, 128)).unwrap();
        Self { host: Host::new(content, terrain, HostConfig::default()), events: Vec::new() }
    }

    /// The bystanders and, if wanted, `bad` with a cow for its `victim`.
    fn with_bystanders(brain: &Brain, with_bad: bool) -> Self {
        let mut arena = Self::empty();
        arena.spawn("before", "zombie", (30.5, 10.5), Some(brain));
        if with_bad {
            arena.spawn("bad", "zombie", (8.5, 4.5), Some(brain));
            let victim = arena.spawn("victim", "cow", (10.5, 4.5), None);
            arena.set("bad", "victim", Value::Entity(victim));
        }
        arena.spawn("after", "zombie", (50.5, 10.5), Some(brain));
        arena.spawn("zombie", "zombie", (110.5, 10.5), Some(&mobwright_tests::brain("zombie")));
        arena.spawn("player", "player", (114.5, 10.5), None);
        arena
    }

    /// Runs to [`TRICK_TICK`], and tells `bad` its trick.
    pub fn told(brain: &Brain, trick: &str) -> Self {
        let mut arena = Self::with_bystanders(brain, true);
        arena.until(TRICK_TICK).tell("bad", trick);
        arena
    }

    /// Plays a trick to the end, and checks that it made no difference to the bystanders.
    #[track_caller]
    pub fn played(brain: &Brain, trick: &str) -> Self {
        let mut arena = Self::told(brain, trick);
        arena.until(END).assert_bystanders_as_with(brain);
        arena
    }

    /// Asserts that the bystanders did just what they do under `brain` when `bad` is not there.
    #[track_caller]
    pub fn assert_bystanders_as_with(&self, brain: &Brain) {
        let mut alone = Self::with_bystanders(brain, false);
        alone.until(self.host.now());
        for name in BYSTANDERS {
            assert!(!alone.story(name).0.is_empty(), "nothing happens to `{name}`");
            assert_eq!(self.story(name), alone.story(name), "`{name}` was disturbed");
        }
    }

    /// Mobs named by number from 0, four blocks apart.
    pub fn crowd(brain: &Brain, count: usize) -> Self {
        let mut arena = Self::empty();
        for index in 0..count {
            let at = ((index % 30) as f64 * 4.0 + 4.5, (index / 30) as f64 * 4.0 + 4.5);
            arena.spawn(&index.to_string(), "zombie", at, Some(brain));
        }
        arena
    }

    pub fn spawn(&mut self, name: &str, kind: &str, (x, z): (f64, f64), brain: Option<&Brain>) -> EntityId {
        let mut spawn = Spawn::new(kind, DVec3::new(x, 1.0, z)).named(name);
        (spawn.brain, spawn.health) = (brain.cloned(), Some(10_000.0));
        self.host.spawn(spawn).unwrap()
    }

    #[track_caller]
    pub fn mob(&self, name: &str) -> EntityView<'_> {
        self.host.entity(self.host.find(name).expect("it is alive")).unwrap()
    }

    pub fn set(&mut self, name: &str, key: &str, value: Value) {
        self.host.apply(Command::Set { who: self.mob(name).id(), key: key.to_owned(), value }).unwrap();
    }

    pub fn tell(&mut self, name: &str, trick: &str) {
        self.set(name, "trick", Value::Text(trick.to_owned()));
    }

    /// Tells every mob of a [crowd](Self::crowd) the same trick.
    pub fn tell_all(&mut self, trick: &str) {
        (0..self.host.entities().count()).for_each(|mob| self.tell(&mob.to_string(), trick));
    }

    /// Gives an add-on to one mob in so many, starting with the first.
    pub fn attach(&mut self, add_on: &Brain, one_in: usize) {
        for mob in Vec::from_iter(self.host.entities().step_by(one_in).map(|mob| mob.id())) {
            self.host.attach(Who::Mob(mob), add_on).unwrap();
        }
    }

    /// Runs until `tick` is the next.
    pub fn until(&mut self, tick: u64) -> &mut Self {
        while self.host.now() < tick {
            self.host.tick();
        }
        self.events.extend(self.host.drain_events().map(|event| serde_json::to_value(event).unwrap()));
        self
    }

    /// Runs one tick, and returns the fuel that it cost the brain.
    pub fn fuel_of_a_tick(&mut self, brain: &Brain) -> u64 {
        let before = self.stats(brain).fuel;
        self.until(self.host.now() + 1).stats(brain).fuel - before
    }

    pub fn stats(&self, brain: &Brain) -> BrainStats {
        self.host.stats().brains.get(brain.name()).cloned().unwrap_or_default()
    }

    /// A mob's events, and where they have left it.
    pub fn story(&self, name: &str) -> (Vec<&Json>, DVec3) {
        (self.events.iter().filter(|event| event["mob"] == name).collect(), self.mob(name).position())
    }

    pub fn all(&self, kind: &str) -> Vec<&Json> {
        self.events.iter().filter(|event| event["event"] == kind).collect()
    }

    pub fn ticks(&self, name: &str, kind: &str) -> Vec<u64> {
        let own = self.all(kind).into_iter().filter(|event| event["mob"] == name);
        own.map(|event| event["tick"].as_u64().unwrap()).collect()
    }

    /// Every fault and quarantine, as a line of text.
    pub fn troubles(&self) -> Vec<String> {
        let line = |event: &Json| {
            let (tick, field) = (&event["tick"], |key: &str| event[key].as_str().unwrap_or_default());
            match field("event") {
                "fault" => Some(format!("{tick} {} {}: {}", field("mob"), field("kind"), field("message"))),
                "quarantine" => Some(format!("{tick} quarantine {}", field("brain"))),
                _ => None,
            }
        };
        self.events.iter().filter_map(line).collect()
    }

    #[track_caller]
    pub fn assert_no_trouble(&self) {
        assert_eq!(self.troubles(), [""; 0]);
    }
}

/// Asserts that each trick costs `bad` one fault at once, given as "kind: message", and nobody else anything.
#[track_caller]
pub fn assert_faults(name: &str, tricks: &[(&str, &str)]) {
    let brain = load(name);
    let wrong = tricks.iter().filter_map(|(trick, fault)| {
        let troubles = Arena::played(&brain, trick).troubles();
        (troubles != [format!("{TRICK_TICK} bad {fault}")]).then(|| format!("{name}, {trick}: {troubles:#?}"))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each case is a trick, the callback that plays it, and the cause in its fault.
#[track_caller]
pub fn assert_bad_output(brain: &str, cases: &[(&str, &str, &str)]) {
    let faults: Vec<String> =
        cases.iter().map(|(_, place, cause)| format!("bad_output: in {place}: {cause}")).collect();
    let tricks: Vec<(&str, &str)> =
        cases.iter().zip(&faults).map(|(case, fault)| (case.0, &**fault)).collect();
    assert_faults(brain, &tricks);
}

/// The fault of a callback that loops, under the default limits.
pub fn out_of_fuel(place: &str) -> String {
    format!("fuel: in {place}: it used up its 800000 units of fuel (`fuel_per_mob`)")
}
