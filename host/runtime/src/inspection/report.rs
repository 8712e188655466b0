//! All that the inspector shows of one entity.

use std::collections::BTreeMap;

use glam::DVec3;
use mobwright_world::{Locomotion, UnknownName};
use serde::Serialize;

use super::outline;
use super::outline::Branch;
use super::powers::Grants;
use super::social::{self, GroupReport, SignalReport};
use super::standing;
use super::story::Story;
use super::thoughts::{LastCall, LastFailure, Thoughts};
use super::timeline::Present;
use super::why::{Inquiry, best};
use super::words;
use crate::deciding::{explain, show};
use crate::manifest::{KeyRef, Source};
use crate::mob::{Verdict, View};
use crate::scene::MAX_SENSE_RANGE;
use crate::simulation::{EntityView, Simulation};
use crate::types::{
    EquipmentSlot, Event, EventKind, Journal, Name, Reason, Standing, Trigger, Urgency, Value, ValueRef,
};

/// How far below a body in the air its floor may be.
const JUMP: f64 = 2.0;
const SIGHT_RAYS: u32 = 120;
/// For a brain whose sensors give no range.
const USUAL_SIGHT: f64 = 16.0;

#[derive(Serialize)]
pub(crate) struct Report {
    name: String,
    kind: String,
    slot: u32,
    at: DVec3,
    /// The layer that it stands in.
    floor: i32,
    health: f64,
    max_health: f64,
    carried: Vec<(&'static str, String)>,
    mind: Option<MindReport>,
    #[serde(flatten)]
    story: Story,
}

#[derive(Serialize)]
struct MindReport {
    brain: String,
    add_ons: Vec<String>,
    /// Why it is not thinking.
    absence: Option<String>,
    /// The tick that the tree and the lists are from.
    thought_on: Option<u64>,
    plan: Option<PlanReport>,
    /// The fresh feedback, and its tick.
    trouble: Option<(Reason, u64)>,
    trouble_text: Option<String>,
    gate: Option<Verdict>,
    planning: Option<Planning>,
    goals: Vec<Answer>,
    activities: Vec<Answer>,
    actions: Vec<Answer>,
    tree: Vec<Branch>,
    /// Those that it declares.
    powers: Vec<Answer>,
    /// If a mob made it, the brain whose limit of offspring it counts against.
    founder: Option<Name>,
    params: Vec<ParamReport>,
    group: Option<GroupReport>,
    signals: Vec<SignalReport>,
    blackboard: Vec<Entry>,
    cooldowns: Vec<(Name, u32)>,
    rests: Vec<(Name, u32)>,
    data_bytes: Option<usize>,
    fuel: Fuel,
    /// Its name, its place, and whether it is in sight.
    target: Option<(Name, DVec3, bool)>,
    path: Vec<DVec3>,
    /// How far it can see at each bearing, from +x towards +z.
    sight: Vec<f32>,
}

#[derive(Serialize)]
struct PlanReport {
    goal: Name,
    score: f64,
    urgency: Urgency,
    reason: Name,
    destination: Option<DVec3>,
}

#[derive(Serialize)]
struct Planning {
    tick: u64,
    trigger: Trigger,
    candidates: Vec<CandidateReport>,
}

#[derive(Serialize)]
struct CandidateReport {
    goal: Name,
    score: f64,
    penalty: f64,
    reason: String,
    won: bool,
}

/// A goal, an activity, an action or a power, and why it is or is not on.
#[derive(Serialize)]
struct Answer {
    name: Name,
    on: bool,
    why: Vec<String>,
    listing: Option<ListingReport>,
}

#[derive(Serialize)]
struct ListingReport {
    list: &'static str,
    number: u32,
    flags: Vec<&'static str>,
    activities: Vec<Name>,
}

#[derive(Serialize)]
struct Entry {
    key: String,
    value: String,
    written: u64,
    expires: Option<u64>,
    /// `shared`, `public` or both.
    marks: Vec<&'static str>,
}

#[derive(Serialize)]
struct ParamReport {
    name: Name,
    value: String,
    /// `mob`, `brain` or `default`.
    whose: &'static str,
    help: String,
}

#[derive(Serialize)]
struct Fuel {
    calls: BTreeMap<String, LastCall>,
    last_failure: Option<LastFailure>,
    recent: Vec<u64>,
    limit: u64,
}

impl MindReport {
    /// Each with what it is.
    fn answers(&self) -> impl Iterator<Item = (&'static str, &Answer)> {
        let lists = [
            ("goal", &self.goals),
            ("activity", &self.activities),
            ("action", &self.actions),
            ("power", &self.powers),
        ];
        lists.into_iter().flat_map(|(what, answers)| answers.iter().map(move |answer| (what, answer)))
    }
}

impl Report {
    /// Its goals, activities, actions and powers: those that are on, and then why each other is not.
    pub fn in_words(&self) -> String {
        self.lines(|_| true)
    }

