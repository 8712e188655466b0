//! Finds one mob's values in the columns that the host sends.

use glam::DVec3;

use crate::keys::{self, Read};
use crate::value::Type;
use crate::{Entity, Value};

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

/// The columns that every callback gets, cut out once a call so that a mob's read is one load.
pub struct Core<'a> {
    pub position: Points<'a>,
    pub health: &'a [f64],
    pub max_health: &'a [f64],
    /// 0 for none.
    pub target: &'a [u64],
    pub target_position: Points<'a>,
}

pub struct Points<'a>([&'a [f64]; 3]);

impl Points<'_> {
    #[inline(always)]
    pub fn at(&self, row: usize) -> DVec3 {
        DVec3::new(self.0[0][row], self.0[1][row], self.0[2][row])
    }
}

impl<'a> Core<'a> {
    #[inline]
    pub fn of(batch: Columns<'a>) -> Self {
        let numbers = |column: usize| &batch.numbers[column * batch.mobs..][..batch.mobs];
        let points = |first: usize| Points([numbers(first), numbers(first + 1), numbers(first + 2)]);
        Self {
            position: points(POSITION.first),
            health: numbers(HEALTH.first),
            max_health: numbers(MAX_HEALTH.first),
            target: &batch.integers[TARGET.first * batch.mobs..][..batch.mobs],
            target_position: points(TARGET_POSITION.first),
        }
    }
}

/// Where one read sits in a batch.
#[derive(Clone, Copy)]
pub struct Column {
    pub read: Read,
    /// Its bit in `present`.
    bit: u32,
    /// Its first column among the numbers or the integers.
    first: usize,
}

const POSITION: Column = Column { read: keys::POSITION.erased(), bit: 0, first: 0 };
const HEALTH: Column = Column { read: keys::HEALTH.erased(), bit: 1, first: 3 };
const MAX_HEALTH: Column = Column { read: keys::MAX_HEALTH.erased(), bit: 2, first: 4 };
pub const GOAL: Column = Column { read: keys::GOAL.erased(), bit: 3, first: 0 };
const TARGET: Column = Column { read: keys::LIVE_TARGET.erased(), bit: 4, first: 1 };
const TARGET_POSITION: Column = Column { read: keys::TARGET_POSITION.erased(), bit: 5, first: 5 };

/// What every callback gets without asking, at places known when the brain is compiled.
const CORE: [Column; 6] = [POSITION, HEALTH, MAX_HEALTH, GOAL, TARGET, TARGET_POSITION];

/// The columns of a callback that asks for `extra` beyond the core.
pub fn lay_out(extra: &[Read]) -> Vec<Column> {
    let mut columns: Vec<Column> = Vec::new();
    let (mut numbers, mut integers) = (0, 0);
    for &read in CORE.iter().map(|column| &column.read).chain(extra) {
        if columns.iter().any(|column| column.read.is(read.prefix, read.name)) {
            continue;
        }
        let (next, width) = match read.holds {
            Type::Number => (&mut numbers, 1),
            Type::Position => (&mut numbers, 3),
            _ => (&mut integers, 1),
        };
        columns.push(Column { read, bit: columns.len() as u32, first: *next });
        *next += width;
    }
    columns
}

impl Column {
    /// `holds` repeats the column's type so that a caller's constant can fold the match away.
    #[inline(always)]
    pub fn value(&self, batch: &Columns, row: usize, holds: Type) -> Option<Value> {
        if batch.present[row] >> self.bit & 1 == 0 {
            return None;
        }
        let cell = |offset: usize| (self.first + offset) * batch.mobs + row;
        let number = |offset: usize| batch.numbers[cell(offset)];
        let integer = || batch.integers[cell(0)];
        let bytes = || &batch.bytes[(integer() >> 32) as usize..][..integer() as u32 as usize];
        Some(match holds {
            Type::Bool => Value::Bool(integer() != 0),
            Type::Integer => Value::Integer(integer() as i64),
            Type::Number => Value::Number(number(0)),
            Type::Text => Value::Text(String::from_utf8_lossy(bytes()).into_owned()),
            Type::Position => Value::Position(DVec3::new(number(0), number(1), number(2))),
            Type::Entity => Value::Entity(Entity(integer())),
            Type::Bytes => Value::Bytes(bytes().to_vec()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_core_sits_where_its_constants_say() {
        let places = |columns: &[Column]| columns.iter().map(|c| (c.bit, c.first)).collect::<Vec<_>>();
        assert_eq!(places(&lay_out(&[])), places(&CORE));
    }

    #[test]
    fn a_read_named_twice_is_sent_once() {
        let extra = [keys::HEALTH.erased(), keys::OFFHAND.erased(), keys::OFFHAND.erased()];
        assert_eq!(lay_out(&extra).len(), CORE.len() + 1);
    }
}
