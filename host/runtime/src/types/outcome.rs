//! How an action fares, and how it ends.

use serde::{Deserialize, Serialize};

use super::enums::Reason;

/// What one tick of an action comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Outcome {
    /// It goes on.
    Running,
    /// It goes on, and the planner hears why it is in trouble.
    Blocked(Reason),
    /// It has done its job.
    Success,
    /// It ends, and the planner hears why.
    Failed(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Success,
    Failure(Reason),
    Interrupted,
}

impl Outcome {
    const FAILED: u32 = 16;
    const BLOCKED: u32 = 32;

    pub(crate) fn ending(self) -> Option<Ending> {
        match self {
            Self::Success => Some(Ending::Success),
            Self::Failed(reason) => Some(Ending::Failure(reason)),
            Self::Running | Self::Blocked(_) => None,
        }
    }

    /// As `wit/brain.wit` numbers them.
    pub(crate) fn code(self) -> u32 {
        match self {
            Self::Running => 0,
            Self::Success => 1,
            Self::Failed(reason) => Self::FAILED + reason as u32,
            Self::Blocked(reason) => Self::BLOCKED + reason as u32,
        }
    }

    pub(crate) fn from_code(code: u32) -> Option<Self> {
        let reason = |first: u32| Reason::ALL.get((code - first) as usize).copied();
        match code {
            0 => Some(Self::Running),
            1 => Some(Self::Success),
            Self::FAILED..Self::BLOCKED => reason(Self::FAILED).map(Self::Failed),
            Self::BLOCKED.. => reason(Self::BLOCKED).map(Self::Blocked),
            _ => None,
        }
    }
}
