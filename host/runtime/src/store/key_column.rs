//! One blackboard key, for every mob of a page.

use glam::DVec3;

use super::rows::{Row, Rows, cell_at, cell_or};
use crate::types::{EntityId, Value, ValueRef, ValueType};

/// A blackboard entry. `V` is a [`Value`], or a borrowed one.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Entry<V = Value> {
    pub value: V,
    pub written: u64,
    /// The first tick on which it is gone; 0 for never.
    pub expires: u64,
}

impl<V> Entry<V> {
    /// None if it never expires.
    pub fn ticks_left(&self, tick: u64) -> Option<u32> {
        (self.expires != 0).then(|| self.expires.saturating_sub(tick).try_into().unwrap_or(u32::MAX))
    }

    pub fn is_live(&self, tick: u64) -> bool {
        self.expires == 0 || tick < self.expires
    }
}

impl Entry {
    pub fn borrowed(&self) -> Entry<ValueRef<'_>> {
        Entry { value: self.value.borrowed(), written: self.written, expires: self.expires }
    }
}

impl Entry<ValueRef<'_>> {
    pub fn owned(self) -> Entry {
        Entry { value: self.value.to_value(), written: self.written, expires: self.expires }
    }
}

/// A column takes the type of its first value. The game or an earlier brain may store a second type in it, and
/// then it becomes `Any`.
#[derive(Clone)]
pub(crate) enum Cells {
    Bool(Vec<bool>),
    Integer(Vec<i64>),
    Number(Vec<f64>),
    Position(Vec<DVec3>),
    Entity(Vec<EntityId>),
    Any(Vec<Option<Value>>),
}

impl Default for Cells {
    fn default() -> Self {
        Self::Bool(Vec::new())
    }
}

#[derive(Clone, Default)]
pub(crate) struct KeyColumn {
    /// Those that have an entry, which may have expired.
    pub present: Rows,
    /// Those that have been set or removed since [`Self::take_changed`].
    changed: Rows,
    cells: Cells,
    /// The low 32 bits of the tick. That is enough to tell an age of up to six years of play.
    written: Vec<u32>,
    /// Empty until an entry is given a lifetime.
    expires: Vec<u64>,
}

impl KeyColumn {
    #[inline(always)]
    pub fn get(&self, row: Row, tick: u64) -> Option<ValueRef<'_>> {
        if self.has(row, tick) { self.cell(row) } else { None }
    }

    /// As [`Self::get`], for a value of one type.
    #[inline(always)]
    pub fn get_as<T: CellType>(&self, row: Row, tick: u64) -> Option<T> {
        if !self.has(row, tick) {
            return None;
        }
        T::cells(self).map_or_else(|| T::of(self.cell(row)?), |cells| Some(cells[row]))
    }

    #[inline]
    pub fn holders(&self, rows: Rows, tick: u64) -> Rows {
        let rows = rows & self.present;
        if self.expires.is_empty() { rows } else { rows.filter(|row| self.has(row, tick)) }
    }

    #[inline(always)]
    fn has(&self, row: Row, tick: u64) -> bool {
        self.present.contains(row) && self.expires.get(row).is_none_or(|&at| at == 0 || tick < at)
    }

    #[inline(always)]
    fn cell(&self, row: Row) -> Option<ValueRef<'_>> {
        Some(match &self.cells {
            Cells::Bool(cells) => ValueRef::Bool(cells[row]),
            Cells::Integer(cells) => ValueRef::Integer(cells[row]),
            Cells::Number(cells) => ValueRef::Number(cells[row]),
            Cells::Position(cells) => ValueRef::Position(cells[row]),
            Cells::Entity(cells) => ValueRef::Entity(cells[row]),
            Cells::Any(cells) => cells[row].as_ref()?.borrowed(),
        })
    }

    pub fn entry(&self, row: Row, tick: u64) -> Option<Entry<ValueRef<'_>>> {
        let value = self.get(row, tick)?;
        let written = tick.saturating_sub((tick as u32).wrapping_sub(self.written[row]).into());
        Some(Entry { value, written, expires: self.expires.get(row).copied().unwrap_or(0) })
    }

    #[inline(always)]
    pub fn set(&mut self, row: Row, Entry { value, written, expires }: Entry<ValueRef>) {
        if !self.cells.store_in_type(row, value) {
            self.store_other(row, value);
        }
        self.present.insert(row);
        self.changed.insert(row);
        *cell_at(&mut self.written, row) = written as u32;
        if expires != 0 || row < self.expires.len() {
            *cell_at(&mut self.expires, row) = expires;
        }
    }

    /// For text and bytes, and for a value that the column's type cannot hold.
    fn store_other(&mut self, row: Row, value: ValueRef) {
        if self.present.is_empty() && !matches!(self.cells, Cells::Any(_)) {
            self.cells = Cells::empty(value.holds());
        } else if !matches!(self.cells, Cells::Any(_)) {
            let mut any = Vec::new();
            self.present
                .into_iter()
                .for_each(|row| *cell_at(&mut any, row) = self.cell(row).map(ValueRef::to_value));
            self.cells = Cells::Any(any);
        }
        match &mut self.cells {
            Cells::Any(cells) => *cell_at(cells, row) = Some(value.to_value()),
            typed => _ = typed.store_in_type(row, value),
        }
    }

    #[inline]
    pub fn remove(&mut self, row: Row) {
        if self.present.contains(row) {
            if let Cells::Any(cells) = &mut self.cells {
                cells[row] = None;
            }
            self.present.remove(row);
            self.changed.insert(row);
        }
    }

    /// Those whose value may differ from when this was last asked. An entry with a lifetime may end at any time.
    pub fn take_changed(&mut self) -> Rows {
        let mortal = (self.present & Rows::first(self.expires.len())).filter(|row| self.expires[row] != 0);
        std::mem::take(&mut self.changed) | mortal
    }
}

