//! Turns live state into the newest save, and hashes it.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3Default;

use super::convert::Convert;
use super::envelope::encode;
use super::{SIMULATION_VERSION, v2};
use crate::deciding::FuelState;
use crate::manifest::Layout;
use crate::scene::Scene;
use crate::simulation::{Births, GroupSnapshot, Simulation, Snapshot};
use crate::store::{Details, Entities, Entity, EntityRecord, Extras, Mind, MindRecord, MobGroups, Route};
use crate::types::Rules;

/// What only the simulation version that wrote it can use. Without it, mobs ask for their paths again.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Transient {
    pub navigator: mobwright_world::Navigator,
    /// Of each mind and then each walk, in the order of the save.
    pub routes: Vec<Route>,
    /// For each group.
    pub fuel_states: Vec<Vec<FuelState>>,
    pub births: Births,
}

pub(super) fn capture(
    Snapshot { config, scene, verb_names, arrows, paths, signals, births, groups, added_brains }: &Snapshot,
) -> v2::Save {
    let fuel_states = groups.iter().map(|group| group.fuel_states.clone()).collect();
    let (navigator, births) = (paths.navigator.clone(), births.clone());
    let mut transient = Transient { navigator, routes: Vec::new(), fuel_states, births };
    let mut store_group = |GroupSnapshot { brain, retry_states, layout, pages, .. }: &GroupSnapshot| {
        let (minds, routes): (_, Vec<Route>) = pages.records(layout, scene.tick).map(store_mind).unzip();
        transient.routes.extend(routes);
        let Layout {
            goals,
            keys,
            actions,
            cooldowns: _,
            activities,
            hooks,
            probes,
            tree,
            sensors,
            movement,
            data,
        } = layout.clone();
        let layout =
            v2::Layout { goals, keys, actions, activities, hooks, probes, tree, sensors, movement, data };
        let v2::SavedBrain { builds, terms } = brain.clone().convert();
        v2::Group { builds, terms, retry_states: retry_states.clone().convert(), layout, minds }
    };
    let groups = groups.iter().map(&mut store_group).collect();
    transient.routes.extend(paths.walks.values().map(|walk| walk.route.clone()));

    v2::Save {
        config: config.clone().convert(),
        rules: store_rules(&scene.rules),
        tick: scene.tick,
        time_of_day: scene.time_of_day,
        content: (&scene.content).into(),
        terrain: (&scene.terrain).into(),
        slots: store_slots(&scene.entities).collect(),
        speeds: store_speeds(scene).collect(),
        ground: scene.ground.clone().convert(),
        verb_names: verb_names.clone().convert(),
        facts: scene.facts.clone().convert(),
        arrows: arrows.0.clone().convert(),
        walks: paths.walks.iter().map(|(&id, walk)| (id, walk.to).convert()).collect(),
        groups,
        added_brains: added_brains.clone().convert(),
        mob_groups: store_mob_groups(&scene.groups),
        signals: signals.clone().convert(),
        simulation: SIMULATION_VERSION,
        transient: encode(&transient),
    }
}

