//! The published searches that ours is compared with. Both start from a map of which cells are open.

use std::f64::consts::SQRT_2;

use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};
use mobwright::IVec3;
use mobwright_world::{Query, Terrain};
use pathfinding::prelude::astar;

/// Whole costs, so that equal routes tie exactly and A* prefers the one that is further along.
const STRAIGHT: u32 = 2378;
const DIAGONAL: u32 = 3363;

const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// Which cells of a Moving AI map can be walked on.
pub struct Floor {
    width: i32,
    depth: i32,
    open: Vec<bool>,
}

impl Floor {
    pub fn of(terrain: &Terrain) -> Self {
        let mut floor = Self { width: terrain.size().x, depth: terrain.size().z, open: Vec::new() };
        let is_open = |(x, z)| terrain.block(IVec3::new(x, 1, z)).is_some_and(|block| block.is_air());
        floor.open = floor.cells().map(is_open).collect();
        floor
    }

    /// The x and z of each, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.depth).flat_map(|z| (0..self.width).map(move |x| (x, z)))
    }

    pub fn is_open(&self, x: i32, z: i32) -> bool {
        (0..self.width).contains(&x)
            && (0..self.depth).contains(&z)
            && self.open[(z * self.width + x) as usize]
    }
}

/// The A* of `pathfinding`, on a byte for each cell with a bit for each move that can be made from it.
pub struct AStar {
    width: i32,
    moves: Vec<u8>,
}

impl AStar {
    pub fn on(floor: &Floor) -> Self {
        let moves = |(x, z): (i32, i32)| {
            let cuts_no_corner = |(dx, dz)| {
                floor.is_open(x + dx, z + dz) && floor.is_open(x + dx, z) && floor.is_open(x, z + dz)
            };
            STEPS.into_iter().rev().fold(0, |bits, step| bits << 1 | u8::from(cuts_no_corner(step)))
        };
        Self { width: floor.width, moves: floor.cells().map(moves).collect() }
    }

    pub fn length(&self, query: Query) -> Option<f64> {
        let [start, goal] = [query.start, query.goal].map(|cell| (cell.x as i16, cell.z as i16));
        let successors = |&(x, z): &(i16, i16)| {
            let moves = self.moves[(i32::from(z) * self.width + i32::from(x)) as usize];
            STEPS.iter().enumerate().filter(move |(bit, _)| moves >> bit & 1 == 1).map(
                move |(bit, &(dx, dz))| {
                    ((x + dx as i16, z + dz as i16), if bit < 4 { STRAIGHT } else { DIAGONAL })
                },
            )
        };
        let octile = |&(x, z): &(i16, i16)| {
            let (dx, dz) = (u32::from(x.abs_diff(goal.0)), u32::from(z.abs_diff(goal.1)));
            STRAIGHT * dx.max(dz) + (DIAGONAL - STRAIGHT) * dx.min(dz)
        };
        let (_, cost) = astar(&start, successors, octile, |&cell| cell == goal)?;
        Some(f64::from(cost) / f64::from(STRAIGHT))
    }
}

/// The jump point search of `grid_pathfinding`. It cuts corners, and cannot be told not to.
pub struct JumpPoints(PathingGrid);

impl JumpPoints {
    /// The crate's improved pruning helps on some maps and hinders on others.
    pub fn on(floor: &Floor, improved_pruning: bool) -> Self {
        let mut grid = PathingGrid::new(floor.width as usize, floor.depth as usize, false);
        floor.cells().for_each(|(x, z)| grid.grid.set(x, z, !floor.is_open(x, z)));
        grid.improved_pruning = improved_pruning;
        grid.initialize();
        grid.generate_components();
        Self(grid)
    }

    pub fn length(&self, query: Query) -> Option<f64> {
        let [start, goal] = [query.start, query.goal].map(|cell| Point::new(cell.x, cell.z));
        let octile = |leg: &[Point]| {
            let (dx, dz) = (leg[0].x.abs_diff(leg[1].x), leg[0].y.abs_diff(leg[1].y));
            f64::from(dx.max(dz)) + (SQRT_2 - 1.0) * f64::from(dx.min(dz))
        };
        Some(self.0.get_waypoints_single_goal(start, goal, false)?.windows(2).map(octile).sum())
    }
}