    /// The same, for only those of one name.
    pub fn answer_for(&self, name: &str) -> Result<String, UnknownName> {
        let names = |mind| MindReport::answers(mind).map(|(_, answer)| &*answer.name);
        match &self.mind {
            Some(mind) if names(mind).all(|known| known != name) => {
                Err(UnknownName::new("goal or action", name, names(mind)))
            }
            _ => Ok(self.lines(|answer| *answer.name == *name)),
        }
    }

    fn lines(&self, is_wanted: impl Fn(&Answer) -> bool) -> String {
        let Some(mind) = &self.mind else { return format!("{}, a {}, has no brain.", self.name, self.kind) };
        let mut lines = vec![format!("{}, a {}, has the brain `{}`.", self.name, self.kind, mind.brain)];
        lines.extend(mind.absence.clone());
        lines.extend(mind.target.iter().map(|(name, ..)| format!("Its target is {name}.")));
        lines.extend(mind.trouble_text.clone());
        for (is_on, state) in [(true, "On"), (false, "Off")] {
            for (what, answer) in mind.answers().filter(|(_, it)| it.on == is_on && is_wanted(it)) {
                // What keeps the whole mob from thinking has been said once.
                let causes = answer.why.iter().filter(|&cause| Some(cause) != mind.absence.as_ref());
                let head = format!("{state}: the {what} `{}`.", answer.name);
                lines.push(causes.fold(head, |line, cause| format!("{line} {cause}")));
            }
        }
        lines.join("\n")
    }
}

/// `journal` is that of the present, even if the simulation is a past.
pub(crate) fn report_on(simulation: &Simulation, thoughts: &Thoughts, journal: &Journal) -> Option<Report> {
    let mob = simulation.entity(simulation.scene.watched?)?;
    let slots = EquipmentSlot::NAMED.into_iter();
    let packed = mob.backpack().into_iter().map(|(item, count)| ("backpack", format!("{count} {item}")));
    let present = mob.mind().map(|(_, mob)| present(simulation, mob)).unwrap_or_default();
    let story = Story::of(mob.id(), simulation, journal, simulation.now(), present);
    Some(Report {
        name: mob.name().to_owned(),
        kind: mob.kind().to_owned(),
        slot: mob.id().slot,
        at: mob.position(),
        floor: floor(simulation, mob)?,
        health: mob.health(),
        max_health: mob.max_health(),
        carried: slots.filter_map(|(name, slot)| Some((name, mob.equipped(slot)?))).chain(packed).collect(),
        mind: mind_report(simulation, mob, thoughts, &Vec::from_iter(story.events())),
        story,
    })
}

fn present<'a>(simulation: &Simulation, mob: View<'a>) -> Present<'a> {
    let manifest = mob.manifest;
    Present {
        standing: Some(standing::of(simulation, &mob)),
        goal: mob.goal().map(|goal| &manifest.goals[usize::from(goal)].name),
        activity: mob.mind().activity.map(|activity| &manifest.activities[usize::from(activity)].name),
        actions: mob
            .running()
            .states()
            .map(|(action, _)| &manifest.actions[usize::from(action)].name)
            .collect(),
    }
}

/// The layer that it stands in. In a jump that is still the one over the ground below.
fn floor(simulation: &Simulation, mob: EntityView) -> Option<i32> {
    let (scene, feet) = (&simulation.scene, mob.position());
    let flies = scene.content.kind(scene.entities.get(mob.id())?.kind).locomotion == Locomotion::Fly;
    let is_falling = !(mob.on_ground() || flies || mob.in_water());
    let below = scene.terrain.first_solid(feet, feet - DVec3::Y * JUMP).filter(|_| is_falling);
    let drop = below.or(mob.on_ground().then_some(0.0));
    Some(drop.map_or(feet.y.floor(), |drop| (feet.y - drop * JUMP + 1e-3).round()) as i32)
}

