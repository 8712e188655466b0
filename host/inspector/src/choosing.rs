//! The requests that find an entity, and choose it.

use mobwright::{Host, inspect};

use crate::edits::find;
use crate::request::{ApiError, Outcome, reply};
use crate::session::Session;

const MAX_SEARCH_BYTES: usize = 256;

fn check(text: &str) -> Result<(), ApiError> {
    let refusal = || ApiError::malformed(format!("a search has at most {MAX_SEARCH_BYTES} bytes"));
    (text.len() <= MAX_SEARCH_BYTES).then_some(()).ok_or_else(refusal)
}

impl Session {
    pub fn search(&self, live: &Host, text: &str) -> Outcome {
        check(text)?;
        reply(inspect::search(self.shown(live), text))
    }

    /// A name will do if its entity lives on show or in the present, or is remembered to have gone.
    pub fn identify(
        &self,
        live: &Host,
        name: Option<String>,
        slot: Option<u32>,
    ) -> Result<Option<String>, ApiError> {
        let host = self.shown(live);
        match (name, slot) {
            (Some(name), _) if inspect::named(host, live, &name).is_some() => Ok(Some(name)),
            (Some(name), _) => find(host, &name).map(|_| Some(name)),
            (None, Some(slot)) => {
                let entity = inspect::at_slot(host, slot).and_then(|id| host.entity(id));
                Ok(Some(entity.ok_or_else(|| ApiError::conflict("that entity is gone"))?.name().to_owned()))
            }
            (None, None) => Ok(None),
        }
    }

    pub fn choose_next(&mut self, live: &Host, text: &str, back: bool) -> Result<(), ApiError> {
        check(text)?;
        let host = self.shown(live);
        let next = inspect::next(host, text, back).and_then(|id| host.entity(id));
        let none = if text.trim().is_empty() { "no entity has a brain" } else { "no entity matches that" };
        let name = next.ok_or_else(|| ApiError::conflict(none))?.name().to_owned();
        self.choose(Some(name));
        Ok(())
    }

    /// Goes to a mob and a tick, or does neither.
    pub fn visit(&mut self, live: &Host, name: Option<String>, tick: Option<u64>) -> Result<(), ApiError> {
        let (name, earlier) = (self.identify(live, name, None)?, self.chosen.clone());
        self.choose(name.or_else(|| earlier.clone()));
        self.go_to(live, tick.unwrap_or(self.bound_for(live))).inspect_err(|_| self.choose(earlier))
    }
}
