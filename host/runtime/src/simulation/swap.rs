//! Gives mobs another brain, or other add-ons, between ticks: completely or not at all.

use std::collections::BTreeMap;

use super::Simulation;
use crate::brain::Brain;
use crate::deciding::Successor;
use crate::mob::Outbox;
use crate::store::{Mind, MindRecord};
use crate::types::{EntityId, EventKind, Name, SwapError, Who, printable};

impl Simulation {
    pub fn swap(&mut self, who: &Who, brain: &Brain) -> Result<usize, SwapError> {
        let _span = tracing::info_span!("swap", brain = brain.name()).entered();
        let with_old_add_ons = |old: &Brain| {
            let stays = |add_on: &&Brain| add_on.manifest().extends() == Some(brain.manifest().name());
            let new = brain.with_add_ons(old.add_ons().iter().filter(stays).chain(brain.add_ons()))?;
            Ok(Some(new.inheriting(&old.terms_by_part())))
        };
        let outcome = self.check(brain).map_err(SwapError::from).and_then(|()| match *who {
            Who::Mob(id) if self.entity(id).is_some_and(|it| it.brain().is_none()) => {
                self.give_first_brain(id, brain)
            }
            _ => self.transact(who, &with_old_add_ons),
        });
        self.report(brain.shared_name(), outcome, |brain, mobs| EventKind::Swap { brain, mobs })
    }

    pub fn attach(&mut self, who: &Who, add_on: &Brain) -> Result<usize, SwapError> {
        let outcome =
            self.transact(who, &|old| Ok(Some(old.with_add_ons([add_on])?.inheriting(&old.terms_by_part()))));
        self.report(add_on.shared_name(), outcome, |brain, mobs| EventKind::Attach { brain, mobs })
    }

    pub fn detach(&mut self, who: &Who, name: &str) -> Result<usize, SwapError> {
        let outcome = self.transact(who, &|old| old.without_add_on(name));
        self.report(printable(name, 128).into(), outcome, |brain, mobs| EventKind::Detach { brain, mobs })
    }

    fn report(
        &mut self,
        brain: Name,
        outcome: Result<usize, SwapError>,
        done: fn(Name, usize) -> EventKind,
    ) -> Result<usize, SwapError> {
        self.emit(match &outcome {
            Ok(mobs) => done(brain, *mobs),
            Err(why) => EventKind::SwapRefused { brain, message: why.to_string() },
        });
        outcome
    }

    /// Gives a first brain to an entity that had none.
    fn give_first_brain(&mut self, id: EntityId, brain: &Brain) -> Result<usize, SwapError> {
        let name = self.scene.entities.name(self.scene.entities.get(id).ok_or(SwapError::NoSuchEntity)?);
        let group = self.minds.open(brain, &self.scene.content)?;
        self.minds.end_quarantine(brain);
        self.minds.add(group, MindRecord::new(Mind::new(id, name, self.config.seed)), self.scene.tick);
        self.join_default_group(id);
        self.copy_shared_keys();
        Ok(1)
    }

    fn transact(&mut self, who: &Who, successor: &Successor) -> Result<usize, SwapError> {
        let suits = |new: &Brain| self.verb_names.check_with(&self.scene.content, new);
        let checked = |old: &Brain| successor(old)?.map(|new| suits(&new).map(|()| new)).transpose();
        let mut outbox = Outbox::default();
        let mobs = self.minds.swap(&self.scene, who, &checked, &mut outbox)?;
        renew(&mut self.added_brains, who, &checked);
        self.carry_out(vec![outbox]);
        match *who {
            Who::Mob(id) => _ = self.join_default_group(id),
            Who::Brain(_) | Who::AddOn(_) => self.join_default_groups(),
        }
        self.copy_shared_keys();
        Ok(mobs)
    }
}

/// Does to the brains that have been added for offspring what has been done to the mobs that run them.
fn renew(added_brains: &mut BTreeMap<Name, Brain>, who: &Who, successor: &Successor) {
    for added in added_brains.values_mut().filter(|added| added.is_meant_by(who)) {
        if let Ok(Some(new)) = successor(added)
            && new.name() == added.name()
        {
            *added = new;
        }
    }
}
