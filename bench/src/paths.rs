//! Long paths on the Moving AI maps, against the `pathfinding` crate's A*.

use std::hint::black_box;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mobwright::{DVec3, IVec3};
use mobwright_world::{
    Content, Mover, PathRequest, Query, Searcher, Terrain, read_moving_ai_map, read_moving_ai_queries,
};
use pathfinding::prelude::astar;

use crate::report::{Goal, Report, figure};
use crate::timing::Samples;
use crate::{Settings, memory};

const MAPS: [&str; 3] = ["16room_000", "maze512-8-0", "random512-10-0"];
const CHUNK: usize = 16;

/// Whole costs, so that equal routes tie exactly and A* prefers the one that is further along.
const STRAIGHT: u32 = 2378;
const DIAGONAL: u32 = 3363;

fn walker() -> Mover {
    Mover::new(0.6, 1.8)
}

/// A map, with the longest tenth of its queries.
pub struct Course {
    terrain: Terrain,
    queries: Vec<Query>,
    searcher: Searcher,
}

impl Course {
    pub fn read(map: &Path) -> Result<Self> {
        let text = |file: &Path| std::fs::read_to_string(file).with_context(|| file.display().to_string());
        let terrain = read_moving_ai_map(&Content::standard(), &text(map)?)?;
        let mut queries = read_moving_ai_queries(&text(&map.with_extension("map.scen"))?)?;
        queries.sort_by(|a, b| b.length.total_cmp(&a.length));
        queries.truncate(queries.len().div_ceil(10));
        Ok(Self { terrain, queries, searcher: Searcher::default() })
    }

    fn length(&mut self, query: Query) -> f64 {
        let feet = |cell: IVec3| cell.as_dvec3() + DVec3::new(0.5, 0.0, 0.5);
        let request = PathRequest::new(feet(query.start), feet(query.goal), walker());
        self.searcher.find(&self.terrain, &request).length()
    }

    /// Has the moves of every chunk worked out, by asking for a path of no length in each.
    fn survey(&mut self) {
        let size = self.terrain.size();
        for (x, z) in (0..size.z).step_by(CHUNK).flat_map(|z| (0..size.x).step_by(CHUNK).map(move |x| (x, z)))
        {
            let feet = DVec3::new(f64::from(x) + 7.5, 1.0, f64::from(z) + 7.5);
            black_box(self.searcher.find(&self.terrain, &PathRequest::new(feet, feet, walker())));
        }
    }

    pub fn answer_all(&mut self) {
        for query in self.queries.clone() {
            black_box(self.length(query));
        }
    }
}

/// The peer's map: a byte for each cell, with a bit for each of the eight moves that can be made from it.
struct Grid {
    width: i32,
    moves: Vec<u8>,
}

const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

impl Grid {
    fn of(terrain: &Terrain) -> Self {
        let IVec3 { x: width, z: depth, .. } = terrain.size();
        let is_open = |x, z| terrain.block(IVec3::new(x, 1, z)).is_some_and(|block| block.name() == "air");
        let moves = |(x, z): (i32, i32)| {
            let cuts_no_corner =
                |(dx, dz)| is_open(x + dx, z + dz) && is_open(x + dx, z) && is_open(x, z + dz);
            STEPS.into_iter().rev().fold(0, |bits, step| bits << 1 | u8::from(cuts_no_corner(step)))
        };
        Self { width, moves: (0..depth).flat_map(|z| (0..width).map(move |x| (x, z))).map(moves).collect() }
    }

    fn length(&self, query: Query) -> Option<f64> {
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

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (mut rows, mut bars) = (Vec::new(), Vec::new());
    for name in MAPS {
        let Some(map) = settings.data(&format!("movingai/{name}.map"), report) else { continue };
        let mut course = Course::read(&map)?;
        course.queries.truncate(settings.mobs(course.queries.len()));
        let [mut our_set_up, mut their_set_up, mut ours, mut theirs] = <[Samples; 4]>::default();
        our_set_up.time(|| course.survey());
        let grid = their_set_up.time(|| Grid::of(&course.terrain));
        // Neither side has seen a query before it is timed.
        for query in course.queries.clone() {
            let lengths = [Some(ours.time(|| course.length(query))), theirs.time(|| grid.length(query))];
            let is_optimal = |length: f64| (length - query.length).abs() <= 0.01_f64.max(query.length / 1e5);
            ensure!(
                lengths.iter().all(|length| length.is_some_and(is_optimal)),
                "{name}, line {}: {lengths:?}, where {} is published",
                query.line,
                query.length
            );
        }
        let gain = theirs.against(&ours).median();
        let megabytes = memory::weigh(&map)?.map_or("not measured".to_owned(), |it| figure(it / 1024.0));
        let cells = [
            ours.spread().to_string(),
            theirs.spread().to_string(),
            figure(our_set_up.median()),
            figure(their_set_up.median()),
            megabytes,
        ];
        rows.push([&[name.to_owned(), course.queries.len().to_string()][..], &cells].concat());
        bars.extend([
            (name.to_owned(), ours.spread()),
            ("the same, pathfinding".to_owned(), theirs.spread()),
        ]);
        report.target(
            format!("Speed of long paths on {name}, against `pathfinding`"),
            gain,
            Goal::AtLeast(5.0),
            "x",
        );
    }
    if !rows.is_empty() {
        report.line("The longest tenth of each map's queries. Both find every published length.");
        report.table(
            &[
                "Map",
                "Queries",
                "Ours, ms",
                "`pathfinding`, ms",
                "Our set-up, ms",
                "Its set-up, ms",
                "Our memory, MB",
            ],
            rows,
        );
        report.bars("A long path", "ms", bars);
    }
    Ok(())
}
