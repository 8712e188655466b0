//! The entities in a part of the world, in a form that is quick to send and to draw.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3, Vec3Swizzles};
use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::Host;
use crate::text::Name;

const MAX_BODIES: usize = 50_000;
/// With more than this in view, names, paths and targets would hide them.
const MAX_DETAILED: usize = 400;
/// Positions are whole numbers of this part of a block.
const GRAIN: f64 = 32.0;

/// In blocks: the side of a world that is shown whole, and the margin round the entities of a larger one.
const SMALL_WORLD: f64 = 96.0;
const ELBOW_ROOM: f64 = 12.0;

/// Two corners on the ground, as x and z.
pub type Area = [[f64; 2]; 2];

#[derive(Default, Serialize)]
struct Crowd {
    /// All the living, and those of them in the area.
    total: usize,
    in_view: usize,
    /// Seven numbers each: slot, x, y, z, bearing in degrees, health in percent, and an index into `looks`.
    bodies: Vec<i64>,
    looks: Vec<Look>,
    /// One for each body, or none.
    details: Vec<Detail>,
}

#[derive(Serialize)]
struct Look {
    kind: String,
    width: f64,
    has_brain: bool,
    /// The goal, or else the activity, or else the action.
    doing: Option<Name>,
}

#[derive(Serialize)]
struct Detail {
    name: Name,
    target: Option<DVec3>,
    path: Vec<DVec3>,
}

/// The entities whose feet are in an area.
pub fn crowd(host: &Host, [low, high]: Area) -> impl Serialize + Send + use<> {
    let (entities, low, high) = (&host.scene.entities, DVec2::from(low), DVec2::from(high));
    let is_inside = |at: DVec2| at.cmpge(low).all() && at.cmple(high).all();
    let visible: Vec<_> = entities.iter().filter(|(_, it)| is_inside(it.body.position.xz())).collect();
    let mut crowd = Crowd { total: entities.len(), in_view: visible.len(), ..Crowd::default() };
    let mut known = FxHashMap::default();
    for &(id, entity) in visible.iter().step_by(visible.len().div_ceil(MAX_BODIES).max(1)) {
        let thinker = host.entity(id).and_then(|it| it.mind());
        let doing = thinker.and_then(|(brain, mind)| {
            let manifest = brain.manifest();
            let goal = mind.goal().map(|goal| &manifest.goals[usize::from(goal)].name);
            let activity = || mind.activity.map(|activity| &manifest.activities[usize::from(activity)].name);
            let action = || mind.foremost_action().map(|action| &manifest.actions[usize::from(action)].name);
            goal.or_else(activity).or_else(action)
        });
        let look = *known.entry((entity.kind.index(), thinker.is_some(), doing)).or_insert_with(|| {
            let kind = host.content().kind(entity.kind);
            let (has_brain, doing) = (thinker.is_some(), doing.cloned());
            crowd.looks.push(Look { kind: kind.name.clone(), width: kind.width, has_brain, doing });
            crowd.looks.len() as i64 - 1
        });
        let [x, y, z] = (entity.body.position * GRAIN).round().as_i64vec3().to_array();
        let bearing = entity.body.facing.z.atan2(entity.body.facing.x).to_degrees() as i64;
        let health = (entity.health_fraction() * 100.0).ceil() as i64;
        crowd.bodies.extend([id.slot.into(), x, y, z, bearing, health, look]);
        if visible.len() <= MAX_DETAILED {
            let mind = thinker.map(|(_, mind)| mind);
            let target = mind.and_then(|mind| entities.get(mind.blackboard.target(host.now())?));
            let route = host.errands.get(&id).map(|errand| &errand.route).or(mind.map(|mind| &mind.route));
            crowd.details.push(Detail {
                name: entity.name.clone(),
                target: target.map(|target| target.body.position),
                path: route.into_iter().flat_map(|route| route.ahead().take(64)).collect(),
            });
        }
    }
    crowd
}

/// The corners of a small world, or else of the box round all entities; and the layer that most stand in.
/// None if there are none.
pub fn census(host: &Host) -> Option<(DVec3, DVec3, i32)> {
    let positions = || host.scene.entities.iter().map(|(_, entity)| entity.body.position);
    let mut layers = BTreeMap::new();
    positions().for_each(|at| *layers.entry(at.y.round() as i32).or_insert(0) += 1);
    let (&layer, _) = layers.iter().max_by_key(|&(_, count)| count)?;
    let size = host.terrain().size().as_dvec3();
    if size.xz().max_element() <= SMALL_WORLD {
        return Some((DVec3::ZERO, size, layer));
    }
    let (low, high) = (positions().reduce(DVec3::min)?, positions().reduce(DVec3::max)?);
    Some((low - ELBOW_ROOM, high + ELBOW_ROOM, layer))
}
