//! Finds and reads the region files of a saved world.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use mobwright::world::{MAX_BUILD_BYTES, RegionFile, SavedWorldReader};

use crate::files::{self, has_extension};

/// Where a folder may keep its regions. The first that has any is read.
const PLACES: [&str; 5] = [
    // The overworld from Minecraft 26.1, and before it.
    "dimensions/minecraft/overworld/region",
    "region",
    "",
    // Some servers give the Nether and the End a world's folder each.
    "DIM-1/region",
    "DIM1/region",
];

pub(super) fn read(reader: &mut SavedWorldReader, folder: &Path) -> Result<()> {
    let mut wanted = Vec::new();
    let mut chunks = 0;
    for path in regions_of(folder)?.into_iter().filter(|path| reader.wants(name_of(path))) {
        let table = files::read_start(&path, RegionFile::TABLE_BYTES)?;
        chunks += reader.chunks_wanted(RegionFile::new(name_of(&path), &table));
        // The game leaves empty files for regions that it only looked at.
        if !table.is_empty() {
            wanted.push(path);
        }
    }
    let most = SavedWorldReader::MAX_CHUNKS;
    ensure!(
        chunks <= most,
        "{}: there are {chunks} chunks to read, and the limit is {most}; take a smaller box with `from` and `to`",
        folder.display()
    );
    wanted.iter().try_for_each(|path| read_region(reader, path, &files::read(path, MAX_BUILD_BYTES)?))
}

pub(super) fn read_region(reader: &mut SavedWorldReader, path: &Path, bytes: &[u8]) -> Result<()> {
    let beside = |name: &str| {
        files::read(&path.with_file_name(name), MAX_BUILD_BYTES).map_err(|cause| format!("{cause:#}"))
    };
    let region = RegionFile::new(name_of(path), bytes).with_chunk_files(&beside);
    reader.read(region).map_err(|cause| anyhow!("{}: {cause}", path.display()))
}

fn name_of(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

fn regions_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut others = Vec::new();
    for place in PLACES.iter().map(|place| folder.join(place)).filter(|place| place.is_dir()) {
        // macOS leaves a hidden `._r.0.0.mca` beside each file that it copies to another kind of disk.
        let is_region = |path: &PathBuf| has_extension(path, "mca") && !name_of(path).starts_with('.');
        let (regions, rest): (Vec<_>, Vec<_>) = files::list(&place)?.into_iter().partition(is_region);
        let (named, renamed): (Vec<_>, Vec<_>) =
            regions.into_iter().partition(|path| RegionFile::key_of(name_of(path)).is_some());
        if !named.is_empty() {
            // These are likely to be copies, which would cover the regions that they were made from.
            for path in renamed {
                tracing::warn!("{:?} is left out, as its name is not like r.0.0.mca", path);
            }
            return Ok(named);
        } else if !renamed.is_empty() {
            return Ok(renamed);
        }
        others.extend(rest);
    }
    bail!("{}: {}", folder.display(), what_else(folder, &others))
}

/// What a folder with no Anvil regions is, by the files in it.
fn what_else(folder: &Path, files: &[PathBuf]) -> String {
    let has = |name: &str| folder.join(name).exists();
    let any = |extension| files.iter().any(|path| has_extension(path, extension));
    let format = if has("db/CURRENT") || has("levelname.txt") || any("ldb") {
        "a Bedrock Edition world"
    } else if has("world.mt") || has("map.sqlite") {
        "a Luanti world"
    } else if any("mcr") {
        "a McRegion world (.mcr), from before Minecraft 1.2"
    } else if any("linear") {
        "a world in the Linear format (.linear)"
    } else if has("level.dat") {
        return "this world has no region files (.mca)".to_owned();
    } else if let Some(world) = files.iter().find(|path| path.join("level.dat").exists()) {
        return format!("this is a folder of worlds; name one of them, such as {:?}", name_of(world));
    } else {
        return "this folder has no region files (.mca), and is not a world's folder".to_owned();
    };
    format!("this is {format}; the worlds read are those of Minecraft: Java Edition, from 1.16 on")
}
