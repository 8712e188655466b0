//! Puts into words what a mob finds at the moment that it decides. Names go between backticks.

use super::lists::scheduled_activity;
use super::planning::trigger_for;
use crate::brain::Brain;
use crate::manifest::{
    Activity, BodyFact, Channels, GroupFact, List, Listing, Manifest, MindFact, Requirements, Source, Test,
    slot,
};
use crate::mob::{Verdict, View};
use crate::scene::Scene;
use crate::types::{Trigger, ValueRef, ValueType, printable};

pub(crate) fn ticks(count: impl Into<u64>) -> String {
    match count.into() {
        1 => "1 tick".to_owned(),
        count => format!("{count} ticks"),
    }
}

/// To two places at most.
pub(crate) fn number(value: f64) -> String {
    if value.abs() < 1e12 {
        format!("{}", (value * 100.0).round() / 100.0 + 0.0)
    } else {
        format!("{value:e}")
    }
}

pub(crate) fn show(borrowed: ValueRef, scene: &Scene) -> String {
    match borrowed {
        ValueRef::Bool(flag) => flag.to_string(),
        ValueRef::Integer(whole) => whole.to_string(),
        ValueRef::Number(value) => number(value),
        ValueRef::Text(text) => format!("\"{}\"", printable(text, 512)),
        ValueRef::Position(at) => at.to_array().map(number).join(", "),
        ValueRef::Entity(id) => {
            scene.entities.get(id).map_or("one that is gone", |it| scene.entities.name(it)).to_owned()
        }
        ValueRef::Bytes(bytes) => format!("{} bytes", bytes.len()),
    }
}

pub(crate) fn name_of(source: &Source, manifest: &Manifest) -> String {
    match source {
        Source::Slot(slot) => manifest.keys.describe(*slot).0.to_owned(),
        Source::Loose(name) => name.to_string(),
        Source::Body(fact) => format!("@{}", BodyFact::NAMES[*fact as usize]),
        Source::Target(fact) => format!("@target.{}", BodyFact::NAMES[*fact as usize]),
        Source::Mind(fact) => MindFact::NAMES[*fact as usize].to_owned(),
        Source::Cooldown(name, _) => format!("@cooldown.{name}"),
        Source::Penalty(goal) => format!("@penalty.{goal}"),
        Source::Written(key) => format!("@written.{}", name_of(key, manifest)),
        Source::Game(name) => format!("@game.{name}"),
        Source::GameOfTarget(name) => format!("@target.game.{name}"),
        Source::Param(index) => format!("@param.{}", manifest.keys.parameters[usize::from(*index)].name),
        Source::Group(fact) => GroupFact::NAMES[*fact as usize].to_owned(),
        Source::Heard(name) => format!("@heard.{name}"),
    }
}

/// Whether it is set exactly when the mob has a target.
pub(crate) fn is_target(source: &Source) -> bool {
    matches!(source, Source::Target(BodyFact::Id) | Source::Slot(slot::TARGET))
}

fn state_of(mob: &View, source: &Source) -> String {
    match (source, mob.read(source)) {
        (Source::Target(_) | Source::GameOfTarget(_) | Source::Mind(MindFact::TargetInSight), None)
            if mob.target().is_none() =>
        {
            "it has no target".to_owned()
        }
        (_, None) if is_target(source) => "it has no target".to_owned(),
        (_, Some(target)) if is_target(source) => format!("its target is `{}`", show(target, mob.scene)),
        (Source::Cooldown(name, _), Some(ValueRef::Integer(left))) => {
            format!("the cooldown `{name}` has {} left", ticks(left.unsigned_abs()))
        }
        (Source::Cooldown(name, _), _) => format!("the cooldown `{name}` is not running"),
        (Source::Param(index), _) => {
            format!("`{}` is {}", name_of(source, mob.manifest), mob.setting(*index).value)
        }
        (Source::Heard(name), None) => format!("it remembers no signal `{name}`"),
        (Source::Heard(name), Some(ValueRef::Integer(tick))) => format!("it heard `{name}` on tick {tick}"),
        (_, Some(borrowed)) => {
            format!("`{}` is {}", name_of(source, mob.manifest), show(borrowed, mob.scene))
        }
        (_, None) => format!("`{}` is not set", name_of(source, mob.manifest)),
    }
}

