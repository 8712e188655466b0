//! The small fields of one mob's mind. Its plan, actions, route, blackboard and cooldowns have columns of their own.

use glam::{DVec3, IVec3};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::inbox::Inbox;
use super::plan::{Feedback, Penalties};
use super::running::StoppedAction;
use crate::types::{EntityId, Name, Powers, Settings};

/// Goals, actions, probes and nodes are held as indices into the brain's [`Layout`].
#[derive(Clone)]
pub(crate) struct Mind {
    pub id: EntityId,
    /// From the host's seed and the mob's name, so that no other mob affects its random numbers.
    pub seed: u64,
    pub random: Pcg32,
    pub ai: bool,
    /// It thinks on one tick in this many, and in an emergency.
    pub thinks_every: u16,
    /// The ticks since it last thought to the end, which it sat out or was deferred in.
    pub missed: u16,
    /// Whether its sensors have had their first look.
    pub has_sensed: bool,
    /// Whether it has heard a signal that wakes it, and not yet thought.
    pub is_woken: bool,
    /// The variant of its brain that it runs, from 1, if it has parameters of its own. It is never saved.
    pub variant: u32,
    /// A bit for each probe that was true when the gate last ran.
    pub alarms: u64,
    /// The target when the gate last ran.
    pub noticed: Option<EntityId>,
    pub feedback: Option<Box<Feedback>>,
    pub penalties: Penalties,
    pub activity: Option<u16>,
    /// The first tick on which it may land another blow or shot.
    pub next_blow: u64,
    /// None until it needs one of them. Read it through [`Self::extras`].
    pub extras: Option<Box<Extras>>,
}

/// What most mobs never have.
#[derive(Clone, Default)]
#[repr(C)]
pub(crate) struct Extras {
    // Each tick looks at these three, so they lie together, where the prefetcher asks for them.
    pub unreachable: Vec<Unreachable>,
    pub arrivals: Vec<Arrival>,
    pub fault_record: FaultRecord,

    pub stopped_actions: Vec<StoppedAction>,
    /// The closed door at which its path waits, and the last tick on which it did.
    pub door_ahead: Option<(IVec3, u64)>,
    pub lost_claim: Option<IVec3>,
    /// Each `steps` node that is past its first child, and the child that it is at.
    pub steps: Vec<(u16, u16)>,
    /// Of each add-on that has failed for it, by name.
    pub add_on_fault_records: Vec<(Name, FaultRecord)>,
    /// For each add-on, the ticks before [`Mind::missed`] in which it was short of fuel for this mob. Empty if none was.
    pub add_ons_missed: Vec<u16>,
    /// The brain's own, opaque to the host. None until the brain stores some.
    pub data: Option<Vec<u8>>,
    /// Its own values of parameters.
    pub settings: Settings,
    pub inbox: Inbox,
    pub lineage: Option<Lineage>,
    /// The first tick on which it may blast again.
    pub next_blast: u64,
    /// Whether it has been taken out of its group, and so stays out of the one that its manifest names.
    pub keeps_apart: bool,
}

/// Where a mob that another has spawned comes from.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lineage {
    /// The brain whose limit of offspring it counts against, and that limit.
    pub founder: Name,
    pub limit: u64,
    /// The most that it may have, whatever its own brain is granted.
    pub powers: Powers,
}

/// A target that the mob has found no way to, from one tick to another.
#[derive(Clone, Copy)]
pub(crate) struct Unreachable {
    pub who: EntityId,
    pub first: u64,
    pub last: u64,
}

/// An action has got the mob where it wanted it, and has not been started since.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub action: u16,
    pub tick: u64,
    /// What it made for or fled, and where the mob then stood.
    pub to: DVec3,
    pub at: DVec3,
}

static NO_EXTRAS: Extras = Extras {
    stopped_actions: Vec::new(),
    door_ahead: None,
    lost_claim: None,
    unreachable: Vec::new(),
    arrivals: Vec::new(),
    steps: Vec::new(),
    fault_record: FaultRecord { faults: 0, held_until: 0 },
    add_on_fault_records: Vec::new(),
    add_ons_missed: Vec::new(),
    data: None,
    settings: Settings::NONE,
    inbox: Inbox(Vec::new()),
    lineage: None,
    next_blast: 0,
    keeps_apart: false,
};

impl Extras {
    /// Keeps each add-on's missed ticks with it, when others come or go.
    pub fn renumber_add_ons(&mut self, old_indices: &[Option<usize>]) {
        let old = std::mem::take(&mut self.add_ons_missed);
        let missed = |index: &Option<usize>| index.and_then(|index| old.get(index).copied()).unwrap_or(0);
        self.add_ons_missed.extend(old_indices.iter().map(missed));
        self.trim_add_ons_missed();
    }

    /// So that the list is empty once every add-on has caught up.
    fn trim_add_ons_missed(&mut self) {
        while self.add_ons_missed.pop_if(|missed| *missed == 0).is_some() {}
    }

    /// As a mind holds them.
    pub fn boxed_if_any(self) -> Option<Box<Self>> {
        let Self {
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
        } = &self;
        let has_lists = stopped_actions.len()
            + unreachable.len()
            + arrivals.len()
            + steps.len()
            + add_on_fault_records.len()
            + add_ons_missed.len()
            > 0;
        let has_record = (fault_record.faults, fault_record.held_until) != (0, 0);
        let has_any =
            has_lists || has_record || door_ahead.is_some() || lost_claim.is_some() || data.is_some();
        let has_terms = !settings.is_empty() || !inbox.0.is_empty() || lineage.is_some() || *next_blast > 0;
        (has_any || has_terms || *keeps_apart).then(|| Box::new(self))
    }
}

