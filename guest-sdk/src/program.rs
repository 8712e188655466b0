//! A finished brain: its manifest, and its callbacks ready to run over a batch.

use crate::actions::Action;
use crate::batch::{self, Column, Columns};
use crate::call::Call;
use crate::exported::manifest::{Description, Item};
use crate::exported::migration::Blobs;
use crate::host::types::Reply;
use crate::imports::Host;
use crate::keys::Read;
use crate::properties::{With, item};
use crate::{Callback, Goal};

type Run = Box<dyn Fn(&Call) -> Vec<u32>>;
type Migrate = fn(u32, &Blobs) -> Result<Blobs, String>;

#[doc(hidden)]
pub struct Program {
    pub(crate) description: Description,
    pub(crate) migrate: Option<Migrate>,
    pub(crate) keys: Vec<Read>,
    actions: Vec<&'static str>,
    routines: Vec<Routine>,
}

struct Routine {
    columns: Vec<Column>,
    run: Run,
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
        if read.prefix.ends_with("game.") {
            let needed = item("fact", read.name).with("type", read.holds.name());
            if !self.description.items.contains(&needed) {
                self.add(needed);
            }
        }
    }

    #[inline]
    pub(crate) fn key(&self, name: &str) -> Option<(u64, Read)> {
        let index = self.keys.iter().position(|key| key.is("", name))?;
        Some((index as u64, self.keys[index]))
    }

    #[inline(never)]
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
        Callback { function, reads }: Callback<G, R>,
    ) -> Item {
        reads.iter().for_each(|&read| self.declare(read));
        let columns = batch::lay_out(&reads);
        let item = item
            .with(&format!("{prefix}callback"), self.routines.len() as u32)
            .with_each(&format!("{prefix}reads"), columns.iter().map(|column| column.read.full_name()));
        self.routines.push(Routine { columns, run: Box::new(move |call| function.for_all(call)) });
        item
    }

    /// Runs a callback for every mob of a batch.
    pub fn run(&self, callback: u32, batch: Columns, host: &Host) -> Reply {
        let routine = &self.routines[callback as usize];
        let call = Call::new(self, host, &routine.columns, batch);
        let answers = (routine.run)(&call);
        call.into_reply(answers)
    }
}
