//! One mob with its brain, and what becomes of it when the brain fails.

use std::ops::{Deref, DerefMut};

use crate::brain::Brain;
use crate::manifest::slot;
use crate::mob::{Mob, Outbox};
use crate::sandbox::Failure;
use crate::scene::Scene;
use crate::store::{Page, Row};
use crate::types::{Ending, EventKind};

pub(crate) struct Turn<'a> {
    pub mob: Mob<'a>,
    pub brain: &'a Brain,
}

impl<'a> Deref for Turn<'a> {
    type Target = Mob<'a>;

    #[inline(always)]
    fn deref(&self) -> &Mob<'a> {
        &self.mob
    }
}

impl DerefMut for Turn<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.mob
    }
}

impl<'a> Turn<'a> {
    pub fn new(
        scene: &'a Scene,
        brain: &'a Brain,
        page: &'a mut Page,
        row: Row,
        outbox: &'a mut Outbox,
    ) -> Option<Self> {
        let me = scene.entities.get(page.minds[row].id)?;
        Some(Self { mob: Mob { scene, manifest: brain.manifest(), prey: &[], me, page, row, outbox }, brain })
    }

    pub fn interrupt_all(&mut self) {
        self.stop_all(Ending::Interrupted, |_| true);
    }

    /// Stops its actions, and clears target, goal and destination.
    pub fn reset(&mut self) {
        self.interrupt_all();
        self.relax();
        *self.plan_mut() = None;
        self.mob.outbox.changed_rows.insert(self.mob.row);
        let mind = self.mind_mut();
        (mind.feedback, mind.noticed, mind.has_sensed) = (None, None, false);
        mind.keep_stopped_actions(|_| false);
        mind.keep_steps(|_| false);
        self.blackboard_mut().remove(slot::TARGET);
        self.blackboard_mut().remove(slot::DESTINATION);
    }

    /// Stops what an add-on was doing, and leaves the rest of the mind running.
    pub fn silence(&mut self, part: u8) {
        let actions = &self.mob.manifest.actions;
        let is_its = |action: u16| actions[usize::from(action)].part == part;
        self.stop_all(Ending::Interrupted, |running| is_its(running.action));
        self.mind_mut().keep_stopped_actions(|stopped_action| !is_its(stopped_action.action));
    }

    /// Blames this mob for the failure of one part of its brain.
    pub fn fault(&mut self, part: u8, Failure { kind, message }: Failure) {
        let (brain, scene, me) = (self.brain.part(part).shared_name(), self.scene, self.me);
        tracing::warn!(
            %brain, mob = %scene.entities.name(me), id = me.id.to_bits(), kind = %scene.content.kind(me.kind).name,
            at = %format_args!("{:.1}", me.body.position),
            tick = scene.tick, fault = kind.name(), "{message}"
        );
        self.emit(|mob| EventKind::Fault { mob, brain: brain.clone(), kind, message });
        if part == 0 {
            self.reset();
            return self.mind_mut().extras_mut().fault_record.extend(scene.tick);
        }
        self.silence(part);
        let records = &mut self.mind_mut().extras_mut().add_on_fault_records;
        let mut fault_record =
            records.iter().find(|(name, _)| *name == brain).map(|it| it.1).unwrap_or_default();
        records.retain(|(name, _)| *name != brain);
        fault_record.extend(scene.tick);
        records.push((brain, fault_record));
    }
}
