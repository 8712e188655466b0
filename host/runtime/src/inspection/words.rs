//! Events as sentences. Names go between backticks.

use glam::{DVec3, IVec3};

use crate::deciding::number;
use crate::types::{Argument, Cause, EntityId, EventKind, FaultKind, MobRef, Reason, Status, Trigger};

/// What follows a colon, as in "The action failed: it found no path".
pub(super) fn reason(reason: Reason) -> &'static str {
    match reason {
        Reason::NoPath => "it found no path",
        Reason::Stuck => "it made no progress along its path",
        Reason::TargetLost => "its target was gone",
        Reason::MissingInfrastructure => "something that it needs was not in the world",
        Reason::UnsuitableConditions => "the time, light or place did not suit",
        Reason::Blocked => "something was in the way, or a blow missed",
        Reason::Danger => "going on was dangerous",
        Reason::Cooldown => "a cooldown was running",
        Reason::Precondition => "it lacked what the action starts from",
        Reason::ObstacleUnbreakable => "an obstacle could not be broken",
        Reason::NoValidPlacement => "there was nowhere to place something",
    }
}

/// What follows the name of a brain.
pub(super) fn fault(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::Trap => "crashed",
        FaultKind::Fuel => "ran out of fuel",
        FaultKind::Memory => "went over a limit on memory",
        FaultKind::BadOutput => "gave an answer that makes no sense",
    }
}

fn trigger(trigger: Trigger) -> &'static str {
    match trigger {
        Trigger::NoGoal => "it had no goal",
        Trigger::Emergency => "there was an emergency",
        Trigger::Reactive => "it had found a target",
        Trigger::Expired => "its last plan had run out",
        Trigger::Invalidated => "things had changed",
        Trigger::Routine => "it was time to plan again",
        Trigger::Signal => "a signal had woken it",
    }
}

fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Melee => "a blow",
        Cause::Arrow => "an arrow",
        Cause::Fire => "fire",
        Cause::Fall => "a fall",
        Cause::Script => "a command of the game's",
        Cause::Lava => "lava",
        Cause::Cactus => "a cactus",
        Cause::Freeze => "the cold",
        Cause::Wither => "a wither rose",
        Cause::Blast => "a blast",
    }
}

/// Such as " by `p` with a blow", or nothing if neither is known.
pub(super) fn blame(by: Option<&MobRef>, how: Option<Cause>) -> String {
    match (by, how.map(cause)) {
        (Some(by), Some(how)) => format!(" by `{}` with {how}", by.name),
        (Some(by), None) => format!(" by `{}`", by.name),
        (None, Some(how)) => format!(" by {how}"),
        (None, None) => String::new(),
    }
}

pub(super) fn point(at: DVec3) -> String {
    at.to_array().map(number).join(", ")
}

fn cell(at: IVec3) -> String {
    point(at.as_dvec3())
}

fn argument(value: &Argument) -> String {
    match value {
        Argument::Bool(flag) => flag.to_string(),
        Argument::Integer(whole) => whole.to_string(),
        Argument::Number(value) => number(*value),
        Argument::Text(text) => format!("“{text}”"),
        Argument::Position(at) => format!("({})", point(*at)),
        Argument::Entity(Some(mob)) => format!("`{}`", mob.name),
        Argument::Entity(None) => "one that is gone".to_owned(),
        Argument::Bytes(bytes) => format!("{} bytes", bytes.len()),
    }
}

fn having(values: impl Iterator<Item = String>) -> String {
    let values = Vec::from_iter(values).join(", ");
    if values.is_empty() { values } else { format!(" with {values}") }
}

fn with_others(mobs: usize) -> String {
    match mobs {
        0 | 1 => String::new(),
        2 => ", as did 1 other mob".to_owned(),
        _ => format!(", as did {} other mobs", mobs - 1),
    }
}

