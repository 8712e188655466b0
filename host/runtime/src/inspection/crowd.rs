//! The entities in a part of the world, in a form that is quick to send and to draw.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3, Vec3Swizzles};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::standing;
use super::trouble::{Kind, Troubles};
use crate::brain::Brain;
use crate::mob::View;
use crate::simulation::Simulation;
use crate::types::Name;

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
    details: Vec<BodyDetail>,
    /// The slot of each that is in trouble, or lately was.
    troubled: Vec<(u32, Kind)>,
}

#[derive(Serialize)]
struct Look {
    kind: String,
    width: f64,
    height: f64,
    has_brain: bool,
    brain: Option<Name>,
    doing: Option<Name>,
}

#[derive(Serialize)]
struct BodyDetail {
    name: Name,
    target: Option<DVec3>,
    path: Vec<DVec3>,
}

/// Its goal, or else its activity, or else its action. One that does not think is doing nothing.
pub(super) fn doing<'a>(simulation: &Simulation, mob: &View<'a>) -> Option<&'a Name> {
    let manifest = mob.manifest;
    let goal = mob.goal().map(|goal| &manifest.goals[usize::from(goal)].name);
    let activity = || mob.mind().activity.map(|activity| &manifest.activities[usize::from(activity)].name);
    let action = || mob.running().foremost().map(|action| &manifest.actions[usize::from(action)].name);
    goal.or_else(activity).or_else(action).filter(|_| !standing::of(simulation, mob).is_stopped())
}

/// The entities whose feet are in an area.
pub(crate) fn crowd_in(
    simulation: &Simulation,
    troubles: &Troubles,
    [low, high]: Area,
) -> impl Serialize + Send + use<> {
    let (entities, low, high) = (&simulation.scene.entities, DVec2::from(low), DVec2::from(high));
    let is_inside = |at: DVec2| at.cmpge(low).all() && at.cmple(high).all();
    let visible: Vec<_> = entities.iter().filter(|it| is_inside(it.body.position.xz())).collect();
    let mut crowd = Crowd { total: entities.len(), in_view: visible.len(), ..Crowd::default() };
    let (mut known, mark) = (FxHashMap::default(), troubles.marks(simulation.now()));
    for &entity in visible.iter().step_by(visible.len().div_ceil(MAX_BODIES).max(1)) {
        let thinker = simulation.minds.view(&simulation.scene, entity);
        let (brain, doing) =
            (thinker.map(|(brain, _)| brain), thinker.and_then(|(_, mob)| doing(simulation, &mob)));
        let look = *known.entry((entity.kind.index(), brain.map(Brain::name), doing)).or_insert_with(|| {
            let kind = simulation.scene.content.kind(entity.kind);
            crowd.looks.push(Look {
                kind: kind.name.clone(),
                width: kind.width,
                height: kind.height,
                has_brain: brain.is_some(),
                brain: brain.map(Brain::shared_name),
                doing: doing.cloned(),
            });
            crowd.looks.len() as i64 - 1
        });
        let trouble = mark(entity.id, thinker.map(|(_, mob)| standing::of(simulation, &mob)));
        crowd.troubled.extend(trouble.map(|kind| (entity.id.slot, kind)));
        let [x, y, z] = (entity.body.position * GRAIN).round().as_i64vec3().to_array();
        let bearing = entity.body.facing.z.atan2(entity.body.facing.x).to_degrees() as i64;
        let health = (entity.health_fraction() * 100.0).ceil() as i64;
        crowd.bodies.extend([entity.id.slot.into(), x, y, z, bearing, health, look]);
        if visible.len() <= MAX_DETAILED {
            let mob = thinker.map(|(_, mob)| mob);
            let target = mob.filter(|mob| mob.mind().ai).and_then(|mob| mob.target());
            let route =
                simulation.paths.walks.get(&entity.id).map(|walk| &walk.route).or(mob.map(|mob| mob.route()));
            crowd.details.push(BodyDetail {
                name: entities.name(entity).clone(),
                target: target.map(|target| target.body.position),
                path: route.into_iter().flat_map(|route| route.ahead().take(64)).collect(),
            });
        }
    }
    crowd
}

/// The corners of a small world, or else of the box round all entities; and the layer that most stand in.
/// None if there are none.
pub(crate) fn census_of(simulation: &Simulation) -> Option<(DVec3, DVec3, i32)> {
    let positions = || simulation.scene.entities.iter().map(|entity| entity.body.position);
    let mut layers = BTreeMap::new();
    positions().for_each(|at| *layers.entry(at.y.round() as i32).or_insert(0) += 1);
    let (&layer, _) = layers.iter().max_by_key(|&(_, count)| count)?;
    let size = simulation.scene.terrain.size().as_dvec3();
    if size.xz().max_element() <= SMALL_WORLD {
        return Some((DVec3::ZERO, size, layer));
    }
    let (low, high) = (positions().reduce(DVec3::min)?, positions().reduce(DVec3::max)?);
    Some((low - ELBOW_ROOM, high + ELBOW_ROOM, layer))
}
