//! Reads Minecraft builds (Sponge schematics, structure files and litematics) and saved worlds.

mod anvil;
mod compound;
mod litematic;
mod nbt;
mod old_states;
mod other_formats;
mod records;
mod site;
mod sponge;
mod structure;
#[cfg(test)]
mod tests;

use glam::{IVec2, IVec3};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::{Content, Terrain, TerrainError, UnknownName};
pub use anvil::{RegionFile, SavedWorld, SavedWorldReader};

/// The most bytes that a build may unpack to. A 256-block cube full of machinery takes about 30 MB.
pub const MAX_BUILD_BYTES: usize = 256 << 20;

/// The most cells that a build may have: four 256-block cubes.
const MAX_CELLS: u64 = 1 << 26;

/// A build, placed in a world of its own.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Build {
    /// The build with its lowest corner at (0, 1, 0), a stone floor below it and air above it.
    pub terrain: Terrain,
    /// The size of the build itself, without that floor and air.
    pub size: IVec3,
    /// The blocks that the content does not define, sorted, each once. Their shapes are guesses.
    pub unknown_blocks: Vec<String>,
}

/// Why a file is not a usable build or region.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The content lacks the stone that the floor is made of.
    #[error("the floor needs a block that the content lacks: {0}")]
    NoFloor(UnknownName),
    /// The file is something else.
    #[error("this is {0}; the formats read are Sponge .schem, structure .nbt, .litematic and Anvil .mca")]
    OtherFormat(&'static str),
    /// The file is a Sponge schematic of a version that is not read.
    #[error("this is a Sponge schematic of version {0}; versions 1 to 3 are read")]
    UnknownVersion(i32),
    /// The file ends early.
    #[error("the file is cut short")]
    Cut,
    /// The file contradicts its format or itself.
    #[error("the file is corrupt: {0}")]
    Corrupt(String),
    /// The file is past a limit.
    #[error("the map is too large: {0}")]
    TooLarge(String),
    /// The build has blocks as they were before Minecraft 1.13, such as this one.
    #[error(
        "this build is from before Minecraft 1.13, whose blocks are not read (it has `{}`); \
         load it in a newer game and save it again",
        .0.escape_debug()
    )]
    OldBlocks(String),
    /// Every finished chunk of a saved world is from before Minecraft 1.16.
    #[error(
        "this is an Anvil world from before Minecraft 1.16, which is not read; \
         use Optimize World in a newer game to convert it"
    )]
    OldWorld,
    /// A saved world has nothing to load, for this reason.
    #[error("there is nothing to load: {0}")]
    NothingToLoad(String),
    /// A chunk is kept in a file of its own, which could not be read for this reason.
    #[error("it is kept in a file of its own: {0}")]
    NoChunkFile(String),
    /// One chunk of a region cannot be read.
    #[error("chunk {key}: {cause}")]
    #[non_exhaustive]
    InChunk {
        /// The chunk's x and z. They count from the region's corner if the region's own place is not known.
        key: IVec2,
        /// What is wrong with it.
        cause: Box<BuildError>,
    },
}

/// What a terrain's refusal says about the file.
fn refused(error: TerrainError) -> BuildError {
    match error {
        TerrainError::TooManyStates | TerrainError::TooDetailed => BuildError::TooLarge(error.to_string()),
        TerrainError::Unknown(name) => BuildError::NoFloor(name),
        _ => BuildError::Corrupt(error.to_string()),
    }
}

/// The top-level keys that tell the formats apart.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct TopLevelKeys {
    schematic: Option<IgnoredAny>,
    regions: Option<IgnoredAny>,
    #[serde(rename = "blocks")]
    structure_blocks: Option<IgnoredAny>,
    width: Option<IgnoredAny>,
    version: Option<IgnoredAny>,
    materials: Option<IgnoredAny>,
    palette: Option<IgnoredAny>,
    data: Option<IgnoredAny>,
    environment: Option<IgnoredAny>,
}

/// Reads a Sponge `.schem`, a structure `.nbt` or a `.litematic`, gzipped or not. The format is told from the bytes.
///
/// Block states and the items in containers are kept; entities and biomes are not.
pub fn read_build(content: &Content, bytes: &[u8]) -> Result<Build, BuildError> {
    let document = nbt::Document::open(bytes)?;
    match document.read()? {
        TopLevelKeys { schematic: Some(_), .. } => sponge::read_wrapped(content, &document),
        TopLevelKeys { regions: Some(_), .. } => litematic::read(content, &document),
        TopLevelKeys { structure_blocks: Some(_), .. } => structure::read(content, &document),
        TopLevelKeys { width: Some(_), version: Some(_), materials: None, .. }
        | TopLevelKeys { width: Some(_), palette: Some(_), materials: None, .. } => {
            sponge::read(content, &document)
        }
        TopLevelKeys { width: Some(_), .. } => Err(BuildError::OtherFormat("an old MCEdit .schematic")),
        TopLevelKeys { data: Some(_), .. } => Err(BuildError::OtherFormat(
            "a world's level.dat, which holds no blocks (give the folder that it is in)",
        )),
        TopLevelKeys { environment: Some(_), .. } => {
            Err(BuildError::OtherFormat("a Minecraft Indev .mclevel"))
        }
        _ => Err(BuildError::OtherFormat("NBT data with no build in it")),
    }
}
