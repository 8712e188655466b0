//! Makes a component of `unruly.wat` with a seeded manifest, which has every sort of callback.

use std::fmt::Write;

use mobwright_tests::assemble::{WIT, encode};

use super::dice::Dice;

const UNRULY: &str = include_str!("../../brains/wat/unruly.wat");
/// Where `unruly.wat` looks for the script that it plays as it starts.
const OPENING: usize = 0x400;
/// Where it looks for its manifest.
const MANIFEST: usize = 0x2000;

/// The declared keys, with their types.
pub const KEYS: [(&str, &str); 9] = [
    ("flag", "bool"),
    ("count", "integer"),
    ("amount", "number"),
    ("note", "text"),
    ("spot", "position"),
    ("other", "entity"),
    ("load", "bytes"),
    ("target", "entity"),
    ("destination", "position"),
];
pub const GOALS: [&str; 3] = ["first", "second", "third"];
/// The kinds that it may spawn or become.
pub const FORMS: &str = "creeper spider iron_golem bat";
pub const FACTS: &str = "@position @health @mainhand @light @hurt_by @target.position @target.kind @target.in_sight
    @prediction @random @data @goal @action @feedback @activity @door_ahead @travelling_to @cooldown.c0 @penalty.first
    @written.note note load other spot";

/// Each type of action with the properties that it may have: a range of numbers, `ticks`, or a choice of words.
const ACTIONS: [&str; 15] = [
    "idle",
    "wait duration=ticks",
    "wander speed=0.01..3 radius=1..64 duration=ticks around=spot|other",
    "investigate speed=0.01..3 max_age=ticks look_for=ticks stuck_after=ticks",
    "move_to speed=0.01..3 arrive_within=0..64 repath_every=ticks stuck_after=ticks to=spot|other|target",
    "crawl_to speed=0.01..3 repath_every=ticks to=spot|other",
    "flee speed=0.01..3 distance=1..128 from=spot|other",
    "timed_attack windup=ticks reach=0..5 cooldown=ticks",
    "use_item duration=ticks item=note",
    "use_item! min_charge=1..1 release_when=flag",
    "swim speed=0.01..3 radius=1..32",
    "look_at duration=ticks at=spot|other",
    "use_block speed=0.01..3 duration=ticks at=spot",
    "pick_up at=spot item=note",
    "sleep at=spot",
];
const SENSORS: [&str; 6] = [
    "nearest_entity! key=other kind=players|zombie range=0..64",
    "entity_count! key=count kind=hostiles range=0..64",
    "nearest_block! key=spot block=chest|oak_door|stone range=0..48",
    "nearest_hazard! key=spot range=0..48",
    "hurt_by! key=other memory=ticks",
    "game! key=amount verb=smell",
];
const CONDITIONS: [&str; 5] = [
    "test=goal goal=first|second",
    "test=has key=spot|other|@prediction",
    "test=is_true key=flag|@on_ground",
    "test=target_within limit=0..1000000000",
    "test=health_at_most limit=0..1",
];

enum Value {
    Flag(bool),
    Number(f64),
    Text(Vec<u8>),
}

struct Item {
    section: &'static str,
    name: String,
    properties: Vec<(String, Value)>,
}

/// What a script must know of a manifest.
#[derive(Default)]
pub struct Outline {
    /// Each callback's number, and its sort, such as `probe`.
    pub callbacks: Vec<(u32, &'static str)>,
    /// How many actions there are. The built-in ones come first.
    pub actions: usize,
    pub built_in_actions: usize,
    pub is_add_on: bool,
}

struct Writer<'a> {
    dice: &'a mut Dice,
    items: Vec<Item>,
    outline: Outline,
}

