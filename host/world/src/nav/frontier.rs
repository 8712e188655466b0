//! What a best-first search knows of each node, and which to expand next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::atlas::Node;
use super::headings::ROUGH;
use super::moves::Gait;

/// Node numbers are below this.
pub(super) const NO_NODE: u32 = (1 << 24) - 1;
/// A search ends before its totals pass this, so that one more move cannot overflow.
pub(super) const HIGHEST_TOTAL: u32 = u32::MAX - (1 << 26);
const END: u32 = u32::MAX;
/// How many batches can be found by their total.
const SLOTS: usize = 512;

/// The cheapest known way to a node: its cost, and the last move, packed so that more fit in the cache.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    pub cost: u32,
    bits: u32,
}

impl Mark {
    const EXPANDED: u32 = 1 << 31;
    const UNREACHED: Self = Self::first(u32::MAX);

    /// For a node that the search starts from.
    pub const fn first(cost: u32) -> Self {
        Self::new(cost, NO_NODE, Gait::Level, ROUGH)
    }

    #[inline]
    pub const fn new(cost: u32, parent: u32, gait: Gait, heading: u8) -> Self {
        Self { cost, bits: parent | (heading as u32) << 24 | (gait as u32) << 28 }
    }

    pub fn parent(self) -> Option<u32> {
        Some(self.bits & NO_NODE).filter(|&parent| parent != NO_NODE)
    }

    #[inline]
    pub fn heading(self) -> u8 {
        (self.bits >> 24 & 15) as u8
    }

    pub fn gait(self) -> Gait {
        Gait::ALL[(self.bits >> 28 & 7) as usize]
    }

    #[inline]
    pub fn is_expanded(self) -> bool {
        self.bits & Self::EXPANDED != 0
    }
}

/// Open nodes that have the same estimated total cost.
#[derive(Clone, Copy, Debug)]
struct Batch {
    total: u32,
    /// Its place in `entries`.
    newest: u32,
}

const NO_BATCH: Batch = Batch { total: u32::MAX, newest: END };

/// On a grid, many nodes have the same total. They share one item in the heap, and the newest is taken first,
/// which crosses open ground in a line. A total below the last one taken needs [`Self::go_back_to`] first.
#[derive(Clone, Debug)]
pub(super) struct Frontier {
    marks: Vec<Mark>,
    /// Each a node, and the place of the one before it in its batch.
    entries: Vec<(Node, u32)>,
    /// The batches that can still be added to, by a hash of the total.
    slots: [Batch; SLOTS],
    /// Totals in the high half. The low is `END` for a batch that was given a slot, or the newest entry of one
    /// that has lost its slot.
    heap: BinaryHeap<Reverse<u64>>,
    /// The total of the batch that is being taken.
    lowest: u32,
}

impl Default for Frontier {
    fn default() -> Self {
        Self {
            marks: Vec::new(),
            entries: Vec::new(),
            slots: [NO_BATCH; SLOTS],
            heap: BinaryHeap::new(),
            lowest: 0,
        }
    }
}

#[inline]
fn slot_of(total: u32) -> usize {
    (total.wrapping_mul(0x9e37_79b1) >> (32 - SLOTS.ilog2())) as usize
}

impl Frontier {
    pub fn clear(&mut self) {
        self.marks.clear();
        self.entries.clear();
        self.slots.fill(NO_BATCH);
        self.heap.clear();
        self.lowest = 0;
    }

    /// How many nodes it has had room for.
    pub fn capacity(&self) -> usize {
        self.marks.capacity()
    }

    #[inline]
    pub fn mark(&self, node: u32) -> Mark {
        self.marks.get(node as usize).copied().unwrap_or(Mark::UNREACHED)
    }

    /// Whether a way to a node would be the cheapest yet.
    #[inline]
    pub fn improves(&self, node: u32, cost: u32) -> bool {
        cost < self.mark(node).cost
    }

    /// Opens a node if this way to it is the cheapest yet. `estimate` gives the cost that is left from there.
    #[inline(always)]
    pub fn offer(&mut self, node: Node, mark: Mark, estimate: impl FnOnce() -> u32) {
        let old = match self.marks.get_mut(node.number as usize) {
            Some(old) => old,
            None => self.make_room(node.number),
        };
        if mark.cost >= old.cost {
            return;
        }
        *old = mark;
        let total = mark.cost + estimate();
        if self.slots[slot_of(total)].total != total {
            self.put_in_slot(Batch { total, newest: END });
            self.heap.push(Reverse(u64::from(total) << 32 | u64::from(END)));
        }
        let before = std::mem::replace(&mut self.slots[slot_of(total)].newest, self.entries.len() as u32);
        self.entries.push((node, before));
    }

    /// Readies it for a total that may be below the last one taken.
    pub fn go_back_to(&mut self, total: u32) {
        if total < self.lowest {
            self.heap.push(Reverse(u64::from(self.lowest) << 32 | u64::from(END)));
            self.lowest = total;
        }
    }

    #[cold]
    fn make_room(&mut self, node: u32) -> &mut Mark {
        self.marks.resize((node as usize + 1).next_multiple_of(256), Mark::UNREACHED);
        &mut self.marks[node as usize]
    }

    /// Puts a batch in its slot, and leaves the one that was there to the heap.
    #[inline]
    fn put_in_slot(&mut self, batch: Batch) {
        let Batch { total, newest } = std::mem::replace(&mut self.slots[slot_of(batch.total)], batch);
        if newest != END {
            self.heap.push(Reverse(u64::from(total) << 32 | u64::from(newest)));
        }
    }

    /// Closes the open node whose total is lowest, and gives it with its mark and that total.
    #[inline(always)]
    pub fn take(&mut self) -> Option<(Node, Mark, u32)> {
        loop {
            let batch = &mut self.slots[slot_of(self.lowest)];
            match self.entries.get(batch.newest as usize) {
                Some(&(node, before)) if batch.total == self.lowest => {
                    batch.newest = before;
                    let mark = &mut self.marks[node.number as usize];
                    if !mark.is_expanded() {
                        mark.bits |= Mark::EXPANDED;
                        return Some((node, *mark, self.lowest));
                    }
                }
                _ => self.next_batch()?,
            }
        }
    }

    #[inline(never)]
    fn next_batch(&mut self) -> Option<()> {
        // The batch that has run out is no longer in the heap, so it must not be added to.
        let spent = &mut self.slots[slot_of(self.lowest)];
        if spent.total == self.lowest {
            *spent = NO_BATCH;
        }
        let Reverse(item) = self.heap.pop()?;
        self.lowest = (item >> 32) as u32;
        if item as u32 != END {
            self.put_in_slot(Batch { total: self.lowest, newest: item as u32 });
        }
        Some(())
    }
}
