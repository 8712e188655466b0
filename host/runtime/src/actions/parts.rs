//! What several actions are made of.

use glam::DVec3;

use crate::manifest::{Properties, Source, slot};
use crate::mob::Mob;
use crate::types::ValueType;

/// The fastest that a brain may drive a mob, as a multiple of its kind's speed.
const MAX_SPEED: f64 = 3.0;

/// The fewest ticks between one mob's blows or shots, however many attacks its brain has.
const MIN_TICKS_BETWEEN_BLOWS: u64 = 5;

pub(super) fn speed(props: &mut Properties, default: f64) -> Result<f64, String> {
    props.number("speed", default, 0.01..=MAX_SPEED)
}

/// The entity or place that an action is about, which is the target unless the brain names another.
pub(super) fn subject(props: &mut Properties, key: &'static str) -> Result<Source, String> {
    Ok(props.source(key, &[ValueType::Entity, ValueType::Position])?.unwrap_or(Source::Slot(slot::TARGET)))
}

/// Claims this tick for a blow or a shot, unless the last was too recent.
pub(super) fn claim_blow(mob: &mut Mob) -> bool {
    let is_ready = mob.scene.tick >= mob.mind().next_blow;
    if is_ready {
        mob.mind_mut().next_blow = mob.scene.tick + MIN_TICKS_BETWEEN_BLOWS;
    }
    is_ready
}

/// A horizontal direction, turned by an angle in radians.
pub(super) fn turned(direction: DVec3, angle: f64) -> DVec3 {
    let (sin, cos) = libm::sincos(angle);
    DVec3::new(direction.x * cos - direction.z * sin, 0.0, direction.x * sin + direction.z * cos)
}