/// The present value of what a condition tests, such as "health is at 40%".
pub(crate) fn finding(mob: &View, test: &Test) -> String {
    match test {
        Test::Goal(_) => mob.goal().map_or("it has no goal".to_owned(), |goal| {
            format!("the goal is `{}`", mob.manifest.goals[usize::from(goal)].name)
        }),
        Test::Has(source) | Test::IsTrue(source) => state_of(mob, source),
        Test::TargetWithin(_) => mob.target().map_or("it has no target".to_owned(), |target| {
            format!(
                "`{}` is {} blocks away",
                mob.scene.entities.name(target),
                number(mob.me.distance_to(target))
            )
        }),
        Test::HealthAtMost(_) => format!("health is at {}%", number(mob.me.health_fraction() * 100.0)),
    }
}

/// The cooldown and the rest that keep an action from starting.
pub(crate) fn waits(mob: &View, action: u16) -> Vec<String> {
    let cooling = mob
        .page
        .cooldowns
        .slots
        .left(action, mob.row)
        .map(|left| format!("Its cooldown has {} left.", ticks(left)));
    let resting = mob
        .page
        .rests
        .slots
        .left(action, mob.row)
        .map(|left| format!("It failed, and has {} of rest left.", ticks(left)));
    cooling.into_iter().chain(resting).collect()
}

fn unmet(mob: &View, requirements: &Requirements) -> Vec<String> {
    mob.unmet(requirements).map(|(source, wanted)| need(mob, source, *wanted)).collect()
}

/// A requirement that is not met. A flag that is false counts as not being set.
fn need(mob: &View, source: &Source, wanted: bool) -> String {
    let (name, state) = (name_of(source, mob.manifest), state_of(mob, source));
    let declared = Source::parse(&name, &mob.manifest.keys).ok().and_then(|(_, holds)| holds);
    let is_flag = declared == Some(ValueType::Bool) || matches!(mob.read(source), Some(ValueRef::Bool(_)));
    let need = match (source, wanted) {
        (_, true) if is_target(source) => return "It needs a target, and has none.".to_owned(),
        (_, false) if is_target(source) => "to have no target".to_owned(),
        (Source::Cooldown(..), false) => return format!("It has to wait: {state}."),
        (Source::Cooldown(..), true) => "a cooldown to be running".to_owned(),
        (Source::Heard(signal), true) => format!("to have heard `{signal}`"),
        (Source::Heard(signal), false) => format!("to have forgotten `{signal}`"),
        _ if is_flag => format!("`{name}` to be {wanted}"),
        (_, true) if state == format!("`{name}` is not set") => {
            return format!("It needs `{name}` to be set, and it is not.");
        }
        (_, true) => format!("`{name}` to be set"),
        (_, false) => format!("`{name}` to be cleared"),
    };
    let state = state.strip_prefix(&format!("`{name}`")).map_or(state.clone(), |rest| format!("it{rest}"));
    format!("It needs {need}, and {state}.")
}

pub(crate) fn flags(channels: Channels) -> impl Iterator<Item = &'static str> {
    Channels::FLAGS.into_iter().filter(move |&(_, flag)| channels.overlap(flag)).map(|(name, _)| name)
}

fn listed<'a>(names: impl Iterator<Item = &'a str>, joint: &str) -> String {
    names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(joint)
}

/// All that keeps a listed goal or a task from being tried, apart from `try_every`.
pub(crate) fn barring(mob: &View, action: u16, listing: &Listing) -> Vec<String> {
    let (manifest, mind) = (mob.manifest, mob.mind());
    if mob.running().find(action).is_some() {
        return vec!["It was still running when its turn came.".to_owned()];
    }
    let mut causes = Vec::new();
    let activity = |index: &u16| &manifest.activities[usize::from(*index)];
    let is_on = |index: &u16| activity(index).is_core || mind.activity == Some(*index);
    if listing.list == List::Tasks && !listing.activities.iter().any(is_on) {
        let own = listed(listing.activities.iter().map(|index| &*activity(index).name), " or ");
        let current = mind.activity.map_or("none".to_owned(), |index| format!("`{}`", activity(&index).name));
        causes.push(format!("It is a task of {own}, and the activity is {current}."));
    }
    for holder in mob.running().iter().filter(|running| running.channels.overlap(listing.channels)) {
        let why = match holder.listing(manifest) {
            Some(held) if held.number < listing.number => {
                format!(
                    "which goes first: it is number {}, and this is number {}",
                    held.number, listing.number
                )
            }
            Some(held) if held.number == listing.number => {
                format!("which goes first: both are number {}, and it was running already", held.number)
            }
            Some(held) if held.interruptible => continue,
            _ => "which cannot be interrupted".to_owned(),
        };
        let held: Vec<_> =
            flags(holder.channels).filter(|it| flags(listing.channels).any(|own| own == *it)).collect();
        let (noun, verb) = if held.len() == 1 { ("flag", "is") } else { ("flags", "are") };
        let (held, holder) = (listed(held.into_iter(), " and "), &holder.named(manifest).name);
        causes.push(format!("The {noun} {held} {verb} held by `{holder}`, {why}."));
    }
    causes.extend(unmet(mob, &listing.requirements));
    causes.extend(waits(mob, action));
    causes
}

