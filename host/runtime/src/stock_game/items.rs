//! Moves items between backpacks, hands, containers, armour stands and the ground.

use glam::{DVec3, IVec3};
use mobwright_world::Mover;

use crate::scene::{REACH, Scene, base_of};
use crate::store::{Entity, EntityRecord, ItemType, Pile, PileKey};
use crate::types::{EntityId, EquipmentSlot, EventKind, EventLog};

const TOSS_DISTANCE: f64 = 2.0;
/// How far a dropped item looks down for something to lie on.
const MAX_FALL: i32 = 64;

pub(crate) fn lay_down(
    scene: &mut Scene,
    item_type: ItemType,
    count: u32,
    near: DVec3,
    dropped_by: Option<EntityId>,
) {
    let small = Mover::new(0.25, 0.25);
    let rest = |depth: i32| {
        let spot = scene.terrain.standing_spot(&small, near - DVec3::Y * f64::from(depth), 1)?;
        (spot.y <= near.y + 0.5).then(|| near.with_y(spot.y))
    };
    let at = (0..MAX_FALL).find_map(rest).unwrap_or(near);
    scene.ground.add(Pile { item_type, count, at, dropped_by, dropped_at: scene.tick });
}

/// How far towards a point a toss gets.
pub(crate) fn toss_to(scene: &Scene, mob: &Entity, towards: DVec3) -> DVec3 {
    let from = mob.centre();
    let to = from + (towards - from).with_y(0.0).clamp_length_max(TOSS_DISTANCE);
    if scene.terrain.contains(to) && scene.terrain.first_solid(from, to).is_none() { to } else { from }
}

pub(crate) fn can_trade(scene: &Scene, id: EntityId, other: EntityId) -> Option<()> {
    let (mob, stand) = (scene.entities.get(id)?, scene.entities.get(other).filter(|_| other != id)?);
    let is_a_stand = scene.content.kind(stand.kind).tags.iter().any(|tag| tag == "stands");
    scene.exposed_point(mob, stand).filter(|_| is_a_stand && mob.distance_to(stand) <= REACH).map(drop)
}

/// Leaves on the ground what the dead drop and had.
pub(crate) fn spill(scene: &mut Scene, EntityRecord { entity, inventory, .. }: &EntityRecord) {
    let drops =
        scene.content.kind(entity.kind).drops.iter().filter_map(|name| ItemType::find(&scene.content, name));
    let spilled: Vec<(ItemType, u32)> =
        drops.map(|item_type| (item_type, 1)).chain(inventory.everything()).collect();
    spilled
        .into_iter()
        .for_each(|(item_type, count)| lay_down(scene, item_type, count, entity.body.position, None));
}

/// Puts as many as fit in the backpack, and says how many that is.
fn gather(
    scene: &mut Scene,
    log: &mut EventLog,
    id: EntityId,
    item_type: ItemType,
    count: u32,
) -> Option<u32> {
    let count = scene.entities.inventory_mut(id)?.gather(&scene.content, &scene.rules, item_type, count);
    if count > 0 {
        emit_pickup(scene, log, id, item_type, count);
    }
    Some(count)
}

fn emit_pickup(
    scene: &Scene,
    log: &mut EventLog,
    id: EntityId,
    item_type: ItemType,
    count: u32,
) -> Option<()> {
    let item = scene.content.item(item_type.item).name.as_str().into();
    log.emit(scene.tick, EventKind::Pickup { mob: scene.entities.reference_to(id)?, item, count });
    Some(())
}

pub(super) fn equip(
    scene: &mut Scene,
    id: EntityId,
    place: EquipmentSlot,
    item_type: Option<ItemType>,
) -> Option<()> {
    let inventory = scene.entities.inventory_mut(id)?;
    if item_type.is_some_and(|item_type| inventory.remove(item_type, 1) == 0) {
        return None;
    }
    let old = inventory.put(place, item_type)?;
    if inventory.gather(&scene.content, &scene.rules, old, 1) == 0 {
        lay_down(scene, old, 1, scene.entities.get(id)?.body.position, Some(id));
    }
    Some(())
}

