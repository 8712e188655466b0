//! LuaJIT through mlua: a call for each mob, and a call for each batch over FFI arrays.

#![allow(unsafe_code, reason = "LuaJIT's FFI works on raw pointers")]

use std::cell::Cell;
use std::ffi::c_void;
use std::ptr::null_mut;

use anyhow::{Result, anyhow};
use mlua::{FromLuaMulti, Function, IntoLuaMulti, LightUserData, Lua, Table};
use mobwright::stand_in::Question;

use super::{Ask, Contender, Decisions, Offer, REASONS, Round, Zombie};

/// What the script calls `host`.
#[repr(C)]
struct Shared {
    can_strike: unsafe extern "C" fn(*mut c_void, u32, u64) -> bool,
    world: Cell<*mut c_void>,
    offers: Cell<*mut Offer>,
    offered: Cell<u32>,
}

unsafe extern "C" fn can_strike(world: *mut c_void, row: u32, target: u64) -> bool {
    // SAFETY: `Script::lend` points `world` at a question that nothing else uses until the script returns.
    unsafe { &mut *world.cast::<Question>() }.can_strike(row, target)
}

struct Script {
    /// In the order of [`Ask`].
    functions: Vec<Function>,
    offers: Vec<Offer>,
    _lua: Lua,
    shared: Box<Shared>,
}

impl Script {
    fn load(flavour: &str) -> Result<Self> {
        let (world, offers) = (Cell::new(null_mut()), Cell::new(null_mut()));
        let shared = Box::new(Shared { can_strike, world, offers, offered: Cell::new(0) });
        // SAFETY: this only allows the FFI, and the one script is ours.
        let lua = unsafe { Lua::unsafe_new() };
        let load = || {
            let host = LightUserData(std::ptr::from_ref(&*shared).cast_mut().cast());
            let table: Table = lua.load(include_str!("zombie.lua")).call::<Table>(host)?.get(flavour)?;
            ["should_eat", "plan", "follow", "hunt"]
                .iter()
                .map(|&name| table.get(name))
                .collect::<mlua::Result<_>>()
        };
        let functions = load().map_err(|error| anyhow!("zombie.lua: {error}"))?;
        Ok(Self { functions, offers: Vec::new(), _lua: lua, shared })
    }

    /// Lets the script cast rays and offer plans, for as long as `work` runs.
    fn lend(
        &mut self,
        round: &mut Round,
        decisions: &mut Decisions,
        work: impl FnOnce(&Function, &mut Decisions),
    ) {
        let room = REASONS.len() * round.zombies.len();
        if self.offers.len() < room {
            self.offers.resize(room, Offer::default());
        }
        self.shared.world.set(std::ptr::from_mut(round.host).cast());
        self.shared.offers.set(self.offers.as_mut_ptr());
        work(&self.functions[round.ask as usize], decisions);
        decisions.offers.extend_from_slice(&self.offers[..self.shared.offered.take() as usize]);
    }
}

fn call<R: FromLuaMulti>(function: &Function, arguments: impl IntoLuaMulti) -> R {
    function.call(arguments).expect("the script does not fail")
}

/// Handles fit in a double, and -1 stands for none.
impl Zombie {
    fn prey(&self) -> f64 {
        self.target as f64
    }

    fn aim(&self) -> f64 {
        self.goal.map_or(-1.0, f64::from)
    }

    fn sighting(&self) -> f64 {
        self.last_seen.map_or(-1.0, |tick| tick as f64)
    }

    fn wait(&self) -> f64 {
        self.cooldown.into()
    }

    fn apple(&self) -> f64 {
        self.has_apple.into()
    }
}

pub(super) struct EachMob(Script);

impl EachMob {
    pub fn new() -> Result<Self> {
        Script::load("each").map(Self)
    }
}

impl Contender for EachMob {
    fn decide(&mut self, mut round: Round, decisions: &mut Decisions) {
        let (ask, tick, zombies) = (round.ask, round.tick as f64, round.zombies);
        self.0.lend(&mut round, decisions, |function, decisions| {
            for (row, it) in (0_u32..).zip(zombies) {
                let (me, prey, at) = (it.position, it.target_position, f64::from(row));
                match ask {
                    Ask::ShouldEat => {
                        let should: bool =
                            call(function, (it.health, it.max_health, it.has_apple, it.wait()));
                        decisions.choices.push(should.into());
                    }
                    Ask::Plan => call::<()>(
                        function,
                        (
                            at,
                            tick,
                            it.health,
                            it.max_health,
                            it.has_apple,
                            it.wait(),
                            it.prey(),
                            it.sighting(),
                        ),
                    ),
                    Ask::Follow => {
                        let follows: bool = call(function, (it.aim(), it.prey()));
                        decisions.destinations.extend(follows.then_some((row, prey)));
                    }
                    Ask::Hunt => {
                        let arguments = (at, it.prey(), me.x, me.y, me.z, prey.x, prey.y, prey.z, it.wait());
                        decisions.choices.push(call::<f64>(function, arguments) as u32);
                    }
                }
            }
        });
    }
}

pub(super) struct Batched {
    script: Script,
    inputs: Vec<f64>,
}

impl Batched {
    pub fn new() -> Result<Self> {
        Ok(Self { script: Script::load("batched")?, inputs: Vec::new() })
    }

    /// Only what the callback needs is copied.
    fn lay_out<const N: usize>(&mut self, zombies: &[Zombie], arguments: impl Fn(&Zombie) -> [f64; N]) {
        self.inputs.clear();
        self.inputs.extend(zombies.iter().flat_map(arguments));
    }
}

impl Contender for Batched {
    fn decide(&mut self, mut round: Round, decisions: &mut Decisions) {
        let (ask, tick, zombies) = (round.ask, round.tick as f64, round.zombies);
        match ask {
            Ask::ShouldEat => self.lay_out(zombies, |it| [it.health, it.max_health, it.apple(), it.wait()]),
            Ask::Plan => self.lay_out(zombies, |it| {
                [it.health, it.max_health, it.apple(), it.wait(), it.prey(), it.sighting()]
            }),
            Ask::Follow => self.lay_out(zombies, |it| [it.aim(), it.prey()]),
            Ask::Hunt => self.lay_out(zombies, |it| {
                let (me, prey) = (it.position, it.target_position);
                [it.prey(), me.x, me.y, me.z, prey.x, prey.y, prey.z, it.wait()]
            }),
        }
        let inputs = LightUserData(self.inputs.as_mut_ptr().cast());
        self.script.lend(&mut round, decisions, |function, Decisions { choices, destinations, .. }| {
            choices.resize(if ask == Ask::Plan { 0 } else { zombies.len() }, 0);
            call::<()>(
                function,
                (zombies.len() as f64, tick, inputs, LightUserData(choices.as_mut_ptr().cast())),
            );
            if ask == Ask::Follow {
                let following =
                    (0..).zip(zombies).zip(choices.drain(..)).filter(|&(_, follows)| follows == 1);
                destinations.extend(following.map(|((row, zombie), _)| (row, zombie.target_position)));
            }
        });
    }
}