fn mind_report(
    simulation: &Simulation,
    entity: EntityView,
    thoughts: &Thoughts,
    events: &[&Event],
) -> Option<MindReport> {
    let (brain, mob) = entity.mind()?;
    let (manifest, mind, none) = (brain.manifest(), mob.mind(), Thoughts::default());
    let standing = standing::of(simulation, &mob);
    let (stop, thinks) = (stop_of(standing, events), !standing.is_stopped());
    let thoughts = if thoughts.brain.as_ref().is_some_and(|it| it.is_same(brain)) { thoughts } else { &none };
    let walk = simulation.paths.walks.contains_key(&mob.me.id).then_some(match mob.me.hazard_rest {
        0 => "The mob is on a walk that overrides its own moves, by the game's order or back to its element.",
        _ => "The mob is getting out of a hazard, which overrides its own moves.",
    });
    // The notes are on the limits that it thought with, even if its parameters have been set since.
    let then = View { manifest: thoughts.brain.as_ref().unwrap_or(brain).manifest(), ..mob };
    let (inquiry, decision) =
        (Inquiry { mob: then, brain, thoughts, walk }, thoughts.decision.as_ref().filter(|_| thinks));
    let grants = Grants { mob, brain, events };
    let goal_name = |goal: u16| manifest.goals[usize::from(goal)].name.clone();
    let answer = |name: &Name, on, why: Vec<String>| {
        let why = match &stop {
            Some(stop) => vec![stop.clone()],
            None if why.is_empty() => vec!["It has not been seen to decide this yet.".to_owned()],
            None => why,
        };
        Answer { name: name.clone(), on: on && thinks, why, listing: None }
    };
    let goals = (0..).zip(&manifest.goals);
    let activities = (0..).zip(&manifest.activities).map(|(index, activity)| {
        let why = decision.and_then(|decision| decision.activities.get(usize::from(index)).cloned());
        answer(&activity.name, activity.is_core || mind.activity == Some(index), Vec::from_iter(why))
    });
    let actions = (0..).zip(&manifest.actions).map(|(index, named)| Answer {
        listing: named.listing.as_ref().map(|listing| ListingReport {
            list: ["targets", "goals", "tasks"][listing.list as usize],
            number: listing.number,
            flags: explain::flags(listing.channels).collect(),
            activities: listing
                .activities
                .iter()
                .map(|&it| manifest.activities[usize::from(it)].name.clone())
                .collect(),
        }),
        ..answer(
            &named.name,
            inquiry.runner_of(index).is_some(),
            [inquiry.action(index), grants.denied_to(index)].concat(),
        )
    });
    let powers = manifest.powers().map(|power| {
        let (is_granted, why) = grants.power(power);
        Answer { name: power.name().into(), on: is_granted, why, listing: None }
    });
    let planning = thoughts.planned.as_ref().filter(|_| thinks).map(|(tick, trigger, offers)| {
        let winner = best(offers.iter().enumerate()).map(|(place, _)| place);
        let candidates = offers.iter().enumerate().map(|(place, offer)| CandidateReport {
            goal: goal_name(offer.goal),
            score: offer.score,
            penalty: offer.penalty,
            reason: offer.reason.clone(),
            won: winner == Some(place),
        });
        Planning { tick: *tick, trigger: *trigger, candidates: candidates.collect() }
    });
    let in_sight = mob.target_in_sight() == Some(true);
    let trouble = mob.fresh_feedback().filter(|_| thinks).map(|feedback| (feedback.reason, feedback.tick));
    Some(MindReport {
        brain: brain.name().to_owned(),
        add_ons: entity.add_ons().map(str::to_owned).collect(),
        absence: stop.clone().or_else(|| absence(simulation, &mob, thoughts)),
        thought_on: decision.map(|decision| decision.tick),
        plan: mob.plan().filter(|_| thinks).map(|plan| PlanReport {
            goal: goal_name(plan.goal),
            score: plan.score,
            urgency: plan.urgency,
            reason: plan.reason.clone(),
            destination: plan.destination.as_deref().copied(),
        }),
        trouble,
        trouble_text: trouble.map(|(reason, tick)| format!("On tick {tick} {}.", words::reason(reason))),
        gate: thoughts.gate.as_ref().filter(|_| thinks).map(|(_, verdict)| verdict.clone()),
        planning,
        goals: goals
            .map(|(index, goal)| answer(&goal.name, mob.goal() == Some(index), inquiry.goal(index)))
            .collect(),
        activities: activities.collect(),
        actions: actions.collect(),
        tree: outline::tree(&then, decision),
        powers: powers.collect(),
        founder: mind.extras().lineage.as_ref().map(|lineage| lineage.founder.clone()),
        params: params(&mob),
        group: social::group(&mob),
        signals: social::signals(&mob),
        blackboard: blackboard(&mob),
        cooldowns: mob.page.cooldowns.get_row(mob.row, &manifest.layout.cooldowns),
        rests: mob.page.rests.get_row(mob.row, &manifest.layout.cooldowns),
        data_bytes: mind.extras().data.as_ref().map(Vec::len),
        fuel: Fuel {
            calls: thoughts.calls.clone(),
            last_failure: thoughts.last_failure.clone(),
            recent: thoughts.fuel.iter().copied().collect(),
            limit: brain.limits().fuel_per_mob,
        },
        target: mob
            .target()
            .filter(|_| thinks)
            .map(|target| (mob.scene.entities.name(target).clone(), target.body.position, in_sight)),
        path: mob.route().ahead().collect(),
        sight: sight(&mob),
    })
}