pub(super) fn toss(
    scene: &mut Scene,
    log: &mut EventLog,
    id: EntityId,
    item_type: ItemType,
    count: u32,
    towards: DVec3,
) -> Option<()> {
    let count =
        Some(scene.entities.inventory_mut(id)?.remove(item_type, count)).filter(|&count| count > 0)?;
    lay_down(scene, item_type, count, toss_to(scene, scene.entities.get(id)?, towards), Some(id));
    let item = scene.content.item(item_type.item).name.as_str().into();
    log.emit(scene.tick, EventKind::Drop { mob: scene.entities.reference_to(id)?, item, count });
    Some(())
}

pub(super) fn take(
    scene: &mut Scene,
    log: &mut EventLog,
    id: EntityId,
    from: IVec3,
    item_type: ItemType,
    count: u32,
) -> Option<()> {
    let mut stacks = scene.terrain.container(from).to_vec();
    let is_it = |(label, _): &&mut (String, u32)| ItemType::find(&scene.content, label) == Some(item_type);
    let matching: Vec<&mut u32> = stacks.iter_mut().filter(is_it).map(|(_, held)| held).collect();
    let there = matching.iter().fold(0, |all: u32, held| all.saturating_add(**held));
    let mut left = gather(scene, log, id, item_type, count.min(there)).filter(|&taken| taken > 0)?;
    for held in matching {
        let taken = left.min(*held);
        (*held, left) = (*held - taken, left - taken);
    }
    stacks.retain(|&(_, held)| held > 0);
    scene.terrain.set_container(from, stacks).ok()
}

pub(super) fn pick_up(scene: &mut Scene, log: &mut EventLog, id: EntityId, key: PileKey) -> Option<()> {
    let &Pile { item_type, count, .. } = scene.ground.get(key)?;
    let taken = gather(scene, log, id, item_type, count)?;
    scene.ground.take(key, taken);
    Some(())
}

pub(super) fn trade(
    scene: &mut Scene,
    log: &mut EventLog,
    id: EntityId,
    other: EntityId,
    place: EquipmentSlot,
) -> Option<()> {
    can_trade(scene, id, other)?;
    let given = scene.entities.inventory_mut(id)?.at(place);
    let taken = scene.entities.inventory_mut(other)?.put(place, given);
    scene.entities.inventory_mut(id)?.put(place, taken);
    emit_pickup(scene, log, id, taken?, 1)
}

pub(super) fn harvest(scene: &mut Scene, log: &mut EventLog, id: EntityId, crop: IVec3) -> Option<()> {
    let item_type = ItemType::find(&scene.content, scene.terrain.block(crop)?.harvest()?)?;
    scene.terrain.replant(crop).then_some(())?;
    if gather(scene, log, id, item_type, 1)? == 0 {
        lay_down(scene, item_type, 1, base_of(crop), None);
    }
    Some(())
}

pub(super) fn eat(
    scene: &mut Scene,
    log: &mut EventLog,
    id: EntityId,
    food: ItemType,
    from: Option<EquipmentSlot>,
) -> Option<()> {
    scene.entities.get(id).filter(|eater| eater.health > 0.0)?;
    let inventory = scene.entities.inventory_mut(id)?;
    match from {
        Some(hand) if inventory.at(hand) == Some(food) => _ = inventory.put(hand, None),
        None if inventory.remove(food, 1) == 1 => {}
        _ => return None,
    }
    let (nutrition, eater) = (scene.content.item(food.item).number("nutrition"), scene.entities.get_mut(id)?);
    eater.health = (eater.health + nutrition.unwrap_or(0.0).max(0.0)).min(eater.max_health);
    let health = eater.health;
    log.emit(scene.tick, EventKind::Heal { mob: scene.entities.reference_to(id)?, health });
    Some(())
}
