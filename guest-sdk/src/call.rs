//! What the mobs of one call share, and the ways to read that are too rare or too long to compile into each callback.

use glam::DVec3;

use crate::batch::{Columns, Layout};
use crate::imports::{Host, Link};
use crate::keys::{self, Fact};
use crate::names::NameHash;
use crate::program::Program;
use crate::value::Sealed;
use crate::{Entity, Stored, Value};

pub struct Call<'a> {
    pub(crate) program: &'a Program,
    pub(crate) host: &'a Host<'a>,
    pub(crate) layout: &'a Layout,
    pub(crate) batch: Columns<'a>,
}

/// These take a row and not a `Mob`, so that the compiler can keep that in registers.
impl<'a> Call<'a> {
    #[inline(always)]
    pub(crate) fn host(&self, row: usize) -> Link<'a> {
        Link { host: self.host, row: row as u32 }
    }

    /// The outer option is whether this mob wrote it; the inner one is none for a removal.
    pub(crate) fn recall(&self, row: usize, name: NameHash) -> Option<Option<Value>> {
        self.program.effects.borrow().recall(row, name)
    }

    /// Looks in the mob's own writes, then in the batch, and then asks the host.
    #[cold]
    #[inline(never)]
    pub(crate) fn read<T: Stored>(&self, row: usize, what: &Fact<T>) -> Option<T> {
        let read = what.erased();
        if let Some(written) = self.recall(row, read.hash) {
            return written.and_then(T::from_value);
        }
        match self.layout.columns.get(read.typed_hash()) {
            Some(column) => column.value(&self.batch, row, self.batch.present[row]),
            None => T::from_value(Value::from_wire(self.host(row).get(&read.full_name())?)),
        }
    }

    /// For a fact that every mob has.
    #[cold]
    #[inline(never)]
    pub(crate) fn read_always<T: Stored + Default>(&self, row: usize, what: &Fact<T>) -> T {
        self.read(row, what).unwrap_or_default()
    }

    #[inline(never)]
    pub(crate) fn text_is(
        &self,
        row: usize,
        may_have_written: bool,
        what: &Fact<String>,
        text: &str,
    ) -> bool {
        match self.layout.columns.get(what.erased().typed_hash()).filter(|_| !may_have_written) {
            Some(column) => column.bytes(&self.batch, row, self.batch.present[row]) == Some(text.as_bytes()),
            None => self.read(row, what).is_some_and(|found| found == text),
        }
    }

    /// The living target and its position, if the mob has written its target in this call.
    #[cold]
    #[inline(never)]
    pub(crate) fn written_target(&self, row: usize) -> Option<Option<(Entity, DVec3)>> {
        let locate = |written: Value| {
            let entity = Entity::from_value(written)?;
            let position = self.host(row).inspect(entity.0, keys::POSITION.erased().name)?;
            Some((entity, DVec3::from_value(Value::from_wire(position))?))
        };
        Some(self.recall(row, Fact::from(keys::TARGET).erased().hash)?.and_then(locate))
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn target(&self, row: usize) -> Option<(Entity, DVec3)> {
        let stored = || Some((self.read(row, &keys::TARGET_ID)?, self.read(row, &keys::TARGET_POSITION)?));
        self.written_target(row).unwrap_or_else(stored)
    }
}
