//! Lets the page take back a swap whose brain is still being compiled.

use std::collections::VecDeque;

use crate::request::ApiError;

const MOST_KEPT: usize = 256;
const MAX_BYTES: usize = 64;

/// The page's names for its latest swaps, each with whether it was made or cancelled.
#[derive(Default)]
pub(crate) struct Tickets(VecDeque<(String, Fate)>);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    Made,
    Cancelled,
}

pub(crate) fn check(ticket: &str) -> Result<(), ApiError> {
    let refusal = || ApiError::malformed(format!("a ticket has at most {MAX_BYTES} bytes"));
    (ticket.len() <= MAX_BYTES).then_some(()).ok_or_else(refusal)
}

impl Tickets {
    pub fn fate(&self, ticket: &str) -> Option<Fate> {
        self.0.iter().find(|(known, _)| known == ticket).map(|&(_, fate)| fate)
    }

    /// The first fate holds, and is returned.
    pub fn decide(&mut self, ticket: &str, fate: Fate) -> Fate {
        self.fate(ticket).unwrap_or_else(|| {
            self.0.truncate(MOST_KEPT - 1);
            self.0.push_front((ticket.to_owned(), fate));
            fate
        })
    }
}
