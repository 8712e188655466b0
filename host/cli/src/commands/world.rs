//! `mobwright world`

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use glam::IVec3;
use mobwright::world::{Block, Content};

use super::Status;
use crate::console::{say, say_on_stderr};
use crate::maps::{Bounds, CHUNK_SIDE, Map, dimensions};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .schem, .nbt, .litematic, .mca or .map file, or a saved world's folder
    file: PathBuf,
    /// One corner of a box to take out of a saved world; X,Z takes every height
    #[arg(long, value_name = "X,Y,Z", requires = "to", allow_hyphen_values = true, value_parser = corner)]
    from: Option<Corner>,
    /// The opposite corner
    #[arg(long, value_name = "X,Y,Z", requires = "from", allow_hyphen_values = true, value_parser = corner)]
    to: Option<Corner>,
}

#[derive(Clone)]
struct Corner(Vec<i32>);

fn corner(text: &str) -> Result<Corner, &'static str> {
    let axes: Option<Vec<_>> =
        text.trim().trim_matches(['[', ']']).split(',').map(|axis| axis.trim().parse().ok()).collect();
    axes.filter(|axes| matches!(axes.len(), 2 | 3)).map(Corner).ok_or("give whole numbers as X,Y,Z or X,Z")
}

type Test = fn(&Block) -> bool;

const TOTALS: [(&str, Test); 4] = [
    ("not air", |block| !block.is_air()),
    ("door", |block| block.has_tag("door")),
    ("chest", |block| block.name().ends_with("chest")),
    ("water", |block| block.name() == "water"),
];

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let part = self.from.zip(self.to).map(|(from, to)| {
            Bounds::between(&from.0, &to.0).context("give a height in both --from and --to, or in neither")
        });
        let map = Map::load(&Content::standard(), &self.file, part.transpose()?)?;
        let (counts, bounds) = (counts(&map), map.bounds());
        if !map.terrain.is_finite() {
            let chunks = map.terrain.loaded_chunks().len();
            say_on_stderr(format_args!("chunks loaded: {chunks}, from {} to {}", bounds.low, bounds.high));
        }
        say(format_args!("size     {}", dimensions(bounds.size())))?;
        for (label, test) in TOTALS {
            let total: u64 = counts.iter().filter(|(block, _)| test(block)).map(|(_, count)| count).sum();
            say(format_args!("{label:<8} {total}"))?;
        }
        say("")?;
        counts
            .iter()
            .try_for_each(|(block, count)| say(format_args!("{count:>8} {}", block.name().escape_debug())))?;
        Ok(Status::Fine)
    }
}

/// A block of each name with its count, the commonest first.
fn counts(map: &Map) -> Vec<(&Block, u64)> {
    let Bounds { low, high } = map.bounds();
    let cells = map.terrain.loaded_chunks().into_iter().flat_map(|key| {
        let [xs, zs] = key.to_array().map(|key| key * CHUNK_SIDE..(key + 1) * CHUNK_SIDE);
        let rows = (low.y..=high.y).flat_map(move |y| zs.clone().map(move |z| (y, z)));
        rows.flat_map(move |(y, z)| xs.clone().map(move |x| IVec3::new(x, y, z)))
    });
    let mut counts = BTreeMap::<&str, (&Block, u64)>::new();
    let mut add = |run: Option<_>| {
        if let Some((block, length)) = run {
            counts.entry(Block::name(block)).or_insert((block, 0)).1 += length;
        }
    };
    // Looking a name up is the slow part, so that is done once for each run of one state.
    let mut run: Option<(&Block, u64)> = None;
    cells.filter_map(|at| map.terrain.block(at)).for_each(|block| match &mut run {
        Some((last, length)) if std::ptr::eq(*last, block) => *length += 1,
        _ => add(run.replace((block, 1))),
    });
    add(run);
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
