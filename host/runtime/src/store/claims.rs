//! Who holds each claimed block. The entities' own lists are what is saved, and this is the index of them.

use std::collections::BTreeMap;

use glam::IVec3;

use super::entities::{Details, Entities, Entity};
use crate::types::EntityId;

const MAX_CLAIMS: usize = 8;

#[derive(Clone)]
pub(crate) struct Claims(BTreeMap<[i32; 3], EntityId>);

impl Claims {
    pub fn of(entities: &Entities) -> Self {
        let claims_of = |entity: &Entity| {
            let id = entity.id;
            entities.details(entity).claims.iter().map(move |at| (at.to_array(), id))
        };
        Self(entities.iter().flat_map(claims_of).collect())
    }

    pub fn holder(&self, at: IVec3) -> Option<EntityId> {
        self.0.get(&at.to_array()).copied()
    }

    /// For a block that nobody holds. A mob that has the most already gives up its oldest.
    pub fn grant(&mut self, entities: &mut Entities, id: EntityId, at: IVec3) {
        let Some(Details { claims, .. }) = entities.details_mut(id) else { return };
        if claims.len() >= MAX_CLAIMS {
            self.0.remove(&claims.remove(0).to_array());
        }
        claims.push(at);
        self.0.insert(at.to_array(), id);
    }

    pub fn release(&mut self, entities: &mut Entities, id: EntityId, at: IVec3) -> Option<()> {
        let claims = &mut entities.details_mut(id)?.claims;
        claims.remove(claims.iter().position(|&claimed| claimed == at)?);
        self.0.remove(&at.to_array()).map(drop)
    }

    /// For an entity that has been removed.
    pub fn release_all(&mut self, gone: &Details) {
        gone.claims.iter().for_each(|at| _ = self.0.remove(&at.to_array()));
    }

    /// The claims between two corners, both included.
    pub fn between(&self, low: IVec3, high: IVec3) -> impl Iterator<Item = (IVec3, EntityId)> {
        let claims =
            self.0.range(low.to_array()..=high.to_array()).map(|(&at, &holder)| (IVec3::from(at), holder));
        claims.filter(move |&(at, _)| at.clamp(low, high) == at)
    }
}
