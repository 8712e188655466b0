//! Brains as assets.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};

use bevy_asset::io::{AssetReaderError, Reader};
use bevy_asset::{Asset, AssetLoader, AssetPath, AsyncReadExt, LoadContext, ReadAssetBytesError};
use bevy_reflect::TypePath;
use bevy_tasks::AsyncComputeTaskPool;
use mobwright::{Brain, BrainError, Engine, Limits, LuaSource};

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

/// Compiles `.wasm` and `.lua` files on Bevy's async compute pool. Its settings are the brain's [`Limits`].
///
/// A Lua brain is read with the modules that it requires, and is reloaded when one of them changes.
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
    Read(#[from] io::Error),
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
        let (load_number, mut bytes) = (next_load_number(), Vec::new());
        reader.take(limits.component_bytes.saturating_add(1)).read_to_end(&mut bytes).await?;
        check_size(bytes.len(), limits)?;
        let is_lua = LuaSource::is_named_by(context.path().path());
        let wasm = if is_lua { read_lua(&bytes, limits, context).await?.component()? } else { bytes };
        let (engine, name, limits) = (self.engine.clone(), name_of(context.path()), limits.clone());
        // Compiling here would hold up the loading of every other asset.
        let compiling =
            AsyncComputeTaskPool::get().spawn(async move { engine.prepare(&name, &wasm, &limits) });
        Ok(BrainAsset { brain: compiling.await?, load_number })
    }

    fn extensions(&self) -> &[&str] {
        &["wasm", "lua"]
    }
}

fn check_size(bytes: usize, limits: &Limits) -> Result<(), BrainLoadError> {
    let limit = limits.component_bytes;
    if bytes as u64 > limit { Err(BrainLoadError::TooLarge(limit)) } else { Ok(()) }
}

/// Reads the modules through the context, so that Bevy watches them too.
async fn read_lua(
    text: &[u8],
    limits: &Limits,
    context: &mut LoadContext<'_>,
) -> Result<LuaSource, BrainLoadError> {
    let own_file = context.path().path().file_name().unwrap_or_default().to_string_lossy().into_owned();
    let (mut source, mut size) = (LuaSource::new(&own_file, text), text.len());
    while let Some((name, files)) = source.next_required()? {
        for file in files {
            let path = context.path().resolve_embed_str(&file).map_err(io::Error::other)?;
            let module = match context.read_asset_bytes(path).await {
                Err(ReadAssetBytesError::AssetReaderError(AssetReaderError::NotFound(_))) => continue,
                read => read.map_err(io::Error::other)?,
            };
            size += module.len();
            check_size(size, limits)?;
            source = source.with_module(&name, &file, module);
            break;
        }
    }
    Ok(source)
}

/// The same on every platform, since saves hold it.
fn name_of(path: &AssetPath) -> String {
    let bare = AssetPath::from(path.path().with_extension("")).with_source(path.source().clone_owned());
    bare.to_string().replace('\\', "/")
}