pub(crate) fn store_rules(rules: &Rules) -> v2::Rules {
    rules.values().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn store_mob_groups(all: &MobGroups) -> Vec<v2::MobGroup> {
    let member = |id| Some((id, all.of(id)?.1.joining()).convert());
    let stored = all.iter().map(|group| v2::MobGroup {
        name: group.name.clone().convert(),
        members: group.members().filter_map(member).collect(),
        keys: group.keys.clone().convert(),
    });
    stored.collect()
}

/// Those that the game has reported.
fn store_speeds(scene: &Scene) -> impl Iterator<Item = (v2::EntityId, f64)> {
    scene.entities.iter().filter(|it| it.has_own_speed).map(|it| (it.id.convert(), scene.speed_of(it)))
}

fn store_slots(entities: &Entities) -> impl Iterator<Item = v2::Slot> {
    entities.records().map(|(generation, record)| v2::Slot { generation, entity: record.map(store_entity) })
}

fn store_entity(EntityRecord { entity, details, inventory }: EntityRecord) -> v2::Entity {
    let Entity {
        body,
        health,
        max_health,
        id: _,
        kind,
        burning,
        hazard_rest,
        is_crouching,
        is_shielding,
        has_own_speed: _,
    } = entity;
    let Details { name, last_hurt, claims, facts, asked_step, speed: _ } = details;
    v2::Entity {
        name,
        kind: kind.convert(),
        body: body.convert(),
        health,
        max_health,
        inventory: v2::Inventory {
            equipment: inventory.equipment().map(Convert::convert),
            backpack: inventory.backpack().to_vec().convert(),
            version: inventory.version,
        },
        is_crouching,
        is_shielding,
        claims: Vec::from(claims).convert(),
        burning: burning.into(),
        hazard_rest,
        last_hurt: last_hurt.convert(),
        facts: facts.convert(),
        asked_step: asked_step.convert(),
    }
}

fn store_mind(record: MindRecord) -> (v2::Mind, Route) {
    let MindRecord { mind, plan, running, route, intent: _, blackboard, cooldowns, rests, hooks } = record;
    let Mind {
        id,
        seed,
        random,
        ai,
        thinks_every,
        missed,
        has_sensed,
        is_woken,
        variant: _,
        alarms,
        noticed,
        feedback,
        penalties,
        activity,
        next_blow,
        extras,
    } = mind;
    let Extras {
        stopped_actions,
        door_ahead,
        lost_claim,
        unreachable,
        arrivals,
        steps,
        fault_record,
        add_on_fault_records,
        add_ons_missed,
        data,
        settings,
        inbox,
        lineage,
        next_blast,
        keeps_apart,
    } = extras.map(|extras| *extras).unwrap_or_default();
    let mind = v2::Mind {
        id: id.convert(),
        seed,
        random: random.convert(),
        ai,
        thinks_every,
        missed,
        add_ons_missed,
        blackboard: blackboard.convert(),
        cooldowns,
        rests,
        plan: plan.convert(),
        feedback: feedback.map(|feedback| (*feedback).convert()),
        penalties: penalties.0.into(),
        alarms,
        noticed: noticed.convert(),
        has_sensed,
        running: running.0.into_vec().convert(),
        stopped_actions: stopped_actions.convert(),
        activity,
        door_ahead: door_ahead.convert(),
        lost_claim: lost_claim.convert(),
        unreachable: unreachable.convert(),
        arrivals: arrivals.convert(),
        steps,
        hooks,
        next_blow,
        fault_record: fault_record.convert(),
        add_on_fault_records: add_on_fault_records.convert(),
        data,
        settings: settings.convert(),
        inbox: inbox.0.convert(),
        is_woken,
        lineage: lineage.convert(),
        next_blast,
        keeps_apart,
    };
    (mind, route)
}

/// A quick hash of every entity's handle, position and health. Recordings hold it, so it must never change.
pub(crate) fn body_hash(entities: &Entities) -> u64 {
    let mut hash = Xxh3Default::new();
    for Entity { id, body, health, .. } in entities.iter() {
        let [x, y, z] = body.position.to_array().map(f64::to_bits);
        hash.update([id.to_bits(), x, y, z, health.to_bits()].map(u64::to_le_bytes).as_flattened());
    }
    hash.digest()
}

/// It goes by entity order, so it does not depend on which row holds a mind.
pub(crate) fn state_hash(simulation: &Simulation) -> u64 {
    let (Simulation { config, scene, minds, paths, stock, .. }, mut hash) = (simulation, Xxh3Default::new());
    let mut feed = |bytes: Vec<u8>| hash.update(&bytes);
    feed(encode(&(config, &scene.rules, scene.tick, scene.time_of_day, &scene.content, &scene.terrain)));
    let things: (v2::Piles, Vec<v2::Arrow>) = (scene.ground.clone(), stock.arrows.0.clone()).convert();
    feed(encode(&(things, &scene.facts.0, &paths.navigator)));
    let signals: Vec<v2::SentSignal> = simulation.signals.clone().convert();
    feed(encode(&(signals, store_mob_groups(&scene.groups))));
    paths.walks.iter().for_each(|(id, walk)| feed(encode(&(id, walk.to, &walk.route))));
    store_slots(&scene.entities).for_each(|slot| feed(encode(&slot)));
    store_speeds(scene).for_each(|speed| feed(encode(&speed)));
    simulation.births.waiting().for_each(|birth| feed(encode(&birth)));
    for (group, page, row) in scene.entities.iter().filter_map(|entity| minds.find(entity)) {
        let manifest = group.brain.manifest();
        feed(encode(&(
            manifest.name(),
            Vec::from_iter(group.brain.params()),
            group.is_quarantined(),
            store_mind(page.record(row, &manifest.layout, scene.tick)),
        )));
    }
    hash.digest()
}
