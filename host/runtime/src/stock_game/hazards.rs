//! The damage of falls and of blocks that hurt.

use mobwright_world::Harm;

use crate::store::Entity;
use crate::types::{Cause, EntityId, Rules};

pub(super) type Wound = (EntityId, Cause, f64);

pub(super) fn suffer(entity: &mut Entity, harm: Harm, rules: &Rules, wounds: &mut Vec<Wound>) {
    let id = entity.id;
    let mut wound = |cause: Cause, amount: f64| wounds.extend((amount > 0.0).then_some((id, cause, amount)));
    wound(Cause::Fall, (harm.fall - f64::from(rules.safe_fall)).ceil() * rules.fall_damage);

    entity.hazard_rest = entity.hazard_rest.saturating_sub(1);
    let hazards = [
        (harm.lava, Cause::Lava, rules.lava_damage),
        (harm.fire, Cause::Fire, rules.fire_damage),
        (harm.cactus, Cause::Cactus, rules.cactus_damage),
        (harm.freeze, Cause::Freeze, rules.freeze_damage),
        (harm.wither, Cause::Wither, rules.wither_damage),
    ];
    let hurts =
        |&(touches, _, amount): &(bool, Cause, f64)| touches && amount > 0.0 && entity.hazard_rest == 0;
    if let Some((_, cause, amount)) = hazards.into_iter().find(hurts) {
        entity.hazard_rest = rules.hazard_every;
        wound(cause, amount);
    }

    if entity.body.in_water {
        entity.burning = 0;
    } else if harm.lava || harm.fire {
        entity.burning = rules.burn_ticks;
    } else if entity.burning > 0 {
        entity.burning -= 1;
        if entity.burning.is_multiple_of(rules.burn_every) {
            wound(Cause::Fire, rules.burn_damage);
        }
    }
}
