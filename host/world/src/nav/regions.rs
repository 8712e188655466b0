//! The regions of a tile. A region is a set of its nodes that can all reach each other without leaving it, and are
//! all in water or all out of it.

use glam::{IVec2, IVec3};

use super::edge::{Edge, Spot, TILE_HEIGHT};
use super::moves::Gait;
use super::tile::Tile;
use crate::terrain::SIDE;

#[derive(Debug)]
pub(super) struct Regions {
    pub of_node: Vec<u16>,
    /// The edges that leave a region, each with that region, in order of it.
    pub exits: Vec<(u16, Edge)>,
    /// The lowest and highest corner of each region's nodes, in squares and sixteenths.
    bounds: Vec<[[u8; 3]; 2]>,
}

/// A node's single steps, but for those that join nothing new.
fn steps(tile: &Tile, node: u32) -> impl Iterator<Item = Edge> {
    let headings = tile.ways[node as usize].headings();
    let level = (0..4).filter(move |heading| headings >> heading & 1 == 1);
    let level = level.map(move |heading| tile.level_edge(node, heading));
    level.chain(tile.edges[tile.edge_slots(node)].iter().copied()).filter(|edge| !edge.is_repeat())
}

fn corner(spot: Spot) -> IVec3 {
    let IVec2 { x, y: z } = spot.square();
    IVec3::new(x, i32::from(spot.y).max(0), z)
}

impl Regions {
    pub fn of(tile: &Tile) -> Self {
        let mut of_node = vec![None; tile.nodes.len()];
        let (mut exits, mut bounds, mut pending) = (Vec::new(), Vec::new(), Vec::new());
        for first in 0..tile.nodes.len() {
            if of_node[first].is_some() {
                continue;
            }
            let (region, mut low, mut high) = (bounds.len() as u16, IVec3::MAX, IVec3::MIN);
            let is_alike = |node: u32| tile.ways[node as usize].is_wet() == tile.ways[first].is_wet();
            of_node[first] = Some(region);
            pending.push(first as u32);
            while let Some(node) = pending.pop() {
                let at = corner(tile.nodes[node as usize]);
                (low, high) = (low.min(at), high.max(at));
                for edge in steps(tile, node) {
                    let leads_back =
                        |to| tile.edges[tile.edge_slots(to)].iter().any(|&it| tile.target(it) == Some(node));
                    match tile.target(edge).map(|to| (to, of_node[to as usize])) {
                        Some((_, Some(other))) if other == region => {}
                        Some((to, None)) if edge.gait() == Gait::Level || is_alike(to) && leads_back(to) => {
                            of_node[to as usize] = Some(region);
                            pending.push(to);
                        }
                        _ => exits.push((region, edge)),
                    }
                }
            }
            bounds.push([low, high].map(|corner| corner.as_u8vec3().to_array()));
        }
        let of_node: Vec<u16> = of_node.into_iter().flatten().collect();
        // One edge from a region to a node is enough, and one to a node of its own is of no use.
        let ends = |&(region, edge): &(u16, Edge)| (region, edge.side, edge.to);
        exits.retain(|&(region, edge)| tile.target(edge).is_none_or(|to| of_node[to as usize] != region));
        exits.sort_unstable_by_key(ends);
        exits.dedup_by_key(|exit| ends(exit));
        exits.shrink_to_fit();
        Self { of_node, exits, bounds }
    }

    pub fn exits_of(&self, region: u16) -> &[(u16, Edge)] {
        let from = &self.exits[self.exits.partition_point(|exit| exit.0 < region)..];
        &from[..from.partition_point(|exit| exit.0 == region)]
    }

    /// The lowest and highest offsets of the tiles from which a move can lead into a region, for a body that can drop
    /// and rise so many blocks.
    pub fn entered_from(&self, region: u16, drop: i32, rise: i32) -> (IVec3, IVec3) {
        let [low, high] = self.bounds[usize::from(region)].map(|corner| IVec3::from(corner.map(i32::from)));
        let size = IVec3::new(SIDE, TILE_HEIGHT, SIDE);
        let (below, above) = (IVec3::new(1, (rise + 1) * 16, 1), IVec3::new(1, drop.max(1) * 16, 1));
        ((low - below).div_euclid(size), (high + above).div_euclid(size))
    }
}