impl Cells {
    fn empty(holds: ValueType) -> Self {
        match holds {
            ValueType::Bool => Self::Bool(Vec::new()),
            ValueType::Integer => Self::Integer(Vec::new()),
            ValueType::Number => Self::Number(Vec::new()),
            ValueType::Position => Self::Position(Vec::new()),
            ValueType::Entity => Self::Entity(Vec::new()),
            ValueType::Text | ValueType::Bytes => Self::Any(Vec::new()),
        }
    }

    /// False, with nothing stored, unless the cells are of just that type.
    #[inline(always)]
    fn store_in_type(&mut self, row: Row, value: ValueRef) -> bool {
        match (value, self) {
            (ValueRef::Bool(flag), Self::Bool(cells)) => *cell_at(cells, row) = flag,
            (ValueRef::Integer(whole), Self::Integer(cells)) => *cell_at(cells, row) = whole,
            (ValueRef::Number(number), Self::Number(cells)) => *cell_at(cells, row) = number,
            (ValueRef::Position(point), Self::Position(cells)) => *cell_at(cells, row) = point,
            (ValueRef::Entity(id), Self::Entity(cells)) => *cell_or(cells, row, id) = id,
            _ => return false,
        }
        true
    }
}

/// A type that a column can hold as a plain array.
pub(crate) trait CellType: Copy {
    fn borrowed(self) -> ValueRef<'static>;
    fn of(value: ValueRef) -> Option<Self>;
    fn cells(column: &KeyColumn) -> Option<&[Self]>;
    fn cells_mut(cells: &mut Cells) -> Option<&mut Vec<Self>>;
}

macro_rules! cell_types {
    ($($variant:ident($type:ty)),*) => {$(
        impl CellType for $type {
            #[inline]
            fn borrowed(self) -> ValueRef<'static> {
                ValueRef::$variant(self)
            }

            fn of(value: ValueRef) -> Option<Self> {
                if let ValueRef::$variant(cell) = value { Some(cell) } else { None }
            }

            #[inline]
            fn cells(column: &KeyColumn) -> Option<&[Self]> {
                if let Cells::$variant(cells) = &column.cells { Some(cells) } else { None }
            }

            #[inline]
            fn cells_mut(cells: &mut Cells) -> Option<&mut Vec<Self>> {
                if let Cells::$variant(cells) = cells { Some(cells) } else { None }
            }
        }
    )*};
}

cell_types!(Integer(i64), Position(DVec3), Entity(EntityId));

/// A column of one type, as it stands on one tick.
#[derive(Clone, Copy)]
pub(crate) struct TypedColumn<'a, T> {
    /// Those that have a value.
    pub rows: Rows,
    pub cells: &'a [T],
}

impl<T: Copy> TypedColumn<'_, T> {
    #[inline(always)]
    pub fn get(&self, row: Row) -> Option<T> {
        self.rows.contains(row).then(|| self.cells[row])
    }
}

/// For many rows at once, with the column's type looked at once.
impl KeyColumn {
    /// None if it holds other types too.
    #[inline]
    pub fn typed<T: CellType>(&self, tick: u64) -> Option<TypedColumn<'_, T>> {
        let has_expired = |row: Row| self.expires[row] != 0 && tick >= self.expires[row];
        let expired = (self.present & Rows::first(self.expires.len())).filter(has_expired);
        Some(TypedColumn { rows: self.present - expired, cells: T::cells(self)? })
    }

    /// Sets each of these rows for good.
    #[inline(always)]
    pub fn set_all<T: CellType>(&mut self, rows: Rows, tick: u64, value: impl Fn(Row) -> T) {
        let Some(last) = rows.last() else { return };
        let entry = |row: Row| Entry { value: value(row).borrowed(), written: tick, expires: 0 };
        // This gives the column its type and its length.
        self.set(last, entry(last));
        let has_no_lifetimes = self.expires.is_empty();
        match T::cells_mut(&mut self.cells).filter(|_| has_no_lifetimes) {
            Some(cells) => {
                let (cells, written) = (&mut cells[..], &mut self.written[..]);
                rows.for_each(|row| (cells[row], written[row]) = (value(row), tick as u32));
                (self.present, self.changed) = (self.present | rows, self.changed | rows);
            }
            None => rows.into_iter().for_each(|row| self.set(row, entry(row))),
        }
    }
}
