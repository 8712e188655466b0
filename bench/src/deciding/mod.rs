//! The zombie's decisions, made by each contender for the same mobs at the same moments of a real run.
//!
//! Each starts from plain structs and ends with [`Decisions`], so moving data in and out is counted. The
//! host's own work of fetching those inputs and acting on the decisions is the same for all, and is not.

mod bonsai;
mod columns;
mod lua;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use mobwright::stand_in::{Batch, Question, Reply};
use mobwright::{Command, DVec3};

use crate::report::{Goal, Report, figure, grouped};
use crate::timing::Samples;
use crate::trial::{Trial, WARM_UP_TICKS};
use crate::{Settings, native, workload};

/// The zombie's four callbacks.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Ask {
    ShouldEat,
    Plan,
    Follow,
    Hunt,
}

/// The zombie's goals, its actions as a custom node names them, and the reasons for its plans.
const WANDER: u32 = 0;
const INVESTIGATE: u32 = 1;
const HUNT_TARGET: u32 = 2;
const EAT_TO_HEAL: u32 = 3;
const MELEE: u32 = 3;
const CHASE: u32 = 4;
const REASONS: [&str; 4] =
    ["nothing to do", "saw prey lately", "prey in range", "badly hurt, with a golden apple"];

/// One zombie, as a game would hold it.
#[derive(Clone, Copy, Default)]
struct Zombie {
    position: DVec3,
    health: f64,
    max_health: f64,
    goal: Option<u32>,
    /// 0 for none.
    target: u64,
    target_position: DVec3,
    has_apple: bool,
    /// Of eating, or in a hunt of striking.
    cooldown: u32,
    last_seen: Option<u64>,
}

/// A plan. The Lua declares the same layout.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
struct Offer {
    row: u32,
    goal: u32,
    urgency: u32,
    min_commit: u32,
    max_commit: u32,
    /// Among [`REASONS`].
    reason: u32,
    score: f64,
    target: u64,
}

#[derive(Debug, Default, PartialEq)]
struct Decisions {
    /// For each mob: whether it should eat, or the action that it proposes, or 0.
    choices: Vec<u32>,
    offers: Vec<Offer>,
    destinations: Vec<(u32, DVec3)>,
}

struct Round<'a, 'q> {
    ask: Ask,
    tick: u64,
    zombies: &'a [Zombie],
    /// For rays, which every contender asks of the host.
    host: &'a mut Question<'q>,
}

trait Contender {
    fn decide(&mut self, round: Round, decisions: &mut Decisions);
}

struct Entrant {
    name: &'static str,
    contender: Box<dyn Contender>,
    decisions: Decisions,
    /// In the present tick.
    spent: Duration,
    /// In nanoseconds a mob a tick.
    samples: Samples,
}

