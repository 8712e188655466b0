//! A finished brain: its manifest, and its callbacks ready to run over a batch.

use std::cell::RefCell;

use crate::actions::{Action, Proposal};
use crate::batch::{Columns, Layout};
use crate::call::Call;
use crate::callback::ForAll;
use crate::effects::Effects;
use crate::exported::manifest::{Description, Item};
use crate::exported::migration::Blobs;
use crate::imports::Host;
use crate::names::{NameHash, NameTable};
use crate::properties::{With, item};
use crate::reads::Read;
use crate::stream::Stream;
use crate::{Callback, Goal};

type Migrate = fn(u32, &[u32], &[u8]) -> Result<Blobs, String>;

#[doc(hidden)]
pub struct Program {
    pub(crate) description: Description,
    pub(crate) migrate: Option<Migrate>,
    pub(crate) keys: Vec<Read>,
    /// By [`Read::typed_hash`].
    pub(crate) key_indices: NameTable<u32>,
    action_indices: NameTable<u32>,
    routines: Vec<Routine>,
    /// The reply to the present call, or to the last.
    answers: RefCell<Vec<u32>>,
    pub(crate) effects: RefCell<Effects>,
}

struct Routine {
    layout: Layout,
    function: Box<dyn ForAll>,
}

impl Program {
    pub(crate) fn new(name: &str) -> Self {
        Self {
            description: Description { name: name.to_owned(), version: String::new(), items: Vec::new() },
            migrate: None,
            keys: Vec::new(),
            key_indices: NameTable::default(),
            action_indices: NameTable::default(),
            routines: Vec::new(),
            answers: RefCell::default(),
            effects: RefCell::default(),
        }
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
            self.action_indices.insert(NameHash::of(action.name), self.action_indices.len() as u32);
            self.add(item);
        }
    }

    pub(crate) fn items(&mut self, section: &'static str) -> impl Iterator<Item = &mut Item> {
        self.description.items.iter_mut().filter(move |item| item.section == section)
    }

    pub(crate) fn declare(&mut self, read: Read) {
        if read.is_key() && self.key(read.name).is_none_or(|(_, known)| known.holds != read.holds) {
            self.key_indices.insert(read.typed_hash(), self.keys.len() as u32);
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

    /// A declared key of any type, and its index.
    pub(crate) fn key(&self, name: &str) -> Option<(u32, Read)> {
        let index = self.keys.iter().position(|key| key.name == name)?;
        Some((index as u32, self.keys[index]))
    }

    /// An action as an answer names it: 1 + its index.
    #[inline(always)]
    pub(crate) fn action_cell(&self, proposal: Proposal) -> u32 {
        1 + self.action_indices.get(proposal.hash).unwrap_or_else(|| unknown_action(proposal.action))
    }

    /// Registers a callback, and returns its item with the properties that tell the host of it.
    pub(crate) fn callback<G: Goal, R: 'static>(
        &mut self,
        item: Item,
        prefix: &str,
        Callback { function, reads }: Callback<G, R>,
    ) -> Item {
        reads.named().iter().for_each(|&read| self.declare(read));
        let sent = reads.sent();
        let item = item
            .with(&format!("{prefix}callback"), self.routines.len() as u32)
            .with_each(&format!("{prefix}reads"), sent.iter().map(Read::full_name));
        self.routines.push(Routine { layout: Layout::new(&sent), function });
        item
    }

    /// Runs a callback for every mob of a batch, and lends `read` the reply's answers and effects.
    #[inline(always)]
    pub fn run<R>(
        &self,
        callback: u32,
        batch: Columns,
        host: &Host,
        read: impl FnOnce(&[u32], Stream) -> R,
    ) -> R {
        let (routine, mut answers) = (&self.routines[callback as usize], self.answers.borrow_mut());
        self.effects.borrow_mut().clear();
        let count = routine
            .function
            .for_all(&Call { program: self, host, layout: &routine.layout, batch }, &mut answers);
        read(&answers[..count], self.effects.borrow().stream())
    }
}

#[cold]
#[inline(never)]
fn unknown_action(name: &str) -> ! {
    panic!("the action `{name}` is not in the brain; name it in `proposes` or `delegates_to`")
}