/// An event that concerns a mob, which is "it".
pub(super) fn sentence(event: &EventKind, it: EntityId) -> String {
    match event {
        EventKind::Goal { goal, score, reason, trigger: why, .. } => {
            let reason =
                if reason.is_empty() { String::new() } else { format!(" Its reason: “{reason}”.") };
            format!("It took up `{goal}` with a score of {}, when {}.{reason}", number(*score), trigger(*why))
        }
        EventKind::ActionStart { action, args, .. } => {
            let args = args.iter().map(|(name, value)| format!("{name} {}", argument(value)));
            format!("It started `{action}`{}.", having(args))
        }
        EventKind::ActionStop { action, status, reason: why, .. } => match (status, why) {
            (Status::Success, _) => format!("It finished `{action}`."),
            (Status::Interrupted, _) => format!("`{action}` was interrupted."),
            (Status::Failure, Some(why)) => format!("`{action}` failed: {}.", reason(*why)),
            (Status::Failure, None) => format!("`{action}` failed."),
        },
        EventKind::Feedback { goal: Some(goal), reason: why, .. } => {
            format!("It had trouble with `{goal}`: {}.", reason(*why))
        }
        EventKind::Feedback { reason: why, .. } => format!("It had trouble: {}.", reason(*why)),
        EventKind::Damage { mob, by, amount, cause: how, health } => {
            let (amount, left) = (number(*amount), number(*health));
            if mob.id == it {
                format!(
                    "It was hurt{} for {amount}, and has {left} health left.",
                    blame(by.as_ref(), Some(*how))
                )
            } else if *health > 0.0 {
                format!("It hurt `{}` with {} for {amount}, which left {left} health.", mob.name, cause(*how))
            } else {
                format!("It killed `{}` with {} for {amount}.", mob.name, cause(*how))
            }
        }
        EventKind::Heal { health, .. } => format!("It was healed to {} health.", number(*health)),
        EventKind::Death { .. } => "It died.".to_owned(),
        EventKind::Door { at, open, .. } => {
            format!("It {} the door at {}.", if *open { "opened" } else { "closed" }, cell(*at))
        }
        EventKind::Activity { activity, .. } => format!("It took up the activity `{activity}`."),
        EventKind::Pickup { item, count, .. } => format!("It picked up {count} `{item}`."),
        EventKind::Drop { item, count, .. } => format!("It dropped {count} `{item}`."),
        EventKind::Claim { at, won: true, .. } => format!("It claimed the block at {}.", cell(*at)),
        EventKind::Claim { at, .. } => {
            format!("It tried to claim the block at {}, and did not get it.", cell(*at))
        }
        EventKind::Fault { brain, kind, message, .. } => {
            format!("`{brain}` {}: {message}.", fault(*kind))
        }
        EventKind::Quarantine { brain } => format!("`{brain}` failed too often, and was quarantined."),
        EventKind::Swap { brain, mobs } => format!("It took the brain `{brain}`{}.", with_others(*mobs)),
        EventKind::Attach { brain, mobs } => format!("It took the add-on `{brain}`{}.", with_others(*mobs)),
        EventKind::Detach { brain, mobs } => {
            format!("It gave up the add-on `{brain}`{}.", with_others(*mobs))
        }
        EventKind::SwapRefused { brain, message } => format!("The swap to `{brain}` was refused: {message}."),
        EventKind::Spawn { mob, by, .. } if mob.id == it => format!("It was spawned by `{}`.", by.name),
        EventKind::Spawn { mob, kind, .. } => format!("It spawned `{}`, of the kind `{kind}`.", mob.name),
        EventKind::Despawn { .. } => "It removed itself.".to_owned(),
        EventKind::Become { kind, .. } => format!("It took the kind `{kind}`."),
        EventKind::Teleport { to, .. } => format!("It teleported to {}.", point(*to)),
        EventKind::Block { at, block, .. } if &**block == "air" => {
            format!("It broke the block at {}.", cell(*at))
        }
        EventKind::Block { at, block, .. } => format!("It set `{block}` at {}.", cell(*at)),
        EventKind::Cue { name, args, .. } => {
            format!("It gave the cue `{name}`{}.", having(args.iter().map(argument)))
        }
        EventKind::Signal { mob, name, at } => {
            let sender = if mob.is_some() { "It" } else { "The game" };
            format!("{sender} sent the signal `{name}` from {}.", point(*at))
        }
        EventKind::Denied { power, .. } => format!("It was denied the power `{}`.", power.name()),
    }
}
