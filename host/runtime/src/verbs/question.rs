//! What a mob asks of one of the game's verbs.

use std::sync::Arc;

use super::Verb;
use crate::Status;
use crate::text::Name;

pub(crate) struct Question {
    pub verb: Arc<Verb>,
    pub topic: Topic,
}

pub(crate) enum Topic {
    Step { action: Name, steps: u32 },
    Stop { status: Status, steps: u32 },
    Sense { key: Name },
}