impl Mind {
    pub fn new(id: EntityId, name: &str, host_seed: u64) -> Self {
        let seed = xxhash_rust::xxh3::xxh3_64_with_seed(name.as_bytes(), host_seed);
        Self {
            id,
            seed,
            random: Pcg32::seed_from_u64(seed),
            ai: true,
            thinks_every: 1,
            missed: 0,
            has_sensed: false,
            is_woken: false,
            variant: 0,
            alarms: 0,
            noticed: None,
            feedback: None,
            penalties: Penalties::default(),
            activity: None,
            next_blow: 0,
            extras: None,
        }
    }

    #[inline]
    pub fn extras(&self) -> &Extras {
        self.extras.as_deref().unwrap_or(&NO_EXTRAS)
    }

    pub fn extras_mut(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    #[inline]
    pub fn is_awake(&self, tick: u64) -> bool {
        self.ai && tick >= self.extras().fault_record.held_until
    }

    /// The door that its path waited at, in this tick or the last.
    pub fn door_ahead(&self, tick: u64) -> Option<IVec3> {
        self.extras().door_ahead.filter(|&(_, at)| tick.saturating_sub(at) <= 1).map(|(door, _)| door)
    }

    pub fn holds_back(&self, add_on: &str, tick: u64) -> bool {
        let mut records = self.extras().add_on_fault_records.iter();
        records.any(|(name, fault_record)| **name == *add_on && tick < fault_record.held_until)
    }

    /// Whether work that is done once in `every` ticks has fallen due since a part of its brain last ran for it. The
    /// seed spreads the mobs of a crowd evenly over the ticks.
    #[inline]
    pub fn is_due(&self, tick: u64, every: u32, part: u8) -> bool {
        every == 1 || (tick + (self.seed >> 32)) % u64::from(every) <= self.missed_by(part).into()
    }

    /// The first tick from this one on that has such a beat.
    pub fn next_beat(&self, tick: u64, every: u32) -> u64 {
        (tick + (self.seed >> 32)).next_multiple_of(every.max(1).into()) - (self.seed >> 32)
    }

    /// The ticks since a part of its brain last ran for it.
    #[inline]
    fn missed_by(&self, part: u8) -> u16 {
        let earlier =
            part.checked_sub(1).and_then(|add_on| self.extras().add_ons_missed.get(usize::from(add_on)));
        earlier.map_or(self.missed, |earlier| earlier.saturating_add(self.missed))
    }

    /// Notes whether an add-on ran to the end, in a tick in which the brain itself did.
    #[inline]
    pub fn note_add_on(&mut self, part: u8, has_run: bool) {
        if has_run && self.extras().add_ons_missed.is_empty() {
            return;
        }
        let missed = if has_run { 0 } else { self.missed_by(part).saturating_add(1) };
        let extras = self.extras_mut();
        let all = &mut extras.add_ons_missed;
        all.resize(all.len().max(part.into()), 0);
        all[usize::from(part) - 1] = missed;
        extras.trim_add_ons_missed();
    }

    /// The child that a `steps` node is at.
    pub fn step_of(&self, node: u16) -> usize {
        self.extras().steps.iter().find(|(listed, _)| *listed == node).map_or(0, |&(_, step)| step.into())
    }

    /// Starts over each `steps` node that is not to be kept.
    #[inline]
    pub fn keep_steps(&mut self, keep: impl Fn(u16) -> bool) {
        self.extras.iter_mut().for_each(|extras| extras.steps.retain(|&(node, _)| keep(node)));
    }

    pub fn keep_stopped_actions(&mut self, keep: impl FnMut(&mut StoppedAction) -> bool) {
        if let Some(extras) = &mut self.extras {
            extras.stopped_actions.retain_mut(keep);
        }
    }
}

/// A mob's record of faults.
#[derive(Clone, Copy, Default)]
pub(crate) struct FaultRecord {
    pub faults: u8,
    pub held_until: u64,
}

impl FaultRecord {
    const FIRST_HOLD: u64 = 20;
    /// Ten doublings come to 17 minutes.
    const MAX_DOUBLINGS: u8 = 10;
    /// Five clean minutes wipe the record.
    const FORGIVEN_AFTER: u64 = 6000;

    /// Holds the mob back for twice as long as the last time.
    pub fn extend(&mut self, tick: u64) {
        if tick.saturating_sub(self.held_until) >= Self::FORGIVEN_AFTER {
            self.faults = 0;
        }
        self.held_until = tick + (Self::FIRST_HOLD << self.faults.min(Self::MAX_DOUBLINGS));
        self.faults = self.faults.saturating_add(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missed_ticks_stay_with_their_add_on_when_others_come_and_go() {
        let renumbered = |old_indices: &[Option<usize>]| {
            let mut extras = Extras { add_ons_missed: vec![0, 3], ..Extras::default() };
            extras.renumber_add_ons(old_indices);
            extras.add_ons_missed
        };
        assert_eq!(renumbered(&[Some(1)]), [3]);
        assert_eq!(renumbered(&[Some(0), None, Some(1), Some(2)]), [0, 0, 3]);
        assert!(renumbered(&[Some(0), None]).is_empty());
    }
}
