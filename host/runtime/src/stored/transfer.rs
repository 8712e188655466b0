//! Takes one mob out of a simulation as data, and brings one in.

use glam::DVec3;

use super::convert::Convert;
use super::envelope::encode;
use super::{ExportedMob, v2};
use crate::brain::Brain;
use crate::deciding::{Origin, migrate_data};
use crate::manifest::{KeyRef, Layout, Manifest};
use crate::mob::{Outbox, View};
use crate::simulation::{Simulation, Spawn, is_made_up_name};
use crate::store::{EntityRecord, Entry, Extras, GroupName, ItemType, Joining, Mind, MindRecord, Pages};
use crate::types::{CommandError, EntityId, EquipmentSlot, Name, ResumeError, Value};

/// Why a mob could not be imported. Nothing has changed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// Its brain is missing, or cannot take its data.
    #[error(transparent)]
    Brain(#[from] ResumeError),
    /// It cannot be spawned here.
    #[error(transparent)]
    Spawn(#[from] CommandError),
}

fn can_travel(value: &Value) -> bool {
    !matches!(value, Value::Entity(_))
}

pub(crate) fn export_mob(simulation: &Simulation, id: EntityId) -> Result<ExportedMob, CommandError> {
    let (entity, view) =
        (simulation.scene.living(id)?, simulation.entity(id).ok_or(CommandError::NoSuchEntity)?);
    let held = |(_, slot): (&str, EquipmentSlot)| Some((slot.convert(), view.equipped(slot)?));
    let facts = simulation.scene.entities.details(entity).facts.iter().filter(|(_, value)| can_travel(value));
    Ok(ExportedMob {
        stored: v2::Mob {
            kind: view.kind().to_owned(),
            name: Some(view.name().to_owned()).filter(|name| !is_made_up_name(name, id)),
            position: entity.body.position.into(),
            velocity: entity.body.velocity.into(),
            facing: entity.body.facing.into(),
            health: entity.health,
            max_health: entity.max_health,
            burning: entity.burning.into(),
            equipment: EquipmentSlot::NAMED.into_iter().filter_map(held).collect(),
            backpack: view.backpack(),
            facts: facts
                .cloned()
                .map(Convert::convert)
                .chain(view.mind().and_then(|(_, mob)| pack(&mob)))
                .collect(),
            mind: view.mind().map(|(brain, mob)| export_mind(brain, &mob)),
        },
    })
}

/// The fact that holds its [`v2::MobExtras`], if it has any.
fn pack(mob: &View) -> Option<(Name, v2::Value)> {
    let (extras, tick) = (mob.mind().extras(), mob.scene.tick);
    let group = mob.scene.groups.of(mob.me.id).map(|(group, membership)| {
        let joining = membership.joining();
        (group.name.clone(), Joining { tick: joining.tick.saturating_sub_unsigned(tick), ..joining })
            .convert()
    });
    let carried = encode(&v2::MobExtras {
        settings: extras.settings.clone().convert(),
        group,
        lineage: extras.lineage.clone().convert(),
        next_blast: extras.next_blast.saturating_sub(tick) as u32,
        keeps_apart: extras.keeps_apart,
    });
    (carried != encode(&v2::MobExtras::default()))
        .then(|| (v2::EXTRAS_FACT.into(), v2::Value::Bytes(carried)))
}

fn export_mind(brain: &Brain, mob: &View) -> v2::ExportedMind {
    let (Manifest { layout, keys, .. }, mind, tick) = (mob.manifest, mob.mind(), mob.scene.tick);
    let memory = |&slot: &u16| {
        let entry = mob
            .blackboard()
            .entry(KeyRef::Slot(slot))
            .map(Entry::owned)
            .filter(|it| can_travel(&it.value))?;
        Some(v2::Memory {
            key: layout.keys[usize::from(slot)].clone(),
            age: tick.saturating_sub(entry.written),
            ticks_left: entry.ticks_left(tick),
            value: entry.value.convert(),
        })
    };
    v2::ExportedMind {
        builds: brain.builds(),
        seed: mind.seed,
        random: mind.random.clone().convert(),
        ai: mind.ai,
        cooldowns: mob.page.cooldowns.get_row(mob.row, &layout.cooldowns),
        memories: keys
            .persistent
            .iter()
            .chain(keys.shared.iter().filter(|it| !keys.persistent.contains(it)))
            .filter_map(memory)
            .collect(),
        data: layout.data.clone().zip(mind.extras().data.clone()),
    }
}

pub(crate) fn import_mob(
    simulation: &mut Simulation,
    exported: &ExportedMob,
    brain: Option<&Brain>,
) -> Result<EntityId, ImportError> {
    let record = import_entity(simulation, exported)?;
    let id = record.entity.id;
    let Some((mind, brain)) = exported.stored.mind.as_ref().zip(brain) else {
        simulation.admit(record);
        return Ok(id);
    };

    let refuse = |cause| ResumeError::Brain { name: brain.name().to_owned(), cause };
    simulation.check(brain).map_err(|cause| refuse(cause.into()))?;
    let carried = exported.extras().map_err(CommandError::BadValue)?;
    let pages = import_mind(id, mind, &carried, brain.manifest(), simulation.now());
    let data = mind.data.as_ref().map(|(schema, _)| schema.clone());
    let layout = Layout { data, ..brain.manifest().layout.clone() };
    let origin = Origin::new(&layout, &mind.builds, brain);
    let data = migrate_data(pages.minds(), &origin, brain).map_err(refuse)?;
    let group =
        simulation.minds.open(brain, &simulation.scene.content).map_err(|cause| refuse(cause.into()))?;

    simulation.admit(record);
    simulation.minds.hand_over(&simulation.scene, pages, &origin, &data, group, &mut Outbox::default());
    simulation.count_descendant(id);
    if let Some(group) = carried.group {
        let (name, joining): (GroupName, Joining) = group.convert();
        let tick = joining.tick.min(0).saturating_add_unsigned(simulation.now());
        simulation.join_as(id, Some(&name), Joining { tick, ..joining });
    }
    simulation.join_default_group(id);
    simulation.copy_shared_keys();
    Ok(id)
}

fn import_entity(simulation: &Simulation, exported: &ExportedMob) -> Result<EntityRecord, CommandError> {
    exported.check().map_err(CommandError::BadValue)?;
    let (mob, content) = (&exported.stored, &simulation.scene.content);
    let bare = Spawn {
        name: mob.name.clone(),
        health: Some(mob.health),
        ..Spawn::new(&mob.kind, exported.position())
    };
    let EntityRecord { mut entity, mut details, mut inventory } = simulation.build_entity(&bare)?;
    (entity.body.velocity, entity.max_health) = (mob.velocity.into(), mob.max_health);
    entity.body.facing = DVec3::from(mob.facing).try_normalize().unwrap_or(entity.body.facing);
    entity.burning = mob.burning.try_into().unwrap_or(u16::MAX);
    for (slot, label) in &mob.equipment {
        inventory.put(slot.clone().convert(), Some(ItemType::parse(content, label)?));
    }
    inventory.set_backpack(content, &mob.backpack)?;
    let facts: Vec<(Name, Value)> = mob.facts.clone().convert();
    for (name, value) in facts.into_iter().filter(|(_, value)| can_travel(value)) {
        if let Ok(name) = simulation.verb_names.check_fact(&name, Some(&value)) {
            details.facts.set(name, Some(value));
        }
    }
    Ok(EntityRecord { entity, details, inventory })
}

/// A page of one.
fn import_mind(
    id: EntityId,
    exported: &v2::ExportedMind,
    carried: &v2::MobExtras,
    manifest: &Manifest,
    tick: u64,
) -> Pages {
    let v2::ExportedMind { seed, random, ai, cooldowns, memories, data, .. } = exported.clone();
    let extras = Extras {
        data: data.map(|(_, bytes)| bytes),
        settings: carried.settings.clone().convert(),
        lineage: carried.lineage.clone().convert(),
        next_blast: if carried.next_blast > 0 { tick + u64::from(carried.next_blast) } else { 0 },
        keeps_apart: carried.keeps_apart,
        ..Extras::default()
    };
    let extras = extras.boxed_if_any();
    let mind = Mind { seed, random: random.convert(), ai, extras, ..Mind::new(id, "", 0) };
    let mut pages = Pages::default();
    pages.push(MindRecord { cooldowns, ..MindRecord::new(mind) }, &manifest.layout, tick);

    let (page, row) = pages.at_mut(0);
    for v2::Memory { key, value, age, ticks_left } in memories {
        let Some(value) = Some(value.convert()).filter(can_travel) else { continue };
        let age = age.min(tick).min(u32::MAX.into());
        let lifetime = ticks_left.map(|left| left.saturating_add(age as u32));
        page.blackboards.of_mut(row, tick - age).write(
            manifest.keys.resolve(&key),
            Some(value.borrowed()),
            lifetime,
        );
    }
    pages
}
