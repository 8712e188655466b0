//! Lays out what a callback reads as the columns of a batch.

use arrayvec::ArrayVec;

use crate::manifest::{BodyFact, Callback, Manifest, MindFact, Source};
use crate::mob::{View, read_body};
use crate::sandbox::Batch;
use crate::scene::Scene;
use crate::store::{Entity, PAGE_ROWS, Page, Row, Rows};
use crate::types::{ValueRef, ValueType};

/// The rows of a page that one call is for.
#[derive(Clone)]
pub(super) struct BatchRows {
    pub set: Rows,
    /// The same, by their index in the batch.
    pub list: ArrayVec<u8, PAGE_ROWS>,
}

impl BatchRows {
    pub fn of(set: Rows) -> Self {
        let (mut list, mut count) = (ArrayVec::from([0; PAGE_ROWS]), 0);
        let cells = &mut list[..];
        set.for_each(|row| (cells[count], count) = (row as u8, count + 1));
        list.truncate(count);
        Self { set, list }
    }
}

/// The mobs of a batch.
pub(super) struct Subjects<'a> {
    pub scene: &'a Scene,
    pub manifest: &'a Manifest,
    pub page: &'a Page,
    /// By row.
    pub bodies: &'a [&'a Entity],
    pub rows: &'a BatchRows,
}

/// Fills `batch`, and returns the price of doing so in fuel.
pub(super) fn gather(batch: &mut Batch, callback: &Callback, subjects: &Subjects) -> u64 {
    let Subjects { scene, manifest, page, bodies, rows } = *subjects;
    let mobs = rows.list.len();
    (batch.tick, batch.mobs) = (scene.tick, mobs as u32);
    batch.present.clear();
    batch.present.resize(mobs, 0);
    batch.numbers.clear();
    batch.integers.clear();
    batch.bytes.clear();

    let view = |row: Row| View { scene, manifest, me: bodies[row], page, row, caller: callback.caller };
    // Looked up once for all the columns, by index in the batch.
    let mut targets: Vec<Option<&Entity>> = Vec::new();
    if callback.reads.iter().any(|(source, _)| matches!(source, Source::Target(_))) {
        let ids = page.blackboards.targets(scene.tick);
        targets.extend(rows.list.iter().map(|&row| scene.entities.get(ids.get(row.into())?)));
    }

    // The bits of the reads that every mob has.
    let (mut price, mut everybody) = (0, 0);
    for (index, &(ref source, holds)) in callback.reads.iter().enumerate() {
        let mut column = Column { batch, rows: &rows.list, bit: 1 << index };
        let own = |fact: BodyFact, row: Row| read_body(fact, scene, bodies[row]);
        let of_target = |fact: BodyFact, index: usize| read_body(fact, scene, targets[index]?);
        // Each arm compiles to a loop of its own, so the usual reads are copied with no dispatch for each mob.
        match *source {
            Source::Body(BodyFact::Position) => {
                (0..3).for_each(|axis| column.always(&mut everybody, |row| bodies[row].body.position[axis]));
            }
            Source::Body(BodyFact::Health) => column.always(&mut everybody, |row| bodies[row].health),
            Source::Body(BodyFact::MaxHealth) => column.always(&mut everybody, |row| bodies[row].max_health),
            Source::Body(BodyFact::Offhand) => {
                let holders = rows.set.filter(|row| !scene.entities.has_nothing(page.minds[row].id));
                column.sparse(ValueType::Text, holders, |row| own(BodyFact::Offhand, row))
            }
            Source::Body(fact) => column.any(holds, |_, row| own(fact, row)),
            Source::Target(BodyFact::Id) => {
                column.integers(ValueType::Entity, |index, _| of_target(BodyFact::Id, index))
            }
            Source::Target(BodyFact::Position) => {
                column.positions(|index, _| of_target(BodyFact::Position, index))
            }
            Source::Target(fact) => column.any(holds, |index, _| of_target(fact, index)),
            Source::Mind(MindFact::Goal) => {
                column.integers(ValueType::Integer, |_, row| view(row).own_index_of(page.goal(row)?))
            }
            Source::Cooldown(_, Some(slot)) => {
                let (running, left) = page.cooldowns.slots.column(slot);
                column.masked(running & rows.set, |row| left.get(row).copied().unwrap_or(0).into());
            }
            Source::Slot(slot) => column.sparse(holds, page.blackboards.may_have(slot) & rows.set, |row| {
                view(row).blackboard().get(slot)
            }),
            _ => column.any(holds, |_, row| view(row).read(source)),
        }
        price += source.price() * mobs as u64;
    }
    batch.present.iter_mut().for_each(|present| *present |= everybody);
    price + batch.bytes.len() as u64
}

