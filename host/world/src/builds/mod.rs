//! Readers for Minecraft builds: Sponge schematics, structure files and litematics.

mod compound;
mod litematic;
mod nbt;
mod records;
mod site;
mod sponge;
mod structure;
#[cfg(test)]
mod tests;

use glam::IVec3;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::{Content, Terrain, UnknownName};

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

/// Why a file is not a usable build.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The content lacks the stone that the floor is made of.
    #[error("the floor needs a block that the content lacks: {0}")]
    NoFloor(UnknownName),
    /// The file is something else.
    #[error("this is {0}; the formats read are Sponge .schem, structure .nbt and .litematic")]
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
    #[error("the build is too large: {0}")]
    TooLarge(String),
}

/// The top-level keys that tell the formats apart.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Outline {
    schematic: Option<IgnoredAny>,
    regions: Option<IgnoredAny>,
    #[serde(rename = "blocks")]
    structure_blocks: Option<IgnoredAny>,
    width: Option<IgnoredAny>,
    version: Option<IgnoredAny>,
    materials: Option<IgnoredAny>,
}

/// Reads a Sponge `.schem`, a structure `.nbt` or a `.litematic`, gzipped or not. The format is told from the bytes.
///
/// Block states and the items in containers are kept; entities and biomes are not.
pub fn read_build(content: &Content, bytes: &[u8]) -> Result<Build, BuildError> {
    let document = nbt::Document::open(bytes)?;
    match document.read()? {
        Outline { schematic: Some(_), .. } => sponge::read_wrapped(content, &document),
        Outline { regions: Some(_), .. } => litematic::read(content, &document),
        Outline { structure_blocks: Some(_), .. } => structure::read(content, &document),
        Outline { width: Some(_), version: Some(_), materials: None, .. } => sponge::read(content, &document),
        Outline { width: Some(_), .. } => Err(BuildError::OtherFormat("an old MCEdit .schematic")),
        _ => Err(BuildError::OtherFormat("NBT data with no build in it")),
    }
}
