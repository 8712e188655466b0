//! The mobs that share a brain, cut into batches by entity order alone.

use std::collections::BTreeMap;

use mobwright_world::Content;
use serde::{Deserialize, Serialize};

use crate::mind::{Mind, Outbox};
use crate::sensors::{self, Interests};
use crate::think::{self, Budget, Guest, Setting};
use crate::{Brain, BrainError, EntityId};

/// A batch holds a brain's mobs from this many entity slots.
const GROUP_SLOTS: u32 = 256;

/// A brain has one instance a lane, and a group always runs in the same lane. So what an instance has
/// seen, and thus its fuel and memory, is the same on any number of threads.
const LANES: u32 = 8;

/// However many lanes share the retries, each may use this many in a tick.
const MIN_LANE_RETRIES: i64 = 16;

/// How many mobs that loop a brain's lanes catch in one tick, between them. The rest wait for the next.
const LOOPERS_A_TICK: i64 = 24;

pub(super) struct Seat {
    pub brain: Brain,
    pub interests: Vec<Interests>,
    pub lanes: Vec<Lane>,
    /// One for each part of the brain.
    pub standings: Vec<Standing>,
}

/// How much more failure the host will take from a brain or an add-on.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Standing {
    retries: u32,
    pub is_quarantined: bool,
}

impl Standing {
    fn clean(part: &Brain) -> Self {
        Self { retries: part.limits().retries.max(1) as u32, is_quarantined: false }
    }
}

pub(super) struct Lane {
    /// By group number, each in entity order and never empty.
    groups: BTreeMap<u32, Vec<Mind>>,
    /// One for each part of the brain.
    pub guests: Vec<Guest>,
    pub outbox: Outbox,
}

impl Lane {
    pub fn mobs(&self) -> usize {
        self.groups.values().map(Vec::len).sum()
    }

    pub fn think(&mut self, setting: Setting) {
        let _span = tracing::trace_span!("brain", name = setting.brain.name()).entered();
        let start = setting.clock.now();
        let mut groups: Vec<&mut Vec<Mind>> = self.groups.values_mut().collect();
        // Should the budget run out, it is not always the same group that waits.
        let first = setting.scene.tick % groups.len().max(1) as u64;
        groups.rotate_left(first as usize);
        for minds in groups {
            think::think(setting, &mut self.guests, &mut self.outbox, minds);
        }
        self.guests[0].stats.time += setting.clock.since(start);
    }
}

fn group_of(id: EntityId) -> u32 {
    id.slot / GROUP_SLOTS
}

fn lane_of(id: EntityId) -> usize {
    (group_of(id) % LANES) as usize
}

/// Each step of a search misses the cache, so this first tries the place that it has if the group has no gaps.
fn place_in(group: &[Mind], id: EntityId) -> Option<usize> {
    let guess = id.slot.checked_sub(group.first()?.id.slot)? as usize;
    let is_there = group.get(guess).is_some_and(|mind| mind.id == id);
    if is_there { Some(guess) } else { group.binary_search_by_key(&id, |mind| mind.id).ok() }
}

impl Seat {
    pub fn new(brain: &Brain, content: &Content) -> Result<Self, BrainError> {
        brain.check_is_no_add_on()?;
        let guests = || brain.parts().map(|_| Guest::default()).collect();
        Ok(Self {
            brain: brain.clone(),
            interests: sensors::bind(brain.manifest(), content)?,
            lanes: (0..LANES)
                .map(|_| Lane { groups: BTreeMap::new(), guests: guests(), outbox: Outbox::default() })
                .collect(),
            standings: brain.parts().map(Standing::clean).collect(),
        })
    }

    /// Whether the brain itself is, whatever its add-ons are.
    pub fn is_quarantined(&self) -> bool {
        self.standings[0].is_quarantined
    }

    pub fn mobs(&self) -> usize {
        self.lanes.iter().map(Lane::mobs).sum()
    }

    /// In no order that a caller may rely on, but in the same one as [`Self::take_all`].
    pub fn minds(&self) -> impl Iterator<Item = &Mind> {
        self.lanes.iter().flat_map(|lane| lane.groups.values().flatten())
    }

    pub fn mind(&self, id: EntityId) -> Option<&Mind> {
        let group = self.lanes[lane_of(id)].groups.get(&group_of(id))?;
        Some(&group[place_in(group, id)?])
    }

    pub fn mind_mut(&mut self, id: EntityId) -> Option<&mut Mind> {
        let group = self.lanes[lane_of(id)].groups.get_mut(&group_of(id))?;
        let index = place_in(group, id)?;
        Some(&mut group[index])
    }

