//! A compiled and validated brain.

use std::fmt;
use std::sync::Arc;

use mobwright_world::Content;

use crate::sandbox::{Compiled, Failure, Instance};
use crate::text::{Name, check_name};
use crate::{Engine, FaultKind, Limits, Manifest};

/// A brain that is ready to be given to mobs. Cloning it is cheap.
#[derive(Clone)]
pub struct Brain(Arc<Prepared>);

struct Prepared {
    name: Name,
    /// Kept for recordings.
    wasm: Arc<[u8]>,
    fingerprint: u128,
    limits: Limits,
    manifest: Manifest,
    compiled: Compiled,
}

/// Why a file cannot be a brain.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BrainError {
    /// There are no bytes.
    #[error("the file is empty")]
    Empty,
    /// It does not start as WebAssembly does.
    #[error("this is not WebAssembly")]
    NotWasm,
    /// It is native code from wasmtime, which nothing could check.
    #[error("this is precompiled native code, which is never accepted; use the .wasm component")]
    Precompiled,
    /// It is WebAssembly, but not a component.
    #[error("this is a core WebAssembly module, not a component; wrap it first, as `make brains` does")]
    CoreModule,
    /// It ends too soon.
    #[error("the file is cut short: it ends at byte {0}, in the middle of a section")]
    Truncated(usize),
    /// It is not valid WebAssembly, or uses a feature that is turned off.
    #[error("this is not a valid component: {0}")]
    Invalid(String),
    /// It is too big to be compiled.
    #[error("{what} is {found}, over the limit of {limit}")]
    TooBig {
        /// What was measured.
        what: &'static str,
        /// Its size.
        found: u64,
        /// The most allowed.
        limit: u64,
    },
    /// It is a component of another sort.
    #[error("this is a component but not a brain: it does not export `mobwright:brain/manifest`")]
    NotABrain,
    /// It was built for a contract that this host does not speak.
    #[error(
        "it was built for mobwright:brain@{brain}, and this host speaks {host}; \
         rebuild it with an SDK for {host}, or use a host that speaks {brain}"
    )]
    WitVersion {
        /// The brain's version.
        brain: String,
        /// The host's.
        host: &'static str,
    },
    /// Its imports or exports are not those of the contract.
    #[error("it does not fit the brain contract: {0}")]
    Mismatch(String),
    /// It failed while starting or describing itself.
    #[error("it failed while {during} ({}): {message}", kind.name())]
    Fault {
        /// What it was asked to do.
        during: &'static str,
        /// How it failed.
        kind: FaultKind,
        /// The details.
        message: String,
    },
    /// Its manifest makes no sense.
    #[error("in its manifest, {place}: {cause}")]
    Manifest {
        /// The item at fault.
        place: String,
        /// What is wrong with it.
        cause: String,
    },
    /// The name or the limits that it was given cannot be used.
    #[error("{0}")]
    Settings(String),
}

impl Engine {
    /// Compiles and validates a component, under the name that events and saves will use for it.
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
        let fault = |during| move |Failure { kind, message }| BrainError::Fault { during, kind, message };
        let mut instance = Instance::start(&compiled, limits).map_err(fault("starting"))?;
        let description = instance.describe(&compiled, limits).map_err(fault("describing itself"))?;
        let manifest = Manifest::parse(description)?;
        if let Some(missing) = manifest.exports_needed().find(|&export| !compiled.has(export)) {
            return Err(BrainError::Mismatch(format!(
                "its manifest needs the export `{}`",
                missing.interface()
            )));
        }
        let fingerprint = xxhash_rust::xxh3::xxh3_128(wasm);
        let (name, wasm, limits) = (name.into(), wasm.into(), limits.clone());
        Ok(Brain(Arc::new(Prepared { name, wasm, fingerprint, limits, manifest, compiled })))
    }
}

impl Brain {
    /// The name that it was prepared under.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// What it says of itself.
    pub fn manifest(&self) -> &Manifest {
        &self.0.manifest
    }

    /// What it may use.
    pub fn limits(&self) -> &Limits {
        &self.0.limits
    }

    /// Checks that a world with this content has all that the brain names. Spawning and swapping do too.
    ///
    /// # Errors
    /// If it names a kind, tag or block that the content lacks.
    pub fn check(&self, content: &Content) -> Result<(), BrainError> {
        crate::sensors::bind(self.manifest(), content).map(drop)
    }

    pub(crate) fn shared_name(&self) -> Name {
        self.0.name.clone()
    }

    pub(crate) fn wasm(&self) -> &Arc<[u8]> {
        &self.0.wasm
    }

    pub(crate) fn fingerprint(&self) -> u128 {
        self.0.fingerprint
    }

    pub(crate) fn compiled(&self) -> &Compiled {
        &self.0.compiled
    }

    /// The same name, bytes and limits.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        self.fingerprint() == other.fingerprint()
            && self.name() == other.name()
            && self.limits() == other.limits()
    }
}

impl fmt::Debug for Brain {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Brain").field(&self.name()).finish()
    }
}