impl Writer<'_> {
    fn item(&mut self, section: &'static str, name: impl Into<String>) -> &mut Self {
        self.items.push(Item { section, name: name.into(), properties: Vec::new() });
        self
    }

    fn with(&mut self, key: &str, value: Value) -> &mut Self {
        self.items.last_mut().unwrap().properties.push((key.to_owned(), value));
        self
    }

    fn text(&mut self, key: &str, text: &str) -> &mut Self {
        self.with(key, Value::Text(text.into()))
    }

    /// Gives it properties as in [`ACTIONS`]: all of them, or else most.
    fn choose(&mut self, properties: &str, takes_all: bool) -> &mut Self {
        for (key, choices) in properties.split_whitespace().filter_map(|it| it.split_once('=')) {
            let value = match (choices, choices.split_once("..")) {
                (_, Some((low, high))) => {
                    Value::Number(self.dice.between(low.parse().unwrap(), high.parse().unwrap()))
                }
                ("ticks", _) => Value::Number(self.dice.ticks().into()),
                ("bool", _) => Value::Flag(self.dice.one_in(2)),
                _ => Value::Text(self.dice.pick(&Vec::from_iter(choices.split('|'))).into()),
            };
            if takes_all || !self.dice.one_in(4) {
                self.with(key, value);
            }
        }
        self
    }

    /// A type with `!` needs all its properties.
    fn typed(&mut self, choices: &[&str]) -> &mut Self {
        let choice = self.dice.pick(choices);
        let name = choice.split(' ').next().unwrap();
        self.text("type", name.trim_end_matches('!')).choose(choice, name.ends_with('!'))
    }

    fn callback(&mut self, prefix: &str, sort: &'static str) -> &mut Self {
        let columns = match sort {
            "node" => 3,
            "tick" => 2,
            "probe" | "filter" | "predicate" | "check" | "while" => 1,
            _ => 0,
        };
        let (number, fact) = (self.outline.callbacks.len() as u32 * 4 + columns, self.dice.word(FACTS));
        self.outline.callbacks.push((number, sort));
        self.with(&format!("{prefix}callback"), Value::Number(number.into()));
        self.text(&format!("{prefix}reads"), "@game.script").text(&format!("{prefix}reads"), fact)
    }

    fn action(&mut self) -> &mut Self {
        self.outline.actions += 1;
        self.item("action", format!("action{}", self.outline.actions - 1));
        self.choose("category=normal|normal|locked|emergency rest=ticks", false)
    }

    fn custom_action(&mut self) -> &mut Self {
        self.action().text("type", "custom").choose("every=ticks", false);
        self.callback("start_", "start").callback("tick_", "tick").callback("stop_", "stop")
    }

    fn listed(&mut self) -> &mut Self {
        self.choose("try_every=ticks", false).callback("check_", "check").callback("while_", "while")
    }

    /// Adds a node and all below it, and returns its index. Only the actions in no list are proposed.
    fn node(&mut self, depth: usize, unlisted: usize) -> usize {
        let (index, at) = (self.items.iter().filter(|item| item.section == "node").count(), self.items.len());
        let kind = match depth {
            0 => "selector",
            1 | 2 => self.dice.word("selector fallback steps condition predicate custom action"),
            _ => self.dice.word("custom action"),
        };
        self.item("node", format!("node{index}"))
            .text("type", if kind == "predicate" { "condition" } else { kind });
        let (action, condition) =
            (format!("action{}", self.dice.below(unlisted)), self.dice.pick(&CONDITIONS));
        match kind {
            "custom" => self.callback("", "node"),
            "action" => self.text("action", &action),
            "predicate" => self.text("test", "predicate").callback("", "predicate"),
            "condition" => self.choose(condition, true).choose("negate=bool", false),
            _ => self,
        };
        let children = match kind {
            "custom" | "action" => 0,
            "predicate" | "condition" => 1,
            _ => 2,
        };
        for _ in 0..children {
            let child = self.node(depth + 1, unlisted);
            self.items[at].properties.push(("child".to_owned(), Value::Number(child as f64)));
        }
        index
    }

    fn manifest(&mut self) {
        self.item("fact", "script").text("type", "bytes");
        KEYS.iter().for_each(|(name, holds)| _ = self.item("key", *name).text("type", holds));
        GOALS.iter().for_each(|name| _ = self.item("goal", *name).choose("passive=bool", false));
        self.item("planner", "").callback("", "planner");
        if self.outline.is_add_on {
            self.item("extends", "zombie");
        } else {
            self.choose(
                "replan_cooldown=ticks penalty=0..1000000000 penalty_fade=ticks critical_health=0..1",
                false,
            );
            self.item("movement", "").choose("opens_doors=bool crawls=bool swims=bool climbs=bool", false);
            self.choose("water_cost=0..1000 door_cost=0..1000 jump_cost=0..1000 hazard_cost=0..1000", false);
            self.item("data", "diary");
            self.item("sensor", "").typed(&["target! kind=players|hostiles range=0..64 needs_sight=bool"]);
        }
        self.item("sensor", "").typed(&SENSORS).choose("every=ticks", false);
        self.item("sensor", "own_sensor")
            .text("type", "custom")
            .callback("", "sensor")
            .choose("every=ticks", false);
        self.item("probe", "own_probe").callback("", "probe");
        self.item("signal", "alarm")
            .choose("sender=other place=spot number=amount memory=ticks wakes=bool", false);
        for power in ["spawn", "become"] {
            self.item("power", power);
            FORMS.split(' ').for_each(|kind| _ = self.text("kind", kind));
        }
        self.item("power", "blocks").text("block", "stone").text("block", "lava");
        ["despawn", "teleport", "blast"].into_iter().for_each(|power| _ = self.item("power", power));
        self.item("hook", "own_hook").callback("", "hook");
        self.item("filter", "own_filter").callback("", "filter");
        self.item("activity", "living").with("core", Value::Flag(true));

        (0..5).for_each(|_| _ = self.action().typed(&ACTIONS));
        self.action().text("type", "game").text("verb", "dig");
        self.outline.built_in_actions = self.outline.actions;
        self.custom_action();
        let unlisted = self.outline.actions;
        self.node(0, unlisted);
        self.custom_action().choose("list=goals|targets flag=move|look|jump|target", true).listed();
        self.action().typed(&ACTIONS).choose("list=goals flag=move|look interruptible=bool", true);
        self.action().typed(&ACTIONS).choose("list=tasks activity=living keeps_running=bool", true).listed();
    }

    /// Makes one property or name wrong.
    fn spoil(&mut self) {
        let Self { dice, items, .. } = self;
        let at = dice.below(items.len());
        let Item { name, properties, .. } = &mut items[at];
        let Some(index) = dice.below(properties.len() + 1).checked_sub(1) else {
            return *name = String::from_utf8_lossy(&dice.wild_text()).into_owned();
        };
        properties[index].1 =
            if dice.one_in(2) { Value::Number(dice.wild_number()) } else { Value::Text(dice.wild_text()) };
    }
}

