//! `mobwright path`

use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use glam::{DVec3, IVec3};
use mobwright_world::{Block, Content, Mover, PathOutcome, PathRequest, Searcher, read_moving_ai_queries};

use super::Status;
use crate::console::say;
use crate::{files, maps};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A Moving AI .map file
    map: PathBuf,
    /// Its queries, a Moving AI .scen file
    #[arg(long, value_name = "FILE")]
    scen: PathBuf,
}

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let content = Content::standard();
        let terrain = maps::read_moving_ai(&content, &self.map)?;
        let scen = self.scen.display();
        let queries = read_moving_ai_queries(&files::read_text(&self.scen, maps::MAX_TEXT_BYTES)?)
            .map_err(|cause| anyhow!("{scen}: {cause}"))?;
        let IVec3 { x: width, z: height, .. } = terrain.size();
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
        for query in queries {
            // The benchmark's lengths never enter water from land.
            let swims = terrain.block(query.start - IVec3::Y).is_some_and(Block::is_water);
            let mover = Mover { swims, ..mover };
            let path =
                searcher.find(&terrain, &PathRequest::new(centre(query.start), centre(query.goal), mover));
            match path.outcome() {
                PathOutcome::Complete => say(format_args!("{:.8}", path.length()))?,
                _ => say("none")?,
            }
        }
        Ok(Status::Fine)
    }
}

fn centre(cell: IVec3) -> DVec3 {
    cell.as_dvec3() + DVec3::new(0.5, 0.0, 0.5)
}