    /// Adds minds that all belong to one group, as [`Self::take_all`] gives them.
    pub fn adopt(&mut self, mut minds: Vec<Mind>) {
        let Some(id) = minds.first().map(|mind| mind.id) else { return };
        let group = self.lanes[lane_of(id)].groups.entry(group_of(id)).or_default();
        if group.is_empty() {
            *group = minds;
        } else {
            let is_in_order = group.last().is_some_and(|last| last.id < id);
            group.append(&mut minds);
            if !is_in_order {
                group.sort_by_key(|mind| mind.id);
            }
        }
    }

    pub fn take(&mut self, id: EntityId) -> Option<Mind> {
        let groups = &mut self.lanes[lane_of(id)].groups;
        let group = groups.get_mut(&group_of(id))?;
        let mind = group.remove(place_in(group, id)?);
        if group.is_empty() {
            groups.remove(&group_of(id));
        }
        Some(mind)
    }

    /// Every mind, a group at a time.
    pub fn take_all(&mut self) -> Vec<Vec<Mind>> {
        self.lanes.iter_mut().flat_map(|lane| std::mem::take(&mut lane.groups).into_values()).collect()
    }

    /// Divides the brain's allowance for a tick between its lanes, so that they need not agree on
    /// anything while they run.
    pub fn share_budget(&mut self) {
        let mobs = self.mobs().max(1) as u64;
        let lanes_in_use = self.lanes.iter().filter(|lane| !lane.groups.is_empty()).count().max(1) as i64;
        for (index, (part, standing)) in self.brain.parts().zip(&self.standings).enumerate() {
            let (limits, left) = (part.limits(), i64::from(standing.retries.max(1)));
            let retries = (left / lanes_in_use).max(left.min(MIN_LANE_RETRIES));
            for lane in &mut self.lanes {
                let share = |total: u64| (total * lane.mobs() as u64).div_ceil(mobs);
                // A lane with few of the brain's mobs must still be able to pay for its calls.
                let fuel =
                    share(limits.fuel_per_tick).max(limits.everyday_fuel().min(limits.fuel_per_tick)) as i64;
                let budget = Budget {
                    fuel,
                    retries,
                    loopers: LOOPERS_A_TICK / lanes_in_use,
                    log_lines: share(limits.log_lines),
                };
                lane.guests[index].renew(if standing.is_quarantined { Budget::default() } else { budget });
            }
        }
    }

    /// Takes off the retries that the lanes used. Quarantines each part that has none left, and returns those.
    pub fn settle_retries(&mut self) -> Vec<u8> {
        let mut spent = Vec::new();
        for (index, (part, standing)) in self.brain.parts().zip(&mut self.standings).enumerate() {
            let used = |lane: &Lane| lane.guests[index].retries_given - lane.guests[index].budget.retries;
            let left = i64::from(standing.retries.max(1)) - self.lanes.iter().map(used).sum::<i64>();
            standing.retries = (left + 1).clamp(1, Standing::clean(part).retries.into()) as u32;
            if left <= 0 {
                standing.is_quarantined = true;
                self.lanes.iter_mut().for_each(|lane| lane.guests[index].discard_instance());
                spent.push(index as u8);
            }
        }
        spent
    }

    /// Ends any quarantine.
    pub fn pardon(&mut self) {
        for (part, standing) in
            self.brain.parts().zip(&mut self.standings).filter(|(_, it)| it.is_quarantined)
        {
            *standing = Standing::clean(part);
        }
    }

    pub fn discard_instances(&mut self) {
        self.lanes.iter_mut().flat_map(|lane| &mut lane.guests).for_each(Guest::discard_instance);
    }
}

/// One seat for each brain in use, oldest first.
#[derive(Default)]
pub(super) struct Seats {
    seats: BTreeMap<u32, Seat>,
    next_key: u32,
}

impl Seats {
    pub fn get(&self, key: u32) -> Option<&Seat> {
        self.seats.get(&key)
    }

    pub fn get_mut(&mut self, key: u32) -> Option<&mut Seat> {
        self.seats.get_mut(&key)
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &Seat)> {
        self.seats.iter().map(|(&key, seat)| (key, seat))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.seats.values_mut()
    }

    /// The brain's seat, which is new and empty if it had none.
    pub fn open(&mut self, brain: &Brain, content: &Content) -> Result<(u32, &mut Seat), BrainError> {
        let existing = self.iter().find(|(_, seat)| seat.brain.is_same(brain)).map(|(key, _)| key);
        let key = existing.unwrap_or(self.next_key);
        let seat = match self.seats.entry(key) {
            std::collections::btree_map::Entry::Occupied(seat) => seat.into_mut(),
            std::collections::btree_map::Entry::Vacant(place) => place.insert(Seat::new(brain, content)?),
        };
        self.next_key = self.next_key.max(key + 1);
        Ok((key, seat))
    }

    /// Frees the instances and code of brains that no mob runs any more.
    pub fn close_empty(&mut self) {
        self.seats.retain(|_, seat| seat.lanes.iter().any(|lane| !lane.groups.is_empty()));
    }
}
