//! Finds one mob's values in the columns that the host sends.

use glam::DVec3;

use crate::keys::{self, Fact};
use crate::names::NameTable;
use crate::reads::Read;
use crate::value::Type;
use crate::{Entity, Stored, Value};

/// A batch of `wit/brain.wit`, borrowed.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub tick: u64,
    pub mobs: usize,
    pub present: &'a [u64],
    pub numbers: &'a [f64],
    pub integers: &'a [u64],
    pub bytes: &'a [u8],
}

/// Where one read sits in a batch.
#[derive(Clone, Copy)]
pub struct Column {
    /// Its bit in `present`.
    bit: u32,
    /// Its first column among the numbers or the integers.
    first: u32,
}

/// These take cells with `get`, since a way to panic in every read would keep callbacks from being inlined.
impl Column {
    /// `present` is the mob's own element of that list.
    #[inline(always)]
    pub fn value<T: Stored>(self, batch: &Columns, row: usize, present: u64) -> Option<T> {
        let cell = self.cell(batch, row, present)?;
        let number = |axis: usize| batch.numbers.get(cell + axis * batch.mobs).copied();
        let integer = || batch.integers.get(cell).copied();
        let bytes = || self.bytes(batch, row, present);
        T::from_value(match T::TYPE {
            Type::Bool => Value::Bool(integer()? != 0),
            Type::Integer => Value::Integer(integer()? as i64),
            Type::Number => Value::Number(number(0)?),
            Type::Text => Value::Text(text(bytes()?)),
            Type::Position => Value::Position(DVec3::new(number(0)?, number(1)?, number(2)?)),
            Type::Entity => Value::Entity(Entity(integer()?)),
            Type::Bytes => Value::Bytes(bytes()?.to_vec()),
        })
    }

    /// Text or bytes, in place.
    #[inline(always)]
    pub fn bytes<'a>(self, batch: &Columns<'a>, row: usize, present: u64) -> Option<&'a [u8]> {
        let span = *batch.integers.get(self.cell(batch, row, present)?)?;
        batch.bytes.get((span >> 32) as usize..)?.get(..span as u32 as usize)
    }

    #[inline(always)]
    fn cell(self, batch: &Columns, row: usize, present: u64) -> Option<usize> {
        (present >> self.bit & 1 == 1).then(|| self.first as usize * batch.mobs + row)
    }
}

#[inline(never)]
fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Where each read of one callback sits.
pub struct Layout {
    /// By [`Read::typed_hash`].
    pub columns: NameTable<Column>,
    position: Option<Column>,
    health: Option<Column>,
    max_health: Option<Column>,
    target: Option<Column>,
    target_position: Option<Column>,
}

impl Layout {
    pub fn new(sent: &[Read]) -> Self {
        let mut columns = NameTable::default();
        let (mut numbers, mut integers) = (0, 0);
        for (bit, read) in (0..).zip(sent) {
            let (next, width) = match read.holds {
                Type::Number => (&mut numbers, 1),
                Type::Position => (&mut numbers, 3),
                _ => (&mut integers, 1),
            };
            columns.insert(read.typed_hash(), Column { bit, first: *next });
            *next += width;
        }
        fn find<T: Stored>(columns: &NameTable<Column>, fact: Fact<T>) -> Option<Column> {
            columns.get(fact.erased().typed_hash())
        }
        Self {
            position: find(&columns, keys::POSITION),
            health: find(&columns, keys::HEALTH),
            max_health: find(&columns, keys::MAX_HEALTH),
            target: find(&columns, keys::TARGET_ID),
            target_position: find(&columns, keys::TARGET_POSITION),
            columns,
        }
    }
}

/// The columns that most callbacks use, cut out once a call so that a mob's read is one load. One that was
/// not sent is empty, so the check of its bounds also says whether to ask the host.
pub struct Core<'a> {
    pub position: Points<'a>,
    pub health: &'a [f64],
    pub max_health: &'a [f64],
    /// 0 for none.
    pub target: &'a [u64],
    pub target_position: Points<'a>,
}

impl<'a> Core<'a> {
    /// Nothing here can panic, so the compiler drops the columns that a callback does not use.
    #[inline(always)]
    pub fn new(layout: &Layout, batch: &Columns<'a>) -> Self {
        let points = |column| {
            let axis = |axis| cut(batch.numbers, column, axis, batch.mobs);
            Some(Points([axis(0)?, axis(1)?, axis(2)?]))
        };
        Self {
            position: points(layout.position).unwrap_or_default(),
            health: cut(batch.numbers, layout.health, 0, batch.mobs).unwrap_or_default(),
            max_health: cut(batch.numbers, layout.max_health, 0, batch.mobs).unwrap_or_default(),
            target: cut(batch.integers, layout.target, 0, batch.mobs).unwrap_or_default(),
            target_position: points(layout.target_position).unwrap_or_default(),
        }
    }
}

#[inline(always)]
fn cut<T>(cells: &[T], column: Option<Column>, offset: usize, mobs: usize) -> Option<&[T]> {
    cells.get((column?.first as usize + offset) * mobs..)?.get(..mobs)
}

#[derive(Default)]
pub struct Points<'a>([&'a [f64]; 3]);

impl Points<'_> {
    #[inline(always)]
    pub fn get(&self, row: usize) -> Option<DVec3> {
        Some(DVec3::new(*self.0[0].get(row)?, *self.0[1].get(row)?, *self.0[2].get(row)?))
    }
}
