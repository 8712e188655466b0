//! Walks that the game orders. While one lasts it overrides where a brain wants to go.

use glam::DVec3;
use mobwright_world::{Mover, PathRequest};

use super::Host;
use super::tick::Traveller;
use crate::EntityId;
use crate::mind::{Deed, Progress, Route};

const STUCK_AFTER: u32 = 100;

pub(super) struct Errand {
    pub to: DVec3,
    pub route: Route,
}

impl Host {
    pub(super) fn start_errand(&mut self, id: EntityId, to: DVec3) {
        self.cancel_errand(id);
        self.errands.insert(id, Errand { to, route: Route::default() });
    }

    pub(super) fn cancel_errand(&mut self, id: EntityId) {
        if self.errands.remove(&id).is_some() {
            self.navigator.cancel(Traveller::Errand.ticket(id));
        }
    }

    pub(super) fn run_errands(&mut self) {
        let mut errands = std::mem::take(&mut self.errands);
        errands.retain(|&id, errand| self.run_errand(id, errand));
        self.errands = errands;
    }

    /// Says whether the errand goes on.
    fn run_errand(&mut self, id: EntityId, errand: &mut Errand) -> bool {
        let Some(walker) = self.scene.entities.get(id) else { return false };
        let (body, speed) = (walker.body, self.content().kind(walker.kind).speed);
        let mut intent = Default::default();
        match errand.route.advance(&self.scene.terrain, &body, speed, STUCK_AFTER) {
            Progress::Ended(_) | Progress::Stuck => return false,
            Progress::Waiting => {}
            Progress::Walking(step, _) => intent = step,
            Progress::AtDoor(door) => {
                let open = self.terrain().block(door).is_some_and(|block| !block.is_open());
                self.attempt(id, Deed::Door { at: door, open });
            }
            Progress::Idle => {
                let mut mover = Mover::new(body.width, body.height);
                mover.opens_doors = true;
                let request = PathRequest::new(body.position, errand.to, mover);
                self.navigator.request(Traveller::Errand.ticket(id), request);
                errand.route.note_request(errand.to, self.now());
            }
        }
        self.scene_mut().entities.get_mut(id).into_iter().for_each(|walker| walker.intent = intent);
        true
    }
}