pub(crate) fn unheard(brain: &Brain, part: u8) -> String {
    let name = brain.part(part).name();
    format!("`{name}` had no say: it is held back after a fault, quarantined, or out of fuel for the tick.")
}

/// For each activity, why it is or is not the one that is `due`.
pub(crate) fn activities(mob: &View, due: Option<u16>) -> Vec<String> {
    let (all, time) = (&mob.manifest.activities, mob.scene.time_of_day);
    let scheduled = scheduled_activity(mob);
    let winner = due.map(|due| &all[usize::from(due)]);
    let overrider = winner.filter(|winner| winner.overrides && mob.meets(&winner.requirements));
    let timetable = scheduled.map_or("No schedule applies.".to_owned(), |index| {
        format!("At time {time} the schedule calls for `{}`.", all[usize::from(index)].name)
    });
    let explain = |(index, activity): (u16, &Activity)| {
        let unmet = unmet(mob, &activity.requirements).join(" ");
        match overrider {
            _ if activity.is_core => "Its tasks run whatever the activity.".to_owned(),
            Some(_) if due == Some(index) => "It has what it needs, and overrides the schedule.".to_owned(),
            _ if due == Some(index) && scheduled != due => format!("{timetable} It falls back on this."),
            _ if !unmet.is_empty() && (activity.overrides || scheduled == Some(index)) => unmet,
            Some(winner) => format!("`{}` overrides it.", winner.name),
            None => format!("{timetable} {unmet}").trim_end().to_owned(),
        }
    };
    (0..).zip(all).map(explain).collect()
}

/// Names the last signal that it has heard of those that wake it.
fn waking(mob: &View) -> String {
    let mut names = mob.mind().extras().inbox.0.iter().map(|heard| &heard.message.name);
    match names.rfind(|name| mob.manifest.hearing(name).is_some_and(|hearing| hearing.wakes)) {
        Some(name) => format!("the signal `{name}` has woken it"),
        None => "a signal has woken it".to_owned(),
    }
}

/// The gate's verdict, with the numbers behind it. The rows are those of `gate.rs`.
pub(crate) fn gate(mob: &View, alarms: u64) -> Verdict {
    let trigger = trigger_for(mob, alarms);
    let verdict = |row: Option<u8>, why: String| Verdict { row, asks: trigger.is_some(), why };
    let Some(plan) = mob.plan() else { return verdict(Some(1), "it has no goal".to_owned()) };
    let goal = &mob.manifest.goals[usize::from(plan.goal)].name;
    let left = |span: u32| u64::from(span).saturating_sub(mob.scene.tick.saturating_sub(plan.started));
    let cooldown = left(mob.manifest.planning.replan_cooldown);
    match trigger {
        Some(Trigger::Emergency) => {
            let probes = ["burning", "critical health"]
                .into_iter()
                .chain(mob.manifest.layout.probes.iter().map(|it| &**it));
            let new = probes.enumerate().filter(|(bit, _)| (alarms & !mob.mind().alarms) >> bit & 1 == 1);
            verdict(Some(2), format!("{} has just become true", listed(new.map(|(_, name)| name), " and ")))
        }
        Some(Trigger::Signal) => verdict(Some(2), waking(mob)),
        Some(Trigger::Reactive) => verdict(Some(3), format!("`{goal}` is passive, and it has a new target")),
        None if left(plan.min_commit) > 0 => {
            verdict(Some(4), format!("the min commit of `{goal}` has {} left", ticks(left(plan.min_commit))))
        }
        Some(Trigger::Expired) => verdict(Some(5), format!("the max commit of `{goal}` has passed")),
        Some(Trigger::Invalidated) => {
            verdict(Some(6), "its target, its health or the light has changed since it planned".to_owned())
        }
        Some(_) => verdict(Some(7), "the replan cooldown is over".to_owned()),
        None if cooldown > 0 => verdict(None, format!("the replan cooldown has {} left", ticks(cooldown))),
        None => {
            let left = ticks(left(plan.max_commit));
            verdict(
                None,
                format!("`{goal}` is not interruptible, has no fresh feedback, and expires in {left}"),
            )
        }
    }
}
