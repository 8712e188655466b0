//! A compiled and validated brain, alone or with add-ons.

#[cfg(feature = "fuzzing")]
pub(crate) mod fuzzing;
mod parse;
mod program;
#[cfg(test)]
mod reference;
mod source_lines;
#[cfg(test)]
mod tests;
mod tuning;

use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, Mutex};

use mobwright_world::Content;

pub(crate) use self::program::Program;
use self::source_lines::SourceLines;
pub(crate) use self::tuning::MAX_PARAMS_FILE_BYTES;
pub use self::tuning::param_from_toml;
use crate::actions::Action;

use crate::manifest::{Callback, Manifest};
use crate::sandbox::{Compiled, Engine, Export, Failure, Instance, Stop};
use crate::sensors::bind;
use crate::types::{BrainError, Limits, Name, Power, Powers, Settings, Who, check_name, quoted};

/// Each add-on has instances of its own, so this bounds the memory of a brain.
const MAX_ADD_ONS: usize = 8;

const MAX_NAMED_BLOCKS: usize = 64;

/// A brain that is ready to be given to mobs, or an add-on that is ready to be attached to one.
/// Cloning it is cheap.
#[derive(Clone)]
pub struct Brain(Arc<Assembly>);

/// The same for two brains or add-ons that have the same name, bytes and limits. Those share one budget.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct PartId(u128);

struct Assembly {
    own: Arc<Component>,
    add_ons: Vec<Brain>,
    /// Of the whole.
    program: Arc<Program>,
}

/// What the game has given a brain or an add-on since it was prepared.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Terms {
    /// None if it was never given values for its parameters.
    pub settings: Option<Settings>,
    pub powers: Powers,
}

#[derive(Clone)]
struct Component {
    id: PartId,
    name: Name,
    fingerprint: u128,
    limits: Limits,
    terms: Terms,
    program: Arc<Program>,
    /// The same, with the defaults of its parameters.
    defaults: Arc<Program>,
    compiled: Arc<Compiled>,
    lines: Arc<SourceLines>,
    /// Hashes of the names of blocks and kinds that have been looked up for a warning. Only the log depends on it.
    named_blocks: Arc<Mutex<BTreeSet<u64>>>,
    /// The brains of its descendants, if it comes from a folder of mods. A host adds them when it takes this one.
    relatives: Vec<Brain>,
}

impl Engine {
    /// Compiles and validates a brain or an add-on, under the name that events and saves will use for it.
    ///
    /// This blocks, and can run on any thread while a host ticks on another.
    ///
    /// # Errors
    /// If the bytes are not a brain that this host can run within `limits`.
    pub fn prepare(&self, name: &str, wasm: &[u8], limits: &Limits) -> Result<Brain, BrainError> {
        let _span = tracing::info_span!("prepare", brain = name).entered();
        check_name(name).map_err(BrainError::Settings)?;
        if let Some((limit, ceiling)) = limits.above_ceiling() {
            return Err(BrainError::Settings(format!("the limit `{limit}` can be at most {ceiling}")));
        }
        let compiled = self.compile(wasm, limits)?;
        let is_lua = compiled.is_lua();
        let fault = |during| {
            move |stop| match stop {
                Stop::Fault(Failure { message, .. }) if is_lua => BrainError::Lua(message),
                Stop::Fault(Failure { kind, message }) => BrainError::Fault { during, kind, message },
                Stop::Host(error) => error.into(),
            }
        };
        let mut instance = Instance::start(&compiled, limits).map_err(fault("starting"))?;
        let mut description = instance.describe(&compiled, limits).map_err(fault("describing itself"))?;
        let lines = SourceLines::take_from(&mut description);
        let program = Arc::new(Program::parse(description).map_err(|error| lines.add_to(error))?);
        let fingerprint = xxhash_rust::xxh3::xxh3_128(wasm);
        let mut identity = [&fingerprint.to_le_bytes(), name.as_bytes()].concat();
        identity.extend(limits.values().flat_map(|(_, value)| value.to_le_bytes()));
        let id = PartId(xxhash_rust::xxh3::xxh3_128(&identity));
        let (name, limits, terms, defaults) =
            (name.into(), limits.clone(), Terms::default(), program.clone());
        let component = Component {
            id,
            name,
            fingerprint,
            limits,
            terms,
            program,
            defaults,
            compiled,
            lines: Arc::new(lines),
            named_blocks: Arc::default(),
            relatives: Vec::new(),
        };
        Brain::assemble(Arc::new(component), Vec::new())
    }
}

