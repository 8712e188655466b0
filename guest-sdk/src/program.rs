//! A finished brain: its manifest, and its callbacks ready to run over a batch.

use std::cell::RefCell;

use crate::actions::Action;
use crate::batch::{self, Column};
use crate::effects::Effects;
use crate::exported::manifest::{Description, Item};
use crate::exported::migration::Blobs;
use crate::host::types::{Batch, Reply};
use crate::item::{With, item};
use crate::keys::Read;
use crate::mob::Call;
use crate::{Callback, Goal, Mob};

type Migrate = fn(u32, &Blobs) -> Result<Blobs, String>;

#[doc(hidden)]
pub struct Program {
    pub(crate) description: Description,
    pub(crate) migrate: Option<Migrate>,
    keys: Vec<Read>,
    actions: Vec<&'static str>,
    routines: Vec<Routine>,
}

struct Routine {
    columns: Vec<Column>,
    answer_columns: usize,
    run: Box<dyn Fn(&Call)>,
}

impl Program {
    pub(crate) fn new(name: &str) -> Self {
        let description = Description { name: name.to_owned(), version: String::new(), items: Vec::new() };
        Self { description, migrate: None, keys: Vec::new(), actions: Vec::new(), routines: Vec::new() }
    }

    pub(crate) fn add(&mut self, item: Item) {
        self.description.items.push(item);
    }

    /// Two that share a name but differ are both listed, so that the host refuses them by name.
    pub(crate) fn add_action<G: Goal>(&mut self, action: Action<G>) {
        let item = match action.script {
            Some(script) => script.register(action.item, self),
            None => action.item,
        };
        if !self.description.items.contains(&item) {
            self.actions.push(action.name);
            self.add(item);
        }
    }

    pub(crate) fn items(&mut self, section: &'static str) -> impl Iterator<Item = &mut Item> {
        self.description.items.iter_mut().filter(move |item| item.section == section)
    }

    pub(crate) fn declare(&mut self, read: Read) {
        if read.is_key() && self.key(read.name).is_none_or(|(_, known)| known.holds != read.holds) {
            self.keys.push(read);
            self.add(item("key", read.name).with("type", read.holds.name()));
        }
    }

    #[inline]
    pub(crate) fn key(&self, name: &str) -> Option<(u64, Read)> {
        let index = self.keys.iter().position(|key| key.is("", name))?;
        Some((index as u64, self.keys[index]))
    }

    pub(crate) fn action_index(&self, name: &str) -> u32 {
        let by_address = self.actions.iter().position(|known| std::ptr::eq(*known, name));
        match by_address.or_else(|| self.actions.iter().position(|known| *known == name)) {
            Some(index) => index as u32,
            None => {
                panic!("the action `{name}` is not in the brain; name it in `proposes` or `delegates_to`")
            }
        }
    }

    /// Registers a callback, and returns its item with the properties that tell the host of it.
    pub(crate) fn callback<G: Goal, R: 'static>(
        &mut self,
        item: Item,
        prefix: &str,
        callback: Callback<G, R>,
        answer_columns: usize,
        answer: impl Fn(&Call, usize, R) + 'static,
    ) -> Item {
        callback.reads.iter().for_each(|&read| self.declare(read));
        let columns = batch::lay_out(&callback.reads);
        let item = item
            .with(&format!("{prefix}callback"), self.routines.len() as u32)
            .with_each(&format!("{prefix}reads"), columns.iter().map(|column| column.read.full_name()));
        let run = Box::new(move |call: &Call| {
            for row in 0..call.batch.mobs as usize {
                answer(call, row, (callback.function)(&Mob::new(call, row)));
            }
        });
        self.routines.push(Routine { columns, answer_columns, run });
        item
    }

    pub(crate) fn predicate<G: Goal>(
        &mut self,
        item: Item,
        prefix: &str,
        predicate: Callback<G, bool>,
    ) -> Item {
        self.callback(item, prefix, predicate, 1, |call, row, holds| {
            if holds {
                call.effects.borrow_mut().reply.answers[row] = 1;
            }
        })
    }

    pub(crate) fn procedure<G: Goal>(
        &mut self,
        item: Item,
        prefix: &str,
        procedure: Callback<G, ()>,
    ) -> Item {
        self.callback(item, prefix, procedure, 0, |_, _, ()| {})
    }

    pub(crate) fn run(&self, callback: u32, batch: Batch) -> Reply {
        let routine = &self.routines[callback as usize];
        let effects = RefCell::new(Effects::new(routine.answer_columns * batch.mobs as usize));
        let call = Call { program: self, columns: &routine.columns, batch, effects };
        (routine.run)(&call);
        call.effects.into_inner().reply
    }
}