/// Why it does not think at all, with the fault behind that.
fn stop_of(standing: Standing, events: &[&Event]) -> Option<String> {
    let (_, cause) = standing.in_words()?;
    let fault = events.iter().rfind(|event| matches!(event.kind, EventKind::Fault { .. }));
    let fault = fault.filter(|_| standing != Standing::NoAi).and_then(|Event { tick, kind }| {
        Some(format!(" On tick {tick} {}", words::sentence(kind, kind.mob()?.id)))
    });
    Some(cause + &fault.unwrap_or_default())
}

/// Why the notes on a mob that does think are missing or old.
fn absence(simulation: &Simulation, mob: &View, thoughts: &Thoughts) -> Option<String> {
    Some(if thoughts.brain.is_none() {
        "It has not been seen to think with this brain yet. Step once.".to_owned()
    } else if thoughts.decision.is_none() && mob.mind().missed == 0 {
        "It has not thought since it was stopped. Step once.".to_owned()
    } else if mob.mind().thinks_every > 1 {
        format!("The game has it think once in {} ticks, unless it is in trouble.", mob.mind().thinks_every)
    } else if thoughts.decision.as_ref().is_none_or(|decision| decision.tick + 1 < simulation.now()) {
        "It did not think in the last tick: its brain had spent its fuel or its retries.".to_owned()
    } else {
        return None;
    })
}

fn params(mob: &View) -> Vec<ParamReport> {
    let reports = (0..).zip(&mob.manifest.keys.parameters).map(|(index, parameter)| {
        let whose = match mob.mind().extras().settings.get(&parameter.name) {
            Some(own) if parameter.fits(own) => "mob",
            _ if parameter.setting.value != parameter.default => "brain",
            _ => "default",
        };
        let value = mob.setting(index).value.to_string();
        ParamReport { name: parameter.name.clone(), value, whose, help: parameter.help.to_string() }
    });
    reports.collect()
}

fn blackboard(mob: &View) -> Vec<Entry> {
    let marks = [("shared", &mob.manifest.keys.shared), ("public", &mob.manifest.keys.public)];
    let entries = mob.blackboard().entries().map(|(key, entry)| Entry {
        key: match key {
            KeyRef::Slot(slot) => mob.manifest.keys.describe(slot).0.to_owned(),
            KeyRef::Loose(name) => name.to_owned(),
        },
        value: show(entry.value, mob.scene),
        written: entry.written,
        expires: Some(entry.expires).filter(|&tick| tick > 0),
        marks: marks
            .iter()
            .filter(|(_, slots)| key.slot().is_some_and(|slot| slots.contains(&slot)))
            .map(|&(mark, _)| mark)
            .collect(),
    });
    entries.collect()
}

/// Level with its eye, and as far as the furthest of its sensors that look for entities.
fn sight(mob: &View) -> Vec<f32> {
    let seekers = mob
        .manifest
        .items("sensor")
        .filter(|item| item.properties.iter().any(|(key, _)| key.starts_with("kind")));
    let given = seekers.flat_map(|item| &item.properties).filter(|(key, _)| key == "range");
    let ranges = given.filter_map(|(_, value)| {
        let value = match value {
            Value::Text(parameter) => mob.read(&Source::parse(parameter, &mob.manifest.keys).ok()?.0)?,
            fixed => fixed.borrowed(),
        };
        match value {
            ValueRef::Number(range) => Some(range),
            ValueRef::Integer(range) => Some(range as f64),
            _ => None,
        }
    });
    let range = ranges.reduce(f64::max).unwrap_or(USUAL_SIGHT).clamp(0.0, MAX_SENSE_RANGE);
    let eye = mob.me.body.eye();
    let reach = |ray: u32| {
        let (sin, cos) = (f64::from(ray) / f64::from(SIGHT_RAYS) * std::f64::consts::TAU).sin_cos();
        let sees = |distance: f64| mob.scene.terrain.can_see(eye, eye + DVec3::new(cos, 0.0, sin) * distance);
        let narrow = |(near, far): (f64, f64), _| {
            let middle = near.midpoint(far);
            if sees(middle) { (middle, far) } else { (near, middle) }
        };
        (if sees(range) { range } else { (0..7).fold((0.0, range), narrow).1 }) as f32
    };
    (0..SIGHT_RAYS).map(reach).collect()
}