/// A `description` as the canonical ABI lays it out, from [`MANIFEST`] on.
struct Image(Vec<u8>);

impl Image {
    /// Makes room for a list, and points the field at `field` to it.
    fn list(&mut self, field: usize, count: usize, size: usize) -> usize {
        let at = self.0.len().next_multiple_of(8);
        self.0.resize(at + count * size, 0);
        self.put(field, [MANIFEST + at, count].map(|word| (word as u32).to_le_bytes()).as_flattened());
        at
    }

    fn put(&mut self, at: usize, bytes: &[u8]) {
        self.0[at..at + bytes.len()].copy_from_slice(bytes);
    }

    fn text(&mut self, field: usize, text: &[u8]) {
        let at = self.list(field, text.len(), 1);
        self.put(at, text);
    }

    fn of(items: &[Item]) -> Vec<u8> {
        let mut image = Self(vec![0; 24]);
        image.text(0, b"unruly");
        image.text(8, b"1");
        for (at, item) in (image.list(16, items.len(), 24)..).step_by(24).zip(items) {
            image.text(at, item.section.as_bytes());
            image.text(at + 8, item.name.as_bytes());
            for (at, (key, value)) in
                (image.list(at + 16, item.properties.len(), 40)..).step_by(40).zip(&item.properties)
            {
                image.text(at, key.as_bytes());
                // The case of the variant, and then what it holds.
                match value {
                    Value::Flag(flag) => {
                        image.put(at + 8, [0, u64::from(*flag)].map(u64::to_le_bytes).as_flattened())
                    }
                    Value::Number(number) => {
                        image.put(at + 8, [2, number.to_bits()].map(u64::to_le_bytes).as_flattened())
                    }
                    Value::Text(text) => {
                        image.put(at + 8, &[3]);
                        image.text(at + 16, text);
                    }
                }
            }
        }
        image.0
    }
}

/// A component, and what its scripts must know. `opening` is its script for starting and describing itself.
pub fn build(dice: &mut Dice, is_add_on: bool, is_spoilt: bool, opening: &[u8]) -> (Vec<u8>, Outline) {
    let mut writer = Writer { dice, items: Vec::new(), outline: Outline { is_add_on, ..Outline::default() } };
    writer.manifest();
    if is_spoilt {
        writer.spoil();
    }
    let mut wat = UNRULY.trim_end().strip_suffix(')').unwrap().to_owned();
    let opening = [&(opening.len() as u32).to_le_bytes(), opening].concat();
    for (address, bytes) in [(OPENING, opening), (MANIFEST, Image::of(&writer.items))] {
        write!(wat, "(data (i32.const {address}) \"").unwrap();
        bytes.iter().for_each(|byte| write!(wat, "\\{byte:02x}").unwrap());
        wat.push_str("\")");
    }
    (encode(&(wat + ")"), WIT, "brain"), writer.outline)
}