impl Brain {
    fn assemble(own: Arc<Component>, add_ons: Vec<Self>) -> Result<Self, BrainError> {
        let parts: Vec<(&str, &Program)> =
            add_ons.iter().map(|add_on| (add_on.name(), add_on.program())).collect();
        let program = if parts.is_empty() {
            own.program.clone()
        } else {
            Arc::new(own.program.extended(&own.name, &parts)?)
        };
        let brain = Self(Arc::new(Assembly { own, add_ons, program }));
        let is_missing =
            |callback: &&Callback| !brain.part(callback.caller.part).compiled().has(callback.export);
        let unreachable = brain.program().callbacks().find(is_missing).map(|callback| callback.export);
        let migration = brain.manifest().layout.data.as_ref().map(|_| Export::Migration);
        match unreachable.or(migration.filter(|&export| !brain.compiled().has(export))) {
            Some(missing) => {
                Err(BrainError::Mismatch(format!("its manifest needs the export `{}`", missing.interface())))
            }
            None => Ok(brain),
        }
    }

    /// This brain with add-ons laid over it in order, after any that it has. One with the name of an earlier
    /// one takes that one's place. Nothing is compiled again.
    ///
    /// # Errors
    /// If one is for another brain, names a slot that is missing, or clashes with another or with the base.
    pub fn with_add_ons<'a>(&self, more: impl IntoIterator<Item = &'a Self>) -> Result<Self, BrainError> {
        let mut add_ons = self.0.add_ons.clone();
        for add_on in more {
            self.check_is_no_add_on()?;
            add_on.manifest().extends().ok_or_else(|| BrainError::NotAnAddOn(add_on.name().to_owned()))?;
            match add_ons.iter_mut().find(|known| known.name() == add_on.name()) {
                Some(known) => *known = add_on.clone(),
                None => add_ons.push(add_on.clone()),
            }
            if add_ons.len() > MAX_ADD_ONS {
                return Err(BrainError::Settings(format!("a brain can have at most {MAX_ADD_ONS} add-ons")));
            }
        }
        Self::assemble(self.0.own.clone(), add_ons)
    }

    /// This brain, or this add-on, with just these powers granted. It has none until then.
    ///
    /// A grant is for this one build: a brain that is swapped in, or given to a resume, brings its own, and so does each
    /// add-on. [`Manifest::powers`] tells what it asks for.
    #[must_use]
    pub fn with_powers(&self, powers: impl IntoIterator<Item = Power>) -> Self {
        let Assembly { own, add_ons, program } = &*self.0;
        let terms = Terms { powers: powers.into_iter().collect(), ..own.terms.clone() };
        let own = Arc::new(Component { terms, ..Component::clone(own) });
        Self(Arc::new(Assembly { own, add_ons: add_ons.clone(), program: program.clone() }))
    }

    pub(crate) fn with_relatives(&self, relatives: Vec<Self>) -> Self {
        let Assembly { own, add_ons, program } = &*self.0;
        let own = Arc::new(Component { relatives, ..Component::clone(own) });
        Self(Arc::new(Assembly { own, add_ons: add_ons.clone(), program: program.clone() }))
    }

    pub(crate) fn relatives(&self) -> &[Self] {
        &self.0.own.relatives
    }

    /// The powers that it has been granted.
    pub fn powers(&self) -> impl Iterator<Item = Power> + use<> {
        self.terms().powers.iter()
    }

    /// Of its own component.
    pub(crate) fn terms(&self) -> &Terms {
        &self.0.own.terms
    }

    /// None if it has no such add-on.
    pub(crate) fn without_add_on(&self, name: &str) -> Result<Option<Self>, BrainError> {
        let others: Vec<Self> =
            self.add_ons().iter().filter(|add_on| add_on.name() != name).cloned().collect();
        (others.len() < self.add_ons().len()).then(|| Self::assemble(self.0.own.clone(), others)).transpose()
    }

    /// This brain with no add-ons.
    pub(crate) fn bare(&self) -> Self {
        let own = self.0.own.clone();
        Self(Arc::new(Assembly { program: own.program.clone(), own, add_ons: Vec::new() }))
    }

    /// Its add-ons, in the order in which they apply.
    pub fn add_ons(&self) -> &[Self] {
        &self.0.add_ons
    }

    /// Part 0 is the brain's own component, and the rest are its add-ons.
    #[inline]
    pub(crate) fn part(&self, part: u8) -> &Self {
        part.checked_sub(1).map_or(self, |index| &self.0.add_ons[usize::from(index)])
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.add_ons())
    }

    /// Whether `who` covers all the mobs that run this brain.
    pub(crate) fn is_meant_by(&self, who: &Who) -> bool {
        match who {
            Who::Mob(_) => false,
            Who::Brain(name) => name == self.name(),
            Who::AddOn(name) => self.add_ons().iter().any(|add_on| name == add_on.name()),
        }
    }

    pub(crate) fn check_is_no_add_on(&self) -> Result<(), BrainError> {
        self.manifest().extends().map_or(Ok(()), |base| Err(BrainError::IsAnAddOn(base.to_owned())))
    }

    /// The name that it was prepared under.
    pub fn name(&self) -> &str {
        &self.0.own.name
    }

    /// What it says of itself.
    #[inline]
    pub fn manifest(&self) -> &Manifest {
        &self.0.program.manifest
    }

    #[inline]
    pub(crate) fn program(&self) -> &Program {
        &self.0.program
    }

    /// The settings of the action with that index.
    #[inline]
    pub(crate) fn action(&self, index: u16) -> &Action {
        &self.program().actions[usize::from(index)]
    }

    /// The name and fingerprint of each part.
    pub(crate) fn builds(&self) -> Vec<(Name, u128)> {
        self.parts().map(|part| (part.shared_name(), part.fingerprint())).collect()
    }

    /// What it may use.
    pub fn limits(&self) -> &Limits {
        &self.0.own.limits
    }

    /// Checks that a world with this content has all that the brain names. Spawning and swapping do too.
    ///
    /// # Errors
    /// If it names a kind, tag or block that the content lacks, or is an add-on.
    pub fn check(&self, content: &Content) -> Result<(), BrainError> {
        // An add-on's item may be called what one of the base's is.
        let add_line = |error| if self.add_ons().is_empty() { self.0.own.lines.add_to(error) } else { error };
        self.check_content(content).map_err(add_line)
    }

    fn check_content(&self, content: &Content) -> Result<(), BrainError> {
        self.check_is_no_add_on()?;
        self.manifest().powers.iter().try_for_each(|declared| declared.check(content))?;
        let blame =
            |cause, part: &Self| part.terms().settings.iter().fold(cause, |cause, it| self.blame(it, cause));
        let interests =
            bind(&self.program().sensors, content).map_err(|cause| self.parts().fold(cause, blame))?;
        for name in interests.iter().flat_map(|it| &it.lacking).filter(|name| self.is_first_to_name(name)) {
            tracing::warn!(brain = self.name(), "it looks for {}, which this game lacks", quoted(name));
        }
        Ok(())
    }

    /// True the first time that it is asked about a name, for the first few names.
    pub(crate) fn is_first_to_name(&self, block: &str) -> bool {
        let (hash, named) = (xxhash_rust::xxh3::xxh3_64(block.as_bytes()), self.0.own.named_blocks.lock());
        named.is_ok_and(|mut named| named.len() < MAX_NAMED_BLOCKS && named.insert(hash))
    }

    pub(crate) fn shared_name(&self) -> Name {
        self.0.own.name.clone()
    }

    pub(crate) fn wasm(&self) -> &Arc<[u8]> {
        &self.0.own.compiled.wasm
    }

    /// Of its own component, whatever its add-ons are.
    pub(crate) fn id(&self) -> PartId {
        self.0.own.id
    }

    pub(crate) fn fingerprint(&self) -> u128 {
        self.0.own.fingerprint
    }

    pub(crate) fn compiled(&self) -> &Compiled {
        &self.0.own.compiled
    }

    /// The same name, bytes, limits, terms and add-ons.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let (own, others) = (self.parts(), other.parts());
        Arc::ptr_eq(&self.0, &other.0)
            || own.map(|it| (it.id(), it.terms())).eq(others.map(|it| (it.id(), it.terms())))
    }
}

impl fmt::Debug for Brain {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Brain").field(&self.name()).finish()
    }
}
