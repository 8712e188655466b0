//! Map files: Moving AI maps and Minecraft builds.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use glam::IVec3;
use mobwright::world::{Content, MAX_BUILD_BYTES, Terrain, read_build, read_moving_ai_map};

use crate::files;

/// The largest Moving AI map that fits in a world takes 17 MB.
pub(crate) const MAX_TEXT_BYTES: usize = 64 * files::MIB;
const MOST_UNKNOWN_LISTED: usize = 200;

/// A terrain, and where it came from.
pub(crate) struct Map {
    pub(crate) terrain: Terrain,
    pub(crate) file: Option<PathBuf>,
    /// For a build, its own size, without the floor below and the air above.
    pub(crate) build_size: Option<IVec3>,
}

impl Map {
    pub(crate) fn of(terrain: Terrain) -> Self {
        Self { terrain, file: None, build_size: None }
    }

    /// A file that ends in `.map` is a Moving AI map, and any other a build.
    pub(crate) fn load(content: &Content, path: &Path) -> Result<Self> {
        let file = Some(path.to_owned());
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map")) {
            return Ok(Self { terrain: read_moving_ai(content, path)?, file, build_size: None });
        }
        let build = read_build(content, &files::read(path, MAX_BUILD_BYTES)?)
            .map_err(|cause| anyhow!("{}: {cause}", path.display()))?;
        if !build.unknown_blocks.is_empty() {
            let (listed, others) =
                build.unknown_blocks.split_at(build.unknown_blocks.len().min(MOST_UNKNOWN_LISTED));
            let others =
                if others.is_empty() { String::new() } else { format!(" and {} more", others.len()) };
            let names = listed.join(", ");
            tracing::warn!(
                "{}: unknown blocks, shaped by their names: {}{others}",
                path.display(),
                names.escape_debug()
            );
        }
        Ok(Self { terrain: build.terrain, file, build_size: Some(build.size) })
    }

    pub(crate) fn is_moving_ai(&self) -> bool {
        self.file.is_some() && self.build_size.is_none()
    }
}

pub(crate) fn read_moving_ai(content: &Content, path: &Path) -> Result<Terrain> {
    read_moving_ai_map(content, &files::read_text(path, MAX_TEXT_BYTES)?)
        .map_err(|cause| anyhow!("{}: {cause}", path.display()))
}

pub(crate) fn dimensions(IVec3 { x, y, z }: IVec3) -> String {
    format!("{x} x {y} x {z}")
}
