//! Decides whether a goal can be reached without visiting each node.
//!
//! A region is a set of nodes in one tile that can all reach each other. Regions are flooded from both ends,
//! so a goal that is shut in costs only as much as its own enclosure.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::replace;

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::atlas::Atlas;
use super::headings::OFFSETS;
use super::moves::{Gait, Ground};
use super::tile::{Edge, INSIDE, Tile, side_offset};

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Regions {
    of_node: Vec<u32>,
    /// The edges that leave a region, each with that region, in order of it.
    exits: Vec<(u32, Edge)>,
    /// The regions that reach the tile's edge, in order. Only these can be entered from another tile.
    bordering: Vec<u32>,
}

/// Whether a step out of a tile has another beside it, towards the tile's corner, that joins the same regions.
/// It has where open floor leads diagonally that way, so an opening of any width needs one exit.
fn repeats_its_neighbour(tile: &Tile, node: usize, edge: &Edge) -> bool {
    let way = side_offset(edge.side);
    let back = if way.x == 0 { IVec2::NEG_X } else { IVec2::NEG_Y };
    let diagonal = OFFSETS.iter().position(|&offset| offset == way + back);
    edge.gait == Gait::Level
        && tile.nodes[node].beside(back).0 == INSIDE
        && diagonal.is_some_and(|heading| tile.ways[node].headings() >> heading & 1 == 1)
}

impl Regions {
    pub fn of(tile: &Tile) -> Self {
        const NONE: u32 = u32::MAX;
        let mut regions = Self { of_node: vec![NONE; tile.nodes.len()], ..Self::default() };
        for region in 0..tile.nodes.len() as u32 {
            if regions.of_node[region as usize] != NONE {
                continue;
            }
            regions.of_node[region as usize] = region;
            let mut pending = vec![region];
            while let Some(node) = pending.pop() {
                for edge in tile.steps(node) {
                    let leads_back = |to| tile.steps(to).any(|back| tile.target(&back) == Some(node));
                    match tile.target(&edge).filter(|&to| edge.gait == Gait::Level || leads_back(to)) {
                        Some(to) if replace(&mut regions.of_node[to as usize], region) == NONE => {
                            pending.push(to)
                        }
                        Some(_) => {}
                        None if repeats_its_neighbour(tile, node as usize, &edge) => {}
                        None => regions.exits.push((region, edge)),
                    }
                }
            }
        }
        let Self { of_node, exits, bordering } = &mut regions;
        let border = tile.nodes.iter().zip(&*of_node).filter(|(node, _)| node.is_on_border());
        bordering.extend(border.map(|(_, region)| region));
        bordering.sort_unstable();
        bordering.dedup();
        exits.retain(|(region, edge)| tile.target(edge).is_none_or(|to| of_node[to as usize] != *region));
        regions
    }

    fn exits_of(&self, region: u32) -> &[(u32, Edge)] {
        let from = &self.exits[self.exits.partition_point(|exit| exit.0 < region)..];
        &from[..from.partition_point(|exit| exit.0 == region)]
    }
}

/// A sheet of the atlas, and a region of its tile.
type Region = (usize, u32);

fn region_at(atlas: &Atlas, (sheet, index): (usize, u32)) -> Region {
    (sheet, atlas.sheets[sheet].tile.regions.of_node[index as usize])
}

#[derive(Clone, Debug, Default)]
struct Front {
    seen: FxHashSet<Region>,
    /// Nearest to the other end first.
    pending: BinaryHeap<Reverse<(i64, Region)>>,
    aim: IVec2,
    work: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Flood {
    /// From the start, and from the goal.
    fronts: [Front; 2],
    met: bool,
}

/// Looking at this many exits takes about as long as expanding a node.
const EXITS_PER_NODE: u32 = 16;

impl Flood {
    pub fn new(atlas: &Atlas, start: u32, goals: &[u32]) -> Self {
        let key = |node| atlas.sheets[atlas.locate(node).0].key;
        let front = |aim| Front { aim: key(aim), ..Front::default() };
        let mut flood = Self { fronts: [front(*goals.first().unwrap_or(&start)), front(start)], met: false };
        for (end, &node) in goals.iter().map(|goal| (1, goal)).chain([(0, &start)]) {
            flood.reach(atlas, end, region_at(atlas, atlas.locate(node)));
        }
        flood
    }

    /// Whether the goal can be reached, once that is known.
    pub fn verdict(&self) -> Option<bool> {
        (self.met || self.fronts.iter().any(|front| front.pending.is_empty())).then_some(self.met)
    }

    pub fn work(&self) -> u32 {
        self.fronts[0].work + self.fronts[1].work
    }

    fn reach(&mut self, atlas: &Atlas, end: usize, region: Region) {
        let front = &mut self.fronts[end];
        if front.seen.insert(region) {
            let gap = atlas.sheets[region.0].key - front.aim;
            front.pending.push(Reverse((gap.as_i64vec2().length_squared(), region)));
            self.met |= self.fronts[1 - end].seen.contains(&region);
        }
    }

    /// Expands one region at the end that has had less work.
    pub fn step(&mut self, ground: &Ground, atlas: &mut Atlas) {
        let end = usize::from(self.fronts[1].work <= self.fronts[0].work);
        let Some(Reverse((_, region))) = self.fronts[end].pending.pop() else { return };
        let looked_at = match end {
            0 => self.spread_forwards(ground, atlas, region),
            _ => self.spread_backwards(ground, atlas, region),
        };
        self.fronts[end].work += 1 + looked_at as u32 / EXITS_PER_NODE;
    }

    fn spread_forwards(&mut self, ground: &Ground, atlas: &mut Atlas, (sheet, region): Region) -> usize {
        let tile = atlas.sheets[sheet].tile.clone();
        let exits = tile.regions.exits_of(region);
        for (_, edge) in exits {
            if let Some(node) = atlas.follow(ground, sheet, edge) {
                self.reach(atlas, 0, region_at(atlas, node));
            }
        }
        exits.len()
    }

    fn spread_backwards(&mut self, ground: &Ground, atlas: &mut Atlas, region: Region) -> usize {
        let mut looked_at = 0;
        let bordering = atlas.sheets[region.0].tile.regions.bordering.binary_search(&region.1).is_ok();
        for side in [1, 3, INSIDE, 5, 7].into_iter().filter(|&side| bordering || side == INSIDE) {
            let Some(sheet) = atlas.neighbour(ground, region.0, side) else { continue };
            let tile = atlas.sheets[sheet].tile.clone();
            for (source, edge) in tile.regions.exits.iter().filter(|(_, edge)| edge.side == 8 - side) {
                looked_at += 1;
                if atlas.follow(ground, sheet, edge).is_some_and(|node| region_at(atlas, node) == region) {
                    self.reach(atlas, 1, (sheet, *source));
                }
            }
        }
        looked_at
    }
}
