//! Writes seeded scripts for `unruly.wat`. Most steps are allowed, though they may be absurd, so that a brain gets deep
//! into the host before one goes wrong.

use std::sync::LazyLock;

use mobwright::DVec3;

use super::build::{FACTS, FORMS, GOALS, KEYS, Outline};
use super::dice::Dice;
use super::world::LANDMARKS;
use crate::codes::{self, Codes};

/// The callbacks that are not in a manifest.
const WARM_UP: u32 = -1_i32 as u32;
const DESCRIBE: u32 = -2_i32 as u32;
const MIGRATE: u32 = -3_i32 as u32;

/// How many undeclared keys and cooldowns a script may name: `k0`, `c0` and so on.
pub const LOOSE_NAMES: usize = 24;
/// Where there are 32 KiB of zeros.
const ZEROS: u64 = 0x18000;
const ITEMS: &str = "bread bow arrow iron_sword iron_sword+2 shield iron_helmet no_such_item";

/// In the order of `$import` in `unruly.wat`.
const IMPORTS: &str =
    "get set remove block light can-see ray can-strike nearby inspect is-a find-blocks standing-spot
    backpack equipped container on-ground describe write panicked";
static VERBS: LazyLock<Codes> = LazyLock::new(|| codes::table("verb"));

/// Conditions on a step.
const ONLY_IN_A_BATCH: u32 = 0x100;
const ONLY_ON_A_USED_INSTANCE: u32 = 0x200;
/// Ways to fail. In the allocator, any other number but 0 is returned as a pointer.
const TRAP: u32 = 1;
const LOOP: u32 = 2;

#[derive(Clone, Copy)]
enum Operation {
    Effect,
    Import,
    Answer,
    Fail,
    Recurse,
    GrowMemory,
    GrowTable,
    SpoilResult,
    FailInAllocator,
    FailInPostReturn,
    Work,
}

/// An operation with its arguments.
type Step = (Operation, Vec<u8>);

fn words(operation: Operation, first: u32, second: u32) -> Step {
    (operation, [first, second].map(u32::to_le_bytes).concat())
}

fn encode(callback: u32, (operation, arguments): Step, only_if: u32, times: u32) -> Vec<u8> {
    let head = [callback, operation as u32 | only_if, times, arguments.len() as u32];
    [head.map(u32::to_le_bytes).as_flattened(), &arguments].concat()
}

/// One effect of a reply.
#[derive(Default)]
struct Effect {
    integers: Vec<u64>,
    numbers: Vec<f64>,
    bytes: Vec<u8>,
}

impl Effect {
    /// Starts an effect on the mob whose script this is.
    fn verb(&mut self, name: &str) -> &mut Self {
        self.whole(&[0, VERBS[name].into()])
    }

    fn whole(&mut self, integers: &[u64]) -> &mut Self {
        self.integers.extend(integers);
        self
    }

    fn number(&mut self, number: f64) -> &mut Self {
        self.numbers.push(number);
        self
    }

    fn place(&mut self, place: DVec3) -> &mut Self {
        self.number(place.x).number(place.y).number(place.z)
    }

    fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.bytes.extend(text.as_ref());
        self.whole(&[text.as_ref().len() as u64])
    }

    fn spoil(&mut self, dice: &mut Dice) {
        let (integer, number) = (dice.below(self.integers.len()), dice.below(self.numbers.len().max(1)));
        match dice.below(6) {
            0 => self.integers.truncate(integer.max(1)),
            1 => self.bytes.push(0),
            2 if !self.bytes.is_empty() => self.bytes[0] = 0xff,
            3 | 4 if !self.numbers.is_empty() => self.numbers[number] = dice.wild_number(),
            _ => self.integers[integer] = dice.wild_integer(),
        }
    }

    fn step(&self) -> Step {
        let sizes = [8 * self.integers.len(), 8 * self.numbers.len(), self.bytes.len()];
        let mut arguments = sizes.map(|size| (size as u32).to_le_bytes()).concat();
        self.integers.iter().for_each(|integer| arguments.extend(integer.to_le_bytes()));
        self.numbers.iter().for_each(|number| arguments.extend(number.to_le_bytes()));
        arguments.extend(&self.bytes);
        (Operation::Effect, arguments)
    }
}