/// Appends one read to a batch. Each method takes a function of the index in the batch, and the row.
///
/// A value of another type than the column's counts as absent: the game or an earlier brain stored it.
struct Column<'a> {
    batch: &'a mut Batch,
    rows: &'a [u8],
    /// The read's, in `present`.
    bit: u64,
}

impl Column<'_> {
    /// For a number that every mob has.
    #[inline(always)]
    fn always(&mut self, everybody: &mut u64, read: impl Fn(Row) -> f64) {
        self.batch.numbers.extend(self.rows.iter().map(|&row| read(row.into())));
        *everybody |= self.bit;
    }

    /// For a read that only the `holders` can have.
    #[inline(always)]
    fn sparse<'v>(&mut self, holds: ValueType, holders: Rows, read: impl Fn(Row) -> Option<ValueRef<'v>>) {
        if holders.is_empty() { self.any(holds, |_, _| None) } else { self.any(holds, |_, row| read(row)) }
    }

    /// For a whole number that just the `holders` have. It takes no branch on that, since neighbours seldom agree.
    #[inline(always)]
    fn masked(&mut self, holders: Rows, read: impl Fn(Row) -> u64) {
        let (Batch { present, integers, .. }, bit) = (&mut *self.batch, self.bit);
        if holders.is_empty() {
            return integers.resize(integers.len() + self.rows.len(), 0);
        }
        integers.extend(self.rows.iter().zip(present).map(|(&row, present)| {
            let mask = u64::from(holders.contains(row.into())).wrapping_neg();
            *present |= bit & mask;
            read(row.into()) & mask
        }));
    }

    #[inline(always)]
    fn any<'v>(&mut self, holds: ValueType, read: impl Fn(usize, Row) -> Option<ValueRef<'v>>) {
        match holds {
            ValueType::Number => self.numbers(read),
            ValueType::Position => self.positions(read),
            _ => self.integers(holds, read),
        }
    }

    #[inline(always)]
    fn numbers<'v>(&mut self, read: impl Fn(usize, Row) -> Option<ValueRef<'v>>) {
        let (Batch { present, numbers, .. }, bit) = (&mut *self.batch, self.bit);
        numbers.extend(self.rows.iter().zip(present).enumerate().map(|(index, (&row, present))| {
            let number = match read(index, row.into()) {
                Some(ValueRef::Number(number)) => number,
                Some(ValueRef::Integer(whole)) => whole as f64,
                _ => return 0.0,
            };
            *present |= bit;
            number
        }));
    }

    #[inline(always)]
    fn positions<'v>(&mut self, read: impl Fn(usize, Row) -> Option<ValueRef<'v>>) {
        let (Batch { present, numbers, .. }, mobs, bit) = (&mut *self.batch, self.rows.len(), self.bit);
        let first = numbers.len();
        numbers.resize(first + 3 * mobs, 0.0);
        let (xs, rest) = numbers[first..].split_at_mut(mobs);
        let (ys, zs) = rest.split_at_mut(mobs);
        let cells = xs.iter_mut().zip(ys).zip(zs);
        for (index, ((&row, present), ((x, y), z))) in self.rows.iter().zip(present).zip(cells).enumerate() {
            if let Some(ValueRef::Position(point)) = read(index, row.into()) {
                (*x, *y, *z) = point.into();
                *present |= bit;
            }
        }
    }

    #[inline(always)]
    fn integers<'v>(&mut self, holds: ValueType, read: impl Fn(usize, Row) -> Option<ValueRef<'v>>) {
        let (Batch { present, integers, bytes, .. }, bit) = (&mut *self.batch, self.bit);
        integers.extend(self.rows.iter().zip(present).enumerate().map(|(index, (&row, present))| {
            let cell = match (read(index, row.into()), holds) {
                (Some(ValueRef::Bool(flag)), ValueType::Bool) => flag.into(),
                (Some(ValueRef::Integer(whole)), ValueType::Integer) => whole as u64,
                (Some(ValueRef::Entity(entity)), ValueType::Entity) => entity.to_bits(),
                (Some(ValueRef::Text(text)), ValueType::Text) => append(bytes, text.as_bytes()),
                (Some(ValueRef::Bytes(more)), ValueType::Bytes) => append(bytes, more),
                _ => return 0,
            };
            *present |= bit;
            cell
        }));
    }
}

fn append(all: &mut Vec<u8>, bytes: &[u8]) -> u64 {
    let span = (all.len() as u64) << 32 | bytes.len() as u64;
    all.extend_from_slice(bytes);
    span
}
