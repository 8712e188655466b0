//! `mobwright world`

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use glam::IVec3;
use mobwright::world::{Block, Content};

use super::Status;
use crate::console::say;
use crate::maps::{Map, dimensions};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A .schem, .nbt, .litematic or .map file
    file: PathBuf,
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
        let Map { terrain, build_size, .. } = Map::load(&Content::standard(), &self.file)?;
        // The floor that a build is put on is no part of it.
        let (size, bottom) = build_size.map_or((terrain.size(), 0), |size| (size, 1));
        let mut counts = BTreeMap::<&str, (&Block, u64)>::new();
        for (y, z) in (bottom..bottom + size.y).flat_map(|y| (0..size.z).map(move |z| (y, z))) {
            let row: Vec<_> = (0..size.x).filter_map(|x| terrain.block(IVec3::new(x, y, z))).collect();
            for alike in row.chunk_by(|a, b| std::ptr::eq(*a, *b)) {
                counts.entry(alike[0].name()).or_insert((alike[0], 0)).1 += alike.len() as u64;
            }
        }
        let mut counts: Vec<_> = counts.into_values().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));

        say(format_args!("size     {}", dimensions(size)))?;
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
