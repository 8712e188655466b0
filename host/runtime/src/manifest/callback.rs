//! A piece of guest code that the host calls.

use super::facts::Source;
use super::{LocalIndices, Manifest};
use crate::sandbox::Export;
use crate::types::ValueType;

/// A piece of guest code, and what to send it.
pub(crate) struct Callback {
    pub export: Export,
    pub caller: Caller,
    /// What a fault's message calls it.
    pub label: String,
    pub reads: Vec<(Source, ValueType)>,
}

impl Callback {
    pub fn local_indices<'m>(&self, manifest: &'m Manifest) -> &'m LocalIndices {
        &manifest.local_indices[usize::from(self.caller.part)]
    }

    pub fn in_role(self, role: Role) -> Self {
        Self { caller: Caller { role, ..self.caller }, ..self }
    }
}

/// The guest code that is reading.
#[derive(Clone, Copy, Default)]
pub(crate) struct Caller {
    /// The guest's own number for it. It also keeps each callback's random numbers apart.
    pub id: u32,
    /// 0 for the brain's own code, and from 1 an add-on's.
    pub part: u8,
    pub role: Role,
}

/// The custom action that a callback serves.
#[derive(Clone, Copy, Default)]
pub(crate) enum Role {
    #[default]
    None,
    Running(u16),
    Stopped(u16),
}