pub struct Author<'a> {
    pub dice: &'a mut Dice,
    pub outline: &'a Outline,
    /// Of everybody, the healthy brains' mobs too: handles are no secret.
    pub handles: &'a [u64],
    /// Whether it has written a wide search for blocks, which has an overdraft of its own.
    pub has_searched: bool,
}

impl Author<'_> {
    fn ticks(&mut self) -> u64 {
        self.dice.pick(&[0, 0, 1, 3, 40, u32::MAX.into()])
    }

    fn number(&mut self) -> f64 {
        self.dice.pick(&[0.0, 1.0, 7.5, 64.0, -3.0, f64::MAX, f64::MIN])
    }

    fn effect(&mut self, sort: &str) -> Effect {
        let mut effect = Effect::default();
        let (key, goal) = (self.dice.below(KEYS.len()), self.dice.below(GOALS.len()) as u64);
        let (handle, place, item) = (self.dice.pick(self.handles), self.dice.place(), self.dice.word(ITEMS));
        let (flag, slot, count) =
            (self.dice.below(2) as u64, self.dice.below(6) as u64, self.dice.wild_integer());
        let (ticks, number, blob) =
            (self.ticks(), self.number(), vec![b'x'; self.dice.pick(&[0, 9, 60, 60, 300])]);
        let drawn = self.dice.below(35) as u32;
        let verb = match VERBS.iter().find(|(_, code)| **code == drawn).map(|(name, _)| name.as_str()) {
            _ if sort == "planner" && self.dice.one_in(2) => "offer",
            Some("data") if self.outline.is_add_on => "set",
            Some("state") if !matches!(sort, "start" | "tick") => "cooldown",
            Some("offer") | None => "set",
            Some(verb) => verb,
        };
        // A deed seldom comes to anything unless it is aimed at the right sort of block.
        let aim = [("take", "chest"), ("door", "oak_door"), ("harvest", "wheat")]
            .into_iter()
            .find(|aim| aim.0 == verb);
        let landmark = aim.and_then(|(_, name)| LANDMARKS.iter().find(|(_, block)| block.starts_with(name)));
        let place =
            landmark.filter(|_| self.dice.one_in(2)).map_or(place, |(at, _)| at.map(f64::from).into());
        effect.verb(verb);
        match verb {
            "set" => match (effect.whole(&[key as u64, ticks]), KEYS[key].1) {
                (effect, "bool") => effect.whole(&[flag]),
                (effect, "integer") => effect.whole(&[count]),
                (effect, "number") => effect.number(number),
                (effect, "text") => effect.text(item),
                (effect, "position") => effect.place(place),
                (effect, "entity") => effect.whole(&[handle]),
                (effect, _) => effect.text(blob),
            },
            "remove" => effect.whole(&[key as u64]),
            "cooldown" => effect.text(format!("c{}", self.dice.below(LOOSE_NAMES))).whole(&[ticks]),
            "failure" => effect.whole(&[goal, ticks]),
            // Its data is the script of a migration.
            "data" if self.dice.one_in(2) => effect.text(self.failure(MIGRATE)),
            "data" | "state" => effect.text(blob),
            "offer" => {
                let (urgency, max_commit) = (self.dice.below(4) as u64, self.ticks());
                effect.whole(&[goal, urgency, ticks, max_commit, flag, handle * flag, 1]);
                effect
                    .number(number)
                    .place(place)
                    .text(String::from_utf8_lossy(&self.dice.wild_text()).as_ref())
            }
            "pick" => effect.whole(&[self.dice.pick(&[5, 7]), 2, handle, self.dice.pick(self.handles)]),
            "look_at" | "harvest" | "release" | "teleport" => effect.place(place),
            "crouch" | "shield" | "blast" => effect.whole(&[flag]),
            "equip" => effect.whole(&[slot]).text(item),
            "drop" | "take" => effect.text(item).whole(&[count]).place(place),
            "trade" => effect.whole(&[handle, slot]),
            "door" => effect.place(place).whole(&[flag]),
            "claim" => effect.whole(&[4]).place(place),
            // One value, which is a number.
            "cue" => effect.text("roar").whole(&[1, 2]).number(number),
            "signal" => match (effect.text("alarm"), self.dice.below(3)) {
                (effect, 0) => effect.whole(&[0]).number(number).whole(&[handle, 0]),
                (effect, 1) => effect.whole(&[1, handle, 0, 1]).number(number),
                (effect, _) => effect.whole(&[2, 0, 0]),
            },
            "join" => effect.text(self.dice.pick(&["", "gang", "rabble"])),
            // With its parent's brain, and no keys or parameters.
            "spawn" => effect.text(self.dice.word(FORMS)).text("").place(place).text("gang").whole(&[0, 0]),
            "become" => effect.text(self.dice.word(FORMS)),
            "block" => effect.place(place).text(self.dice.word("air stone lava")),
            "jump" | "despawn" => &mut effect,
            _ => panic!("give the verb `{verb}` its arguments here"),
        };
        effect
    }

    /// A call of one of [`IMPORTS`].
    fn import(&mut self, name: &str, is_spoilt: bool) -> Step {
        let (dice, loose) = (&mut *self.dice, |dice: &mut Dice| format!("k{}", dice.below(LOOSE_NAMES)));
        let (mut small, mut handle) =
            ([0, dice.below(2) as u32, dice.below(2) as u32], dice.pick(self.handles));
        let mut numbers = [dice.place().to_array(), dice.place().to_array()].concat();
        let mut text = match name {
            "get" => dice.word(FACTS).into(),
            "set" | "remove" => loose(dice).into(),
            "nearby" | "is-a" => dice.word("zombie players hostiles").into(),
            "inspect" => dice.word("@position @kind @hurt_by @mainhand").into(),
            "find-blocks" => dice.word("chest air stone oak_door").into(),
            "write" | "panicked" => String::from_utf8_lossy(&dice.wild_text()).into_owned().into_bytes(),
            _ => dice.word(ITEMS).into(),
        };
        if name == "set" {
            // The case of its value: an integer, text, an entity or bytes. And its lifetime.
            (small[1], small[2]) = (dice.pick(&[1, 3, 5, 6]), dice.pick(&[1, 1, 1, 0, 2, u32::MAX]));
            if small[1] % 3 == 0 {
                (handle, numbers[1]) = (ZEROS, f64::from_bits(dice.pick(&[0, 20, 200, 200, 600])));
            }
        }
        match if is_spoilt { dice.below(4) } else { 4 } {
            0 => small[dice.below(3)] = dice.wild_integer() as u32,
            1 => handle = dice.wild_integer(),
            2 => numbers[dice.below(3)] = dice.wild_number(),
            3 => text = dice.wild_text(),
            _ => {}
        }
        self.has_searched |= name == "find-blocks" && numbers[0] > 8.0;
        let index = IMPORTS.split_whitespace().position(|it| it == name).unwrap() as u32;
        let mut arguments = [index, small[0], small[1], small[2]].map(u32::to_le_bytes).concat();
        arguments.extend(handle.to_le_bytes());
        numbers.iter().for_each(|number| arguments.extend(number.to_le_bytes()));
        arguments.extend(text);
        (Operation::Import, arguments)
    }

    fn any_import(&mut self, is_spoilt: bool) -> Step {
        let name = self.dice.word(IMPORTS);
        self.import(name, is_spoilt)
    }

    /// Answers that are allowed.
    fn answers(&mut self, sort: &str) -> Vec<u32> {
        let (dice, Outline { actions, built_in_actions, .. }) = (&mut *self.dice, self.outline);
        match sort {
            "node" => {
                vec![dice.below(actions + 1) as u32, dice.pick(&[0, 1, 50, 1_000_001]), dice.below(4) as u32]
            }
            "tick" => {
                vec![dice.pick(&[0, 0, 0, 1, 16, 17, 26, 32, 42]), dice.below(built_in_actions + 1) as u32]
            }
            "probe" | "while" => vec![dice.below(2) as u32],
            "filter" | "predicate" | "check" => vec![dice.pick(&[0, 1, 1, 1])],
            _ => Vec::new(),
        }
    }

    /// A failure that needs no mob, so that it suits a start or a migration too.
    fn failure(&mut self, callback: u32) -> Vec<u8> {
        let dice = &mut *self.dice;
        let (wild, mut times) = (dice.wild_integer() as u32, 1);
        let step = match dice.below(10) {
            0 => words(Operation::Fail, TRAP, 0),
            1 => words(Operation::Fail, LOOP, 0),
            2 => words(Operation::Recurse, 0, 0),
            3 => {
                times = dice.pick(&[1, 4, u32::MAX]);
                words(
                    dice.pick(&[Operation::GrowMemory, Operation::GrowTable]),
                    dice.pick(&[1, 30, 9000, 30_000, wild]),
                    0,
                )
            }
            4 | 5 => words(Operation::SpoilResult, 4 * dice.below(8) as u32, wild),
            6 => words(Operation::FailInAllocator, dice.pick(&[TRAP, LOOP, wild]), 0),
            7 => words(Operation::FailInPostReturn, dice.pick(&[TRAP, LOOP]), 0),
            8 => words(Operation::Work, dice.pick(&[3000, 12_000, 100_000]), 0),
            _ => words(Operation::Answer, dice.below(3) as u32, wild),
        };
        encode(callback, step, dice.pick(&[0, 0, 0, 0, ONLY_IN_A_BATCH, ONLY_ON_A_USED_INSTANCE]), times)
    }

    /// A failure, a wrong reply, a wrong call or a flood.
    fn mischief(&mut self, callback: u32, sort: &str) -> Vec<u8> {
        let flood = self.dice.pick(&[15, 17, 200, 5000, u32::MAX]);
        match self.dice.below(12) {
            0..4 => self.failure(callback),
            4 | 5 => {
                let mut effect = self.effect(sort);
                effect.spoil(self.dice);
                encode(callback, effect.step(), 0, 1)
            }
            6 => encode(callback, self.any_import(true), 0, 1),
            7 => encode(callback, self.any_import(false), 0, flood),
            8 => encode(callback, self.effect(sort).step(), 0, flood),
            // It uses nearly all the fuel that it can, and only then fails.
            9 => {
                let work = words(Operation::Work, self.dice.pick(&[10_000, 25_000, 110_000]), 0);
                [encode(callback, work, 0, 1), self.failure(callback)].concat()
            }
            10 => encode(callback, self.import("write", false), 0, 40),
            _ => {
                let hoards_keys = self.dice.one_in(2);
                let hoard = (0..LOOSE_NAMES / 2).map(|_| {
                    let name = format!("c{}", self.dice.below(LOOSE_NAMES));
                    let cooldown = Effect::default().verb("cooldown").text(name).whole(&[1000]).step();
                    encode(callback, if hoards_keys { self.import("set", false) } else { cooldown }, 0, 1)
                });
                hoard.collect::<Vec<_>>().concat()
            }
        }
    }

    /// A script for one mob, with mischief at so many callbacks.
    pub fn script(&mut self, mischiefs: usize) -> Vec<u8> {
        let (mut script, callbacks) = (Vec::new(), &self.outline.callbacks);
        for &(callback, sort) in callbacks {
            for (column, answer) in (0..).zip(self.answers(sort)).filter(|(_, answer)| *answer != 0) {
                script.extend(encode(callback, words(Operation::Answer, column, answer), 0, 1));
            }
            for _ in 0..if matches!(sort, "planner" | "hook") { 3 } else { self.dice.below(2) } {
                let step =
                    if self.dice.one_in(3) { self.any_import(false) } else { self.effect(sort).step() };
                script.extend(encode(callback, step, 0, 1));
            }
        }
        for _ in 0..mischiefs {
            let (callback, sort) = self.dice.pick(callbacks);
            script.extend(self.mischief(callback, sort));
        }
        script
    }

    /// A script that goes wrong as an instance starts or describes itself.
    pub fn opening(&mut self) -> Vec<u8> {
        let callback = self.dice.pick(&[WARM_UP, DESCRIBE]);
        if self.dice.one_in(5) {
            encode(callback, self.any_import(false), 0, 1)
        } else {
            self.failure(callback)
        }
    }
}
