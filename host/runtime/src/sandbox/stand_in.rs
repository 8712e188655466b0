//! Lets native code answer a brain's callbacks in place of its component, so that a benchmark can tell what
//! the sandbox costs. The component still gives the manifest. None of this is part of the API.

pub use super::wire::{Batch, Reply};
use super::{Compiled, Engine, Failure, Instance};
use crate::EntityId;
use crate::manifest::Callback;
use crate::think::Visit;

/// Answers one call. Its reply is checked as a guest's is.
pub type StandIn = fn(&mut Question, &Batch) -> Reply;

/// One call that the host would have made to the component.
pub struct Question<'a> {
    instance: &'a mut Instance,
    compiled: &'a Compiled,
    callback: &'a Callback,
    visit: &'a mut Option<Visit>,
}

impl Engine {
    /// An engine whose brains are all answered for by `stand_in`.
    #[doc(hidden)]
    pub fn with_stand_in(self, stand_in: StandIn) -> Self {
        Self { stand_in: Some(stand_in), ..self }
    }
}

impl Question<'_> {
    /// The brain's own number for the callback.
    pub fn callback(&self) -> u32 {
        self.callback.asker.id
    }

    /// The export that it belongs to, such as `planner`.
    pub fn interface(&self) -> &'static str {
        self.callback.export.interface()
    }

    /// The import of that name.
    pub fn can_strike(&mut self, mob: u32, other: u64) -> bool {
        let visit = self.visit.as_mut().expect("a call has a visit");
        let can = visit.can_strike(mob, EntityId::from_bits(other)).expect("the row and the handle are real");
        visit.take_price();
        can
    }

    /// Calls the component after all, just as the host would.
    pub fn ask_component(&mut self, batch: &Batch) -> Reply {
        let reply = self.instance.call(self.compiled, self.callback, batch, false, self.visit);
        reply.expect("the component does not fault")
    }
}

/// [`Instance::call`], unless the brain has a stand-in.
pub(crate) fn call(
    instance: &mut Instance,
    compiled: &Compiled,
    callback: &Callback,
    batch: &Batch,
    is_wary: bool,
    visit: &mut Option<Visit>,
) -> Result<Reply, Failure> {
    match compiled.stand_in {
        Some(stand_in) => Ok(stand_in(&mut Question { instance, compiled, callback, visit }, batch)),
        None => instance.call(compiled, callback, batch, is_wary, visit),
    }
}
