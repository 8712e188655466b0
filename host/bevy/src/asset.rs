//! Brains as assets.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetLoader, AssetPath, AsyncReadExt, LoadContext};
use bevy_reflect::TypePath;
use bevy_tasks::AsyncComputeTaskPool;
use mobwright::{Brain, BrainError, Engine, Limits};

/// A compiled brain or add-on. When it changes, the mobs that run it are swapped and keep their state.
///
/// The host tells brains apart by name. One from a file is named by its asset path without the extension, as in
/// `brains/zombie`. Give a name of its own to one that you make from a [`Brain`].
#[derive(Asset, TypePath, Debug)]
pub struct BrainAsset {
    brain: Brain,
    /// Rises with each load. An earlier save of a file can finish compiling after a later one, and must not win.
    pub(crate) load_number: u64,
}

fn next_load_number() -> u64 {
    static LOADS: AtomicU64 = AtomicU64::new(0);
    LOADS.fetch_add(1, Ordering::Relaxed)
}

impl BrainAsset {
    /// The brain itself.
    pub fn brain(&self) -> &Brain {
        &self.brain
    }
}

impl From<Brain> for BrainAsset {
    fn from(brain: Brain) -> Self {
        Self { brain, load_number: next_load_number() }
    }
}

/// Compiles `.wasm` files on Bevy's async compute pool. Its settings are the brain's [`Limits`].
#[derive(TypePath)]
pub struct BrainLoader {
    pub(crate) engine: Engine,
}

/// Why a file did not become a [`BrainAsset`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BrainLoadError {
    /// It cannot be read.
    #[error(transparent)]
    Read(#[from] std::io::Error),
    /// It is longer than this limit, and the rest was not read.
    #[error("it is over the limit `component_bytes`, which is {0}")]
    TooLarge(u64),
    /// It is not a brain that runs within its limits.
    #[error(transparent)]
    Brain(#[from] BrainError),
}

impl AssetLoader for BrainLoader {
    type Asset = BrainAsset;
    type Settings = Limits;
    type Error = BrainLoadError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        limits: &Limits,
        context: &mut LoadContext<'_>,
    ) -> Result<BrainAsset, BrainLoadError> {
        let (load_number, mut wasm) = (next_load_number(), Vec::new());
        reader.take(limits.component_bytes.saturating_add(1)).read_to_end(&mut wasm).await?;
        if wasm.len() as u64 > limits.component_bytes {
            return Err(BrainLoadError::TooLarge(limits.component_bytes));
        }
        let (engine, name, limits) = (self.engine.clone(), name_of(context.path()), limits.clone());
        // Compiling here would hold up the loading of every other asset.
        let compiling =
            AsyncComputeTaskPool::get().spawn(async move { engine.prepare(&name, &wasm, &limits) });
        Ok(BrainAsset { brain: compiling.await?, load_number })
    }

    fn extensions(&self) -> &[&str] {
        &["wasm"]
    }
}

/// The same on every platform, since saves hold it.
fn name_of(path: &AssetPath) -> String {
    let bare = AssetPath::from(path.path().with_extension("")).with_source(path.source().clone_owned());
    bare.to_string().replace('\\', "/")
}
