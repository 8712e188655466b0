//! Maps: Moving AI maps, Minecraft builds and saved worlds.

pub(crate) mod spots;
mod world_folder;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use glam::{IVec2, IVec3, Vec3Swizzles};
use mobwright::world::{
    Content, MAX_BUILD_BYTES, RegionFile, SavedWorldReader, Terrain, read_build, read_moving_ai_map,
};

use crate::files::{self, has_extension};

/// The largest Moving AI map that fits in a world takes 17 MB.
pub(crate) const MAX_TEXT_BYTES: usize = 64 * files::MIB;
const MOST_UNKNOWN_LISTED: usize = 200;
/// Blocks along each side of a chunk.
pub(crate) const CHUNK_SIDE: i32 = 16;

/// A terrain, and where it came from.
pub(crate) struct Map {
    pub(crate) terrain: Terrain,
    pub(crate) file: Option<PathBuf>,
    /// For a build, its own size, without the floor below and the air above.
    pub(crate) build_size: Option<IVec3>,
}

/// A box of cells. Both corners are in it.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(crate) low: IVec3,
    pub(crate) high: IVec3,
}

impl Bounds {
    /// The box round all that is loaded.
    pub(crate) fn of(terrain: &Terrain) -> Self {
        if terrain.is_finite() {
            return Self { low: IVec3::ZERO, high: terrain.size() - 1 };
        }
        let keys = terrain.loaded_chunks();
        let corner = |pick: fn(IVec2, IVec2) -> IVec2, y| {
            (keys.iter().copied().reduce(pick).unwrap_or_default() * CHUNK_SIDE).extend(y).xzy()
        };
        let high = corner(IVec2::max, 0) + CHUNK_SIDE - 1;
        let heights = terrain.heights();
        Self { low: corner(IVec2::min, heights.start), high: high.with_y(heights.end - 1) }
    }

    /// From two corners as a user gives them: both x, y and z, or both x and z for every height.
    pub(crate) fn between(from: &[i32], to: &[i32]) -> Option<Self> {
        let (from, to) = match (from, to) {
            (&[x, z], &[to_x, to_z]) => (IVec3::new(x, i32::MIN, z), IVec3::new(to_x, i32::MAX, to_z)),
            ([_, _, _], [_, _, _]) => (IVec3::from_slice(from), IVec3::from_slice(to)),
            _ => return None,
        };
        Some(Self { low: from.min(to), high: from.max(to) })
    }

    pub(crate) fn size(self) -> IVec3 {
        self.high - self.low + 1
    }
}

impl Map {
    pub(crate) fn of(terrain: Terrain) -> Self {
        Self { terrain, file: None, build_size: None }
    }

    /// A folder is a saved world. A file is a Moving AI map, a region or a build, by its ending or else by its
    /// bytes. `part` takes a box out of a saved world.
    pub(crate) fn load(content: &Content, path: &Path, part: Option<Bounds>) -> Result<Self> {
        let name = path.display();
        let mut reader = match part {
            Some(Bounds { low, high }) => SavedWorldReader::within(content, low, high),
            None => SavedWorldReader::new(content),
        };
        if path.is_dir() {
            world_folder::read(&mut reader, path)?;
            return Self::of_saved_world(reader, path);
        }
        let whole = || format!("{name}: only a saved world can have a box taken out of it");
        let is_named_map = has_extension(path, "map");
        let bytes = files::read(path, if is_named_map { MAX_TEXT_BYTES } else { MAX_BUILD_BYTES })?;
        if is_named_map || starts_as_moving_ai(&bytes) {
            ensure!(part.is_none(), whole());
            let terrain = read_moving_ai_map(content, &files::text(path, bytes)?)
                .map_err(|cause| anyhow!("{name}: {cause}"))?;
            return Ok(Self { terrain, file: Some(path.to_owned()), build_size: None });
        }
        if has_extension(path, "mca") || has_extension(path, "mcr") || RegionFile::is_region(&bytes) {
            world_folder::read_region(&mut reader, path, &bytes)?;
            return Self::of_saved_world(reader, path);
        }
        let build = read_build(content, &bytes).map_err(|cause| anyhow!("{name}: {cause}"))?;
        ensure!(part.is_none(), whole());
        warn_of_unknown_blocks(path, &build.unknown_blocks);
        Ok(Self { terrain: build.terrain, file: Some(path.to_owned()), build_size: Some(build.size) })
    }

    fn of_saved_world(reader: SavedWorldReader, path: &Path) -> Result<Self> {
        let world = reader.finish().map_err(|cause| anyhow!("{}: {cause}", path.display()))?;
        warn_of_unknown_blocks(path, &world.unknown_blocks);
        if world.old_chunks > 0 {
            tracing::warn!(
                "{}: chunks from before Minecraft 1.16 are left out, {} in all; Optimize World converts them",
                path.display(),
                world.old_chunks
            );
        }
        Ok(Self { terrain: world.terrain, file: Some(path.to_owned()), build_size: None })
    }

    pub(crate) fn is_moving_ai(&self) -> bool {
        self.file.is_some() && self.build_size.is_none() && self.terrain.is_finite()
    }

    /// The map's own cells. The floor that a build is put on, and the air above it, are no part of it.
    pub(crate) fn bounds(&self) -> Bounds {
        match self.build_size {
            Some(size) => Bounds { low: IVec3::Y, high: size - 1 + IVec3::Y },
            None => Bounds::of(&self.terrain),
        }
    }
}

fn starts_as_moving_ai(bytes: &[u8]) -> bool {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    ["type", "height", "width"]
        .iter()
        .any(|word| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes())))
}

fn warn_of_unknown_blocks(path: &Path, names: &[String]) {
    if !names.is_empty() {
        let (listed, others) = names.split_at(names.len().min(MOST_UNKNOWN_LISTED));
        let others = if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
        let names = listed.join(", ");
        tracing::warn!(
            "{}: unknown blocks, shaped by their names: {}{others}",
            path.display(),
            names.escape_debug()
        );
    }
}

pub(crate) fn dimensions(IVec3 { x, y, z }: IVec3) -> String {
    format!("{x} x {y} x {z}")
}
