//! Puts mobs' own data through a new brain's migration. Nothing changes until all of it has passed.

use crate::brain::Brain;
use crate::manifest::Layout;
use crate::sandbox::{Blobs, Failure, Instance, Stop};
use crate::store::Mind;
use crate::types::{Name, SwapError, printable};

const MAX_MOBS_IN_A_CALL: u64 = 256;

/// What becomes of some mobs' own data.
pub(crate) enum NewData {
    Kept,
    /// The new brain keeps none, or data of another name.
    Dropped,
    /// For each mob that had some, in order.
    Migrated(Vec<Blobs>),
}

/// Where some mobs come from.
pub(crate) struct Origin<'a> {
    pub layout: &'a Layout,
    /// Whether the new brain has the very same bytes.
    pub is_same_build: bool,
    /// The add-ons that stay as they were.
    pub same_add_ons: Vec<Name>,
    /// For each of the new brain's add-ons, the index that the old brain had for one of that name.
    pub add_on_indices: Vec<Option<usize>>,
}

impl<'a> Origin<'a> {
    /// `builds` has the name and fingerprint of each old part.
    pub fn new(layout: &'a Layout, builds: &[(Name, u128)], new: &Brain) -> Self {
        let same = new.add_ons().iter().map(|add_on| (add_on.shared_name(), add_on.fingerprint()));
        let same_add_ons = same.filter(|build| builds.contains(build)).map(|(name, _)| name).collect();
        let old_index =
            |add_on: &Brain| builds.iter().skip(1).position(|(name, _)| *name == add_on.shared_name());
        Self {
            layout,
            is_same_build: builds.first().is_some_and(|own| own.1 == new.fingerprint()),
            same_add_ons,
            add_on_indices: new.add_ons().iter().map(old_index).collect(),
        }
    }

    pub fn of(old: &'a Brain, new: &Brain) -> Self {
        Self::new(&old.manifest().layout, &old.builds(), new)
    }
}

/// Runs the new brain's migration, and changes nothing. Another build is asked even at the same
/// version, so that a changed type is refused now rather than faulting later.
pub(crate) fn migrate_data<'a>(
    minds: impl Iterator<Item = &'a Mind>,
    origin: &Origin,
    brain: &Brain,
) -> Result<NewData, SwapError> {
    let version = match (&origin.layout.data, &brain.manifest().layout.data) {
        (old, new) if origin.is_same_build && old == new => return Ok(NewData::Kept),
        (Some((old, version)), Some((new, _))) if old == new => *version,
        _ => return Ok(NewData::Dropped),
    };
    let (compiled, limits) = (brain.compiled(), brain.limits());
    let fault = |Failure { kind, message }| SwapError::MigrationFault { kind, message };
    let stopped = |stop| match stop {
        Stop::Fault(failure) => fault(failure),
        Stop::Host(error) => SwapError::Brain(error.into()),
    };
    let stored: Vec<&[u8]> = minds.filter_map(|mind| mind.extras().data.as_deref()).collect();
    let mut instance = Instance::start(compiled, limits).map_err(stopped)?;
    let mut migrate = |batch: &[&[u8]]| {
        let old =
            Blobs { lengths: batch.iter().map(|data| data.len() as u32).collect(), bytes: batch.concat() };
        let refusal = |why: String| SwapError::MigrationRefused(printable(&why, limits.text_bytes as usize));
        let new = instance.migrate(compiled, version, &old).map_err(stopped)?.map_err(refusal)?;
        let lengths = || new.lengths.iter().map(|&length| u64::from(length));
        if new.lengths.len() != batch.len() || lengths().sum::<u64>() != new.bytes.len() as u64 {
            return Err(fault(Failure::bad_output("its lengths do not match the mobs or the bytes")));
        }
        if lengths().any(|length| length > limits.data_bytes) {
            return Err(fault(Failure::over_limit("a mob's data", "data_bytes", limits.data_bytes)));
        }
        Ok(new)
    };
    // A call's data, before and after, must fit in the instance several times over.
    let mobs_in_a_call = (limits.memory_bytes / 16 / limits.data_bytes.max(1)).clamp(1, MAX_MOBS_IN_A_CALL);
    stored.chunks(mobs_in_a_call as usize).map(&mut migrate).collect::<Result<_, _>>().map(NewData::Migrated)
}

impl NewData {
    pub fn apply<'a>(&self, minds: impl Iterator<Item = &'a mut Mind>) {
        match self {
            Self::Kept => {}
            Self::Dropped => minds.flat_map(|mind| &mut mind.extras).for_each(|extras| extras.data = None),
            Self::Migrated(batches) => {
                let migrated = batches.iter().flat_map(|blobs| {
                    let mut rest = blobs.bytes.as_slice();
                    blobs.lengths.iter().map_while(move |&length| rest.split_off(..length as usize))
                });
                minds
                    .filter_map(|mind| mind.extras.as_mut()?.data.as_mut())
                    .zip(migrated)
                    .for_each(|(old, new)| new.clone_into(old));
            }
        }
    }
}
