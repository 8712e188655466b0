//! Settles what mobs do to the world. Whatever is out of reach, or no longer possible, does nothing.

use glam::{DVec3, IVec3};
use mobwright_world::{Block, Mover};

use super::Host;
use crate::mind::Deed;
use crate::scene::{MAX_SENSE_RANGE, base_of};
use crate::{EntityId, EventKind, Value};

const MAX_CLAIMS: usize = 8;

impl Host {
    /// None if nothing came of it.
    pub(super) fn settle(&mut self, id: EntityId, deed: Deed) -> Option<()> {
        match deed {
            Deed::Strike(victim) => self.strike(id, victim),
            Deed::Shoot { weapon, ammo, at } => self.shoot(id, weapon, ammo, at),
            Deed::Eat { food, from } => self.eat(id, food, from),
            Deed::Crouch(down) => self.scene_mut().entities.get_mut(id).map(|mob| mob.is_crouching = down),
            Deed::Shield(up) => self.scene_mut().entities.get_mut(id).map(|mob| mob.is_shielding = up),
            Deed::Equip(place, article) => self.equip(id, place, article),
            Deed::Drop { article, count, towards } => self.toss(id, article, count, towards),
            Deed::Take { from, article, count } => {
                self.touch(id, from).and_then(|()| self.take(id, from, article, count))
            }
            Deed::PickUp(pile) => self.pick_up(id, pile),
            Deed::Trade(stand, place) => self.trade(id, stand, place),
            Deed::Door { at, open } => self.touch(id, at).and_then(|()| self.swing_door(id, at, open)),
            Deed::Harvest(crop) => self.touch(id, crop).and_then(|()| self.harvest(id, crop)),
            Deed::LieDown(bed) => self.lie_down(id, bed),
            Deed::Claim { at, slot } => self.claim(id, at, slot),
            Deed::Release(at) => self.release(id, at),
        }
    }

    fn touch(&self, id: EntityId, cell: IVec3) -> Option<()> {
        self.scene.can_touch(self.scene.entities.get(id)?, cell).then_some(())
    }

    fn swing_door(&mut self, id: EntityId, at: IVec3, open: bool) -> Option<()> {
        self.terrain().block(at).filter(|block| block.opens_by_hand())?;
        if !open && !self.terrain().door_bars_the_way(at) && self.is_occupied(at) {
            return None;
        }
        let scene = self.scene_mut();
        scene.terrain.set_open(at, open).then_some(())?;
        self.emit(EventKind::Door { mob: self.reference(id)?, at, open });
        Some(())
    }

    /// Whether a body is in a cell, or the one above or below, where a door's other half may be.
    fn is_occupied(&self, cell: IVec3) -> bool {
        let (base, mut found) = (base_of(cell), false);
        self.crowd.for_each_within(base, 4.0, |slot| {
            let Some((_, entity)) = self.scene.entities.at(slot) else { return };
            let (body, offset) = (&entity.body, entity.body.position - base);
            found |= offset.x.abs().max(offset.z.abs()) < 0.5 + body.width / 2.0
                && (-body.height..2.0).contains(&offset.y);
        });
        found
    }

    /// A sleeper who does not fit on the bed stays beside it.
    fn lie_down(&mut self, id: EntityId, bed: IVec3) -> Option<()> {
        let scene = self.scene_mut();
        let body = &mut scene.entities.get_mut(id)?.body;
        let spot = scene.terrain.standing_spot(
            &Mover::new(body.width, body.height),
            base_of(bed) + DVec3::Y * 0.5,
            1,
        );
        body.teleport(spot.filter(|spot| spot.floor().as_ivec3() == bed)?);
        Some(())
    }

    fn claim(&mut self, id: EntityId, at: IVec3, slot: u16) -> Option<()> {
        let is_near = self.scene.entities.get(id)?.body.position.distance(base_of(at)) <= MAX_SENSE_RANGE;
        let holder = self.scene.claims.get(&at.to_array()).copied();
        let won = holder.map_or(is_near && self.terrain().block(at).is_some(), |holder| holder == id);
        if won && holder.is_none() {
            let scene = self.scene_mut();
            let claims = &mut scene.entities.get_mut(id)?.claims;
            if claims.len() >= MAX_CLAIMS {
                scene.claims.remove(&claims.remove(0).to_array());
            }
            claims.push(at);
            scene.claims.insert(at.to_array(), id);
        }
        let tick = self.now();
        let mind = self.mind_mut(id)?;
        mind.lost_claim = (!won).then_some(at);
        mind.blackboard.put(slot, won.then(|| Value::Position(base_of(at))), tick);
        self.emit(EventKind::Claim { mob: self.reference(id)?, at, won });
        Some(())
    }

    pub(super) fn release(&mut self, id: EntityId, at: IVec3) -> Option<()> {
        let scene = self.scene_mut();
        let claims = &mut scene.entities.get_mut(id)?.claims;
        claims.remove(claims.iter().position(|&claimed| claimed == at)?);
        scene.claims.remove(&at.to_array()).map(drop)
    }

    /// Ends the claims on blocks between two corners, which have been replaced, if they have `changed`.
    pub(super) fn release_between(&mut self, low: IVec3, high: IVec3, changed: fn(&Block) -> bool) {
        let claims = self.scene.claims.range(low.to_array()..=high.to_array());
        let claims = claims.map(|(&at, &holder)| (IVec3::from(at), holder));
        let ends = |at: IVec3| at.clamp(low, high) == at && self.terrain().block(at).is_none_or(changed);
        let ended: Vec<(IVec3, EntityId)> = claims.filter(|&(at, _)| ends(at)).collect();
        let tick = self.now();
        for (at, holder) in ended {
            self.release(holder, at);
            // Otherwise the holder would share a rebuilt block with whoever claims it next.
            self.mind_mut(holder)
                .into_iter()
                .for_each(|mind| mind.blackboard.forget_place(base_of(at), tick));
        }
    }
}
