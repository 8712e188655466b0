//! The pathfinder's queue, and the walks that the game orders or that take a mob out of harm. A walk overrides where a
//! brain wants to go.

use std::collections::BTreeMap;

use glam::DVec3;
use mobwright_world::{Intent, Locomotion, Mover, Navigator, PathRequest, Workers};

use crate::deciding::Minds;
use crate::manifest::CommonSense;
use crate::mob::{Interaction, PathOrder, mover_of};
use crate::scene::Scene;
use crate::store::{Entity, Progress, Route};
use crate::types::{EntityId, Stats};

const STUCK_AFTER: u32 = 100;
/// Ticks between looks at whether a flyer or a swimmer is out of its air or water.
const RESCUE_EVERY: usize = 10;

#[derive(Clone, Default)]
pub(crate) struct Paths {
    pub navigator: Navigator,
    pub walks: BTreeMap<EntityId, OrderedWalk>,
    /// The walks that need a path. It is empty between ticks.
    pub pathless: Vec<EntityId>,
}

#[derive(Clone)]
pub(crate) struct OrderedWalk {
    pub to: DVec3,
    pub route: Route,
    /// For this tick.
    pub intent: Intent,
}

/// Who a path is for. A mob's own and the game's walk for it are separate requests.
#[derive(Clone, Copy)]
enum Traveller {
    Mind,
    Walk,
}

impl Traveller {
    fn ticket(self, id: EntityId) -> u64 {
        u64::from(id.slot) << 1 | self as u64
    }
}

impl OrderedWalk {
    pub fn new(to: DVec3, route: Route) -> Self {
        Self { to, route, intent: Intent::default() }
    }
}

impl Paths {
    #[inline]
    pub fn request(&mut self, minds: &Minds, id: EntityId, order: PathOrder) {
        match order {
            PathOrder::Find(request) => {
                self.navigator.request_in(minds.lane_of(id), Traveller::Mind.ticket(id), request);
            }
            PathOrder::Cancel => self.navigator.cancel(Traveller::Mind.ticket(id)),
            // A walk that is under way leads out too.
            PathOrder::Escape(to) => {
                self.walks.entry(id).or_insert_with(|| OrderedWalk::new(to, Route::default()));
            }
        }
    }

    pub fn start_walk(&mut self, id: EntityId, to: DVec3) {
        self.cancel_walk(id);
        self.walks.insert(id, OrderedWalk::new(to, Route::default()));
    }

    pub fn cancel_walk(&mut self, id: EntityId) {
        if self.walks.remove(&id).is_some() {
            self.navigator.cancel(Traveller::Walk.ticket(id));
        }
    }

    /// Sends each stranded swimmer back to the water, and each flyer out of it, whatever its brain wants.
    /// Every path of such a body starts with the way back, so it is sent to where it is.
    pub fn rescue_the_stranded(&mut self, scene: &Scene, minds: &Minds) {
        let due = scene.entities.slots.iter().skip((scene.tick % RESCUE_EVERY as u64) as usize);
        for entity @ Entity { id, body, .. } in due.step_by(RESCUE_EVERY).flatten() {
            let kind = scene.content.kind(entity.kind);
            let is_stranded = match kind.locomotion {
                Locomotion::Fly => body.in_water,
                Locomotion::Swim => !body.in_water,
                _ => false,
            };
            if is_stranded && minds.find(entity).is_some_and(|(_, page, row)| page.minds[row].ai) {
                self.request(minds, *id, PathOrder::Escape(body.position));
            }
        }
    }

    /// One tick of a walk. Returns how the walker is to move and any door that it must swing, unless the walk is over.
    pub fn advance_walk(&mut self, scene: &Scene, id: EntityId) -> Option<(Intent, Option<Interaction>)> {
        let (walk, entity) = (self.walks.get_mut(&id)?, scene.entities.get(id)?);
        let mut door = None;
        walk.intent = Intent::default();
        let (body, speed) = (&entity.body, scene.speed_of(entity));
        match walk
            .route
            .advance((&scene.terrain, scene.slack), body, speed, STUCK_AFTER, |step| walk.intent = *step)
        {
            Progress::Ended(_) | Progress::Stuck => {
                self.walks.remove(&id);
                return None;
            }
            Progress::Waiting | Progress::Walking(_) => {}
            Progress::AtDoor(at) => door = Some(Interaction::swing_door(&scene.terrain, at)),
            Progress::Idle => self.pathless.push(id),
        }
        walk.intent.keep_hold(body);
        Some((walk.intent, door))
    }

    /// Spends so many nodes on searching, and hands each answer to the route that waits for it.
    pub fn search(
        &mut self,
        scene: &Scene,
        minds: &mut Minds,
        nodes: u32,
        workers: &Workers,
        stats: &mut Stats,
    ) {
        for id in std::mem::take(&mut self.pathless) {
            if let Some((walk, entity)) = self.walks.get_mut(&id).zip(scene.entities.get(id)) {
                let request = PathRequest::new(entity.body.position, walk.to, walker(scene, minds, entity));
                self.navigator.request_in(minds.lane_of(id), Traveller::Walk.ticket(id), request);
                walk.route.note_request(walk.to, scene.tick);
            }
        }
        let spent = self.navigator.run(&scene.terrain, nodes, workers, |ticket, path| {
            stats.paths += 1;
            let Some(entity) = scene.entities.at((ticket >> 1) as u32) else { return };
            let route = if ticket == Traveller::Walk.ticket(entity.id) {
                self.walks.get_mut(&entity.id).map(|walk| &mut walk.route)
            } else {
                minds.route_mut(entity)
            };
            if let Some(route) = route {
                route.receive(path);
            }
        });
        stats.search_nodes += u64::from(spent);
        stats.path_delays += self.navigator.waiting() as u64;
    }
}

/// How an entity gets about on a walk: as its brain says, or else as a person would.
fn walker(scene: &Scene, minds: &Minds, entity: &Entity) -> Mover {
    match minds.view(scene, entity) {
        Some((_, mob)) if mob.manifest.has(CommonSense::WalksOwnWay) => mob.mover(),
        _ => {
            let habits =
                Mover { opens_doors: true, max_drop: scene.rules.safe_drop(), ..Mover::new(1.0, 1.0) };
            mover_of(scene, entity, habits, false)
        }
    }
}
