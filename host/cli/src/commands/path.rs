//! `mobwright path`

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use glam::{IVec3, Vec3Swizzles};
use mobwright_world::{Block, Content, Mover, PathOutcome, PathRequest, Searcher, read_moving_ai_queries};

use super::Status;
use crate::console::say;
use crate::files;
use crate::maps::spots::{centre, floors};
use crate::maps::{self, Map};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A Moving AI .map file, a Minecraft build or a saved world
    map: PathBuf,
    /// Its queries, a Moving AI .scen file
    #[arg(long, value_name = "FILE")]
    scen: PathBuf,
}

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let content = Content::standard();
        let map = Map::load(&content, &self.map, None)?;
        let (terrain, bounds) = (&map.terrain, map.bounds());
        let scen = self.scen.display();
        let queries = read_moving_ai_queries(&files::read_text(&self.scen, maps::MAX_TEXT_BYTES)?)
            .map_err(|cause| anyhow!("{scen}: {cause}"))?;
        let IVec3 { x: width, z: height, .. } = bounds.size();
        for (line, IVec3 { x, z, .. }) in queries.iter().flat_map(|q| [(q.line, q.start), (q.line, q.goal)]) {
            let inside = x < width && z < height;
            ensure!(
                inside,
                "{scen}: line {line}: ({x}, {z}) is outside the map, which is {width} x {height}"
            );
        }

        let walker = content.kind(content.kind_id("player")?);
        let mover = Mover::new(walker.width, walker.height);
        let mut searcher = Searcher::default();
        // Queries have no height, and count from the map's lowest x and z.
        let spot = |cell: IVec3| match map.is_moving_ai() {
            true => Some(centre(cell)),
            false => floors(terrain, &mover, (bounds.low + cell).xz()).last(),
        };
        for query in queries {
            // The benchmark's lengths never enter water from land.
            let swims =
                !map.is_moving_ai() || terrain.block(query.start - IVec3::Y).is_some_and(Block::is_water);
            let find =
                |(from, to)| searcher.find(terrain, &PathRequest::new(from, to, Mover { swims, ..mover }));
            match spot(query.start).zip(spot(query.goal)).map(find) {
                Some(path) if path.outcome() == PathOutcome::Complete => {
                    say(format_args!("{:.8}", path.length()))?;
                }
                _ => say("none")?,
            }
        }
        Ok(Status::Fine)
    }
}
