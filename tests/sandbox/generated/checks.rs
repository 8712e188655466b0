//! What must hold after every tick, whatever a brain does.

use mobwright::{EntityView, Event, EventKind, Limits, Value};

use super::build::KEYS;
use super::script::LOOSE_NAMES;
use super::world::PEN;

/// The most that a start of `unruly.wat` costs, with the price of the failure before it.
const RESTART: u64 = 250_000;
/// What the host charges to suggest a name in place of a wrong one.
const SUGGESTION: u64 = 1_000_000;
/// The most that one call's searches for blocks may cost beyond the call's own fuel.
const SEARCH_OVERDRAFT: u64 = 4_000_000;

/// The most fuel that a brain with so many mobs may be charged in a tick. A call that has started gets all its fuel, so
/// each instance may overdraw by a call that fails, and then by asking one mob again.
pub fn most_fuel(limits: &Limits, mobs: usize, searches: bool) -> u64 {
    let batch = |per_mob: u64| per_mob + per_mob * (mobs.min(256) as u64 - 1) / 32;
    let own = batch(limits.fuel_per_mob.div_ceil(8)).max(limits.fuel_per_mob) + limits.fuel_per_mob;
    // New memory is charged beside a call's own fuel, at a unit for 8 bytes.
    let beside = RESTART + SUGGESTION + limits.memory_bytes / 8 + if searches { SEARCH_OVERDRAFT } else { 0 };
    // The deeds of a batch may overdraw the tick too.
    let calls = own + 2 * beside + limits.fuel_per_tick / 4;
    limits.fuel_per_tick + mobs.div_ceil(256) as u64 * calls
}

pub fn check_mob(mob: &EntityView, limits: &Limits, can_dig: bool) {
    let (name, at) = (mob.name(), mob.position());
    assert!(
        can_dig || (at.cmpge(0.0 * at).all() && at.cmplt(PEN.as_dvec3()).all()),
        "`{name}` has left the pen, for {at}"
    );
    let weight = |key: &str| match mob.get(key)? {
        Value::Text(text) => Some(text.len()),
        Value::Bytes(bytes) => Some(bytes.len()),
        _ => Some(0),
    };
    let loose =
        (0..LOOSE_NAMES).map(|key| format!("k{key}")).filter_map(|key| Some(key.len() + weight(&key)?));
    let (loose, declared) = (Vec::from_iter(loose), KEYS.iter().filter_map(|(key, _)| weight(key)));
    let cooldowns = (0..LOOSE_NAMES).filter(|name| mob.get(&format!("@cooldown.c{name}")).is_some()).count();
    let pages = if let Some(Value::Integer(pages)) = mob.get("pages") { pages as usize } else { 0 };
    for (limit, used, allowed) in [
        ("blackboard_entries", loose.len(), limits.blackboard_entries),
        ("blackboard_bytes", declared.chain(loose).sum(), limits.blackboard_bytes),
        ("cooldowns", cooldowns, limits.cooldowns),
        ("data_bytes", weight("@data").unwrap_or(0), limits.data_bytes),
        ("memory_bytes", pages << 16, limits.memory_bytes),
    ] {
        assert!(used as u64 <= allowed, "`{name}` has {used} of `{limit}`, which is {allowed}");
    }
}

/// A brain's text is safe to print, and bounded: an escape makes at most six bytes of one.
pub fn check_text(event: &Event, limits: &Limits) {
    let (text, own_words) = match &event.kind {
        EventKind::Goal { reason, .. } => (&**reason, "…".len()),
        EventKind::Fault { message, .. } | EventKind::SwapRefused { message, .. } => (&**message, 1000),
        _ => return,
    };
    assert!(!text.contains(|letter: char| letter.is_control() || letter == '\u{202e}'), "{event:?}");
    assert!(text.len() <= 6 * limits.text_bytes as usize + own_words, "{event:?}");
}
