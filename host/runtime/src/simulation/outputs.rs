//! Carries out what mobs have asked for.

use std::sync::Arc;

use glam::IVec3;

use super::Simulation;
use crate::embedding::act_of;
use crate::mob::{Interaction, LogLine, Outbox, Output};
use crate::scene::{MAX_SENSE_RANGE, base_of};
use crate::types::{ActIntent, Bodies, EntityId, EventKind, ValueRef};

/// The place of each request, as its outbox and its index there: in entity order, and each mob's own in the order
/// that it made them.
fn in_entity_order<T>(
    outboxes: &[Outbox],
    list: fn(&Outbox) -> &[(EntityId, T)],
) -> impl Iterator<Item = (usize, usize)> + use<T> {
    let mut order: Vec<(u32, u32, u32)> = Vec::with_capacity(outboxes.iter().map(|it| list(it).len()).sum());
    for (outbox, requests) in (0..).zip(outboxes.iter().map(list)) {
        order.extend((0..).zip(requests).map(|(index, (id, _))| (id.slot, outbox, index)));
    }
    // The stable sort is the one that gains from runs that are in order already.
    order.sort_by_key(|&(slot, ..)| slot);
    order.into_iter().map(|(_, outbox, index)| (outbox as usize, index as usize))
}

impl Simulation {
    pub fn carry_out(&mut self, mut outboxes: Vec<Outbox>) {
        for (outbox, index) in in_entity_order(&outboxes, |outbox| &outbox.paths) {
            let (id, request) = outboxes[outbox].paths[index];
            self.paths.request(&self.minds, id, request);
        }

        let (tick, public_minds) = (self.now(), &mut Arc::make_mut(&mut self.scene).public_minds);
        for outbox in &mut outboxes {
            outbox.public_minds.iter().for_each(|&(id, mind)| public_minds.set(id, mind));
            outbox.public_keys.drain(..).for_each(|(id, keys)| public_minds.set_keys(id, keys));
        }

        self.log.events.reserve(outboxes.iter().map(|outbox| outbox.outputs.len()).sum());
        self.scene.entities.warm_names(outboxes.iter().flat_map(|outbox| &outbox.outputs).map(|(id, _)| *id));
        for (outbox, index) in in_entity_order(&outboxes, |outbox| &outbox.outputs) {
            let (id, ref mut output) = outboxes[outbox].outputs[index];
            // Each is visited once, so what is left in its place is never seen.
            match std::mem::replace(output, Output::Interaction(Interaction::Crouch(false))) {
                Output::Change(change) => {
                    let brain = self.minds.brain_of(id);
                    if let Some((brain, mob)) = brain.zip(self.scene.entities.reference_to(id)) {
                        self.emit_for(id, change.into_event(mob, brain.manifest()));
                    }
                }
                Output::Event(kind) => self.emit_for(id, *kind),
                Output::Ask(request) => self.verb_requests.ask(tick, id, request),
                Output::Log(line) => {
                    let LogLine { brain, level, message } = *line;
                    let author = self.scene.entities.reference_to(id);
                    author
                        .iter()
                        .for_each(|author| self.log.write_line(tick, author, &brain, level, &message));
                }
                Output::Note(note) => self.notes.push(*note),
                Output::Interaction(interaction) => self.attempt(id, interaction),
                Output::Power(part, deed) => _ = self.use_power(id, part, *deed),
                Output::Signal(signal) => _ = self.send(&signal),
                Output::Join(name) => {
                    let group = name.and_then(|name| self.group_called(id, &name));
                    self.join(id, group.as_ref());
                }
                Output::Share(slot, entry) => _ = self.share(id, slot, *entry),
            }
        }
    }

    #[inline]
    fn emit_for(&mut self, id: EntityId, kind: EventKind) {
        if let EventKind::ActionStop { action, status, .. } = &kind {
            self.verb_requests.note_stop(self.scene.tick, id, action, *status);
        }
        self.emit(kind);
    }

    /// Carries out an interaction, or leaves it to the game.
    pub(super) fn attempt(&mut self, who: EntityId, interaction: Interaction) {
        let scene = Arc::make_mut(&mut self.scene);
        match interaction {
            Interaction::Crouch(down) => {
                scene.entities.get_mut(who).into_iter().for_each(|mob| mob.is_crouching = down)
            }
            Interaction::Shield(up) => {
                scene.entities.get_mut(who).into_iter().for_each(|mob| mob.is_shielding = up)
            }
            Interaction::Claim { at, slot } => _ = self.claim(who, at, slot),
            Interaction::Release(at) => _ = scene.claims.release(&mut scene.entities, who, at),
            _ if self.config.bodies == Bodies::Host => {
                self.stock.settle(scene, &mut self.log, who, interaction);
            }
            _ => self.intents.acts.extend(act_of(scene, who, interaction).map(|act| ActIntent { who, act })),
        }
    }

    /// The winner gets the block's place in a key.
    fn claim(&mut self, id: EntityId, at: IVec3, slot: u16) -> Option<()> {
        let scene = Arc::make_mut(&mut self.scene);
        let is_near = scene.entities.get(id)?.body.position.distance(base_of(at)) <= MAX_SENSE_RANGE;
        let holder = scene.claims.holder(at);
        let won = holder.map_or(is_near && scene.terrain.block(at).is_some(), |holder| holder == id);
        if won && holder.is_none() {
            scene.claims.grant(&mut scene.entities, id, at);
        }

        let claimant = scene.entities.get(id)?;
        let (_, page, row) = self.minds.find_mut(claimant)?;
        page.minds[row].extras_mut().lost_claim = (!won).then_some(at);
        page.blackboards.of_mut(row, scene.tick).put(slot, won.then(|| ValueRef::Position(base_of(at))));
        self.log.emit(scene.tick, EventKind::Claim { mob: scene.entities.reference(claimant), at, won });
        Some(())
    }
}