#[derive(Default)]
struct Referee {
    entrants: Vec<Entrant>,
    calls: usize,
    decisions: usize,
    /// The goals that have been offered, and the answers that hunts have given.
    goals: BTreeSet<u32>,
    actions: BTreeSet<u32>,
    dissenter: Option<(&'static str, Ask)>,
}

thread_local! {
    static REFEREE: RefCell<Referee> = RefCell::default();
}

impl Referee {
    /// Puts the host's question to everybody. The component's answer is the one that counts in the run.
    fn hear(&mut self, host: &mut Question, batch: &Batch) -> Reply {
        let (ask, tick) = (columns::ask_of(host), batch.tick);
        let zombies = columns::read_zombies(ask, batch);
        // Whoever goes first finds the terrain cold, so they take that in turns. So that each callback
        // has every order, the turn passes with the tick and not with the call.
        let count = self.entrants.len();
        for turn in 0..count {
            let entrant = &mut self.entrants[(tick as usize + turn) % count];
            let Decisions { choices, offers, destinations } = &mut entrant.decisions;
            choices.clear();
            offers.clear();
            destinations.clear();
            let start = Instant::now();
            entrant.contender.decide(Round { ask, tick, zombies: &zombies, host }, &mut entrant.decisions);
            entrant.spent += start.elapsed();
        }

        let (reply, mut expected) = (host.ask_component(batch), Decisions::default());
        columns::read_reply(ask, zombies.len(), &reply, &mut expected);
        let dissenter = self.entrants.iter().find(|entrant| entrant.decisions != expected);
        self.dissenter = self.dissenter.or(dissenter.map(|entrant| (entrant.name, ask)));
        self.goals.extend(expected.offers.iter().map(|offer| offer.goal));
        self.actions.extend(expected.choices.iter().filter(|_| ask == Ask::Hunt));
        (self.calls, self.decisions) = (self.calls + 1, self.decisions + zombies.len());
        reply
    }
}

fn entrants() -> Result<Vec<Entrant>> {
    let contenders: [(&str, Box<dyn Contender>); 5] = [
        ("Sandboxed", Box::new(columns::Batched::new(|host, batch| host.ask_component(batch)))),
        ("Native", Box::new(columns::Batched::new(native::answer))),
        ("LuaJIT, a call a mob", Box::new(lua::EachMob::new()?)),
        ("LuaJIT, batched", Box::new(lua::Batched::new()?)),
        ("bonsai-bt", Box::new(bonsai::Trees::new())),
    ];
    let enter = |(name, contender)| {
        let (decisions, spent, samples) = Default::default();
        Entrant { name, contender, decisions, spent, samples }
    };
    Ok(contenders.map(enter).into())
}

/// So that every branch is taken, one zombie in fifty is badly hurt and has an apple, and a player vanishes.
fn make_trouble(trial: &mut Trial) -> Result<()> {
    let host = trial.host_mut();
    let hurt: Vec<_> = host
        .entities()
        .filter(|it| it.equipped(mobwright::EquipmentSlot::Offhand).is_some())
        .map(|it| it.id())
        .collect();
    hurt.into_iter().try_for_each(|who| host.apply(Command::Damage { who, amount: 13.0, by: None }))?;
    host.find("player-0").into_iter().try_for_each(|who| {
        let size = host.terrain().size().as_dvec3();
        let here = host.entity(who).map(|player| player.position()).unwrap_or_default();
        host.apply(Command::Teleport { who, to: ((here + size / 2.0) % size).with_y(here.y) })
    })?;
    Ok(())
}

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (mobs, ticks) = (settings.mobs(10_000), settings.ticks(300));
    let field = workload::field(mobs)
        .replace(&format!("count = {mobs}\n"), &format!("count = {}\n", mobs - mobs / 50));
    let fed = "[[spawn]]\nname = 'fed'\nkind = 'zombie'\nbrain = 'zombie'\noffhand = 'golden_apple'";
    REFEREE.set(Referee { entrants: entrants()?, ..Referee::default() });
    let brains =
        native::brains_answered_by(|host, batch| REFEREE.with_borrow_mut(|it| it.hear(host, batch)))?;
    let mut trial = Trial::start(&format!("{field}{fed}\ncount = {}\n", mobs / 50), &brains, 1)?;
    for tick in 0..WARM_UP_TICKS + ticks {
        if tick == WARM_UP_TICKS {
            make_trouble(&mut trial)?;
        }
        trial.tick()?;
        REFEREE.with_borrow_mut(|referee| {
            for entrant in &mut referee.entrants {
                let spent = std::mem::take(&mut entrant.spent);
                if tick >= WARM_UP_TICKS {
                    entrant.samples.push(spent.as_nanos() as f64 / mobs as f64);
                }
            }
        });
    }

    let Referee { entrants, calls, decisions, goals, actions, dissenter } = REFEREE.take();
    ensure!(dissenter.is_none(), "a contender decided otherwise than the component: {dissenter:?}");
    let all = ([WANDER, INVESTIGATE, HUNT_TARGET, EAT_TO_HEAL].into(), [0, MELEE, CHASE].into());
    ensure!((goals, actions) == all, "one of the zombie's branches was never taken");
    report.line(format!(
        "{} zombies for {ticks} ticks. All five agree on each of {} decisions, which the host asked for {} at a time.",
        grouped(mobs),
        grouped(decisions),
        decisions / calls
    ));
    let against_ours = |entrant: &Entrant| entrant.samples.against(&entrants[0].samples).median();
    let row =
        |it: &Entrant| vec![it.name.into(), it.samples.spread().to_string(), figure(against_ours(it)) + "x"];
    report.table(&["Contender", "ns a mob a tick", "Against sandboxed"], entrants.iter().map(row).collect());
    let bars = entrants.iter().map(|entrant| (entrant.name.to_owned(), entrant.samples.spread()));
    report.bars("Deciding, for a zombie for a tick", "ns", bars.collect());
    for (entrant, least) in [(&entrants[2], 3.0), (&entrants[4], 1.0)] {
        let what = format!("Speed of deciding, against {}", entrant.name);
        report.target(what, against_ours(entrant), Goal::AtLeast(least), "x");
    }
    Ok(())
}
