//! Long paths on the Moving AI maps, against a published A* and a published jump point search.

mod peers;

use std::collections::BTreeMap;
use std::hint::black_box;
use std::mem::take;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mobwright::{DVec3, IVec3};
use mobwright_world::{
    Content, Mover, PathRequest, Query, Searcher, Terrain, read_moving_ai_map, read_moving_ai_queries,
};

use crate::Settings;
use crate::memory::{self, Subject};
use crate::report::{Goal, Report, figure};
use crate::timing::Samples;
use peers::{AStar, Floor, JumpPoints};

/// Each with how many times faster than `pathfinding` ours must be.
const MAPS: [(&str, f64); 3] = [("16room_000", 30.0), ("maze512-8-0", 30.0), ("random512-10-0", 8.0)];
const SEARCHES: [&str; 4] =
    ["Ours", "`pathfinding`", "`grid_pathfinding`", "The same, with improved pruning"];
/// The side of a section. A map is only one section high.
const SECTION: i32 = 16;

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

    fn length(&mut self, start: IVec3, goal: IVec3) -> f64 {
        let feet = |cell: IVec3| cell.as_dvec3() + DVec3::new(0.5, 0.0, 0.5);
        let request = PathRequest::new(feet(start), feet(goal), Mover::new(0.6, 1.8));
        self.searcher.find(&self.terrain, &request).length()
    }

    /// Has the moves of some sections worked out, by asking for a path of no length from a cell of each.
    fn survey(&mut self, cells: &[IVec3]) {
        for &cell in cells {
            black_box(self.length(cell, cell));
        }
    }

    pub fn answer_all(&mut self) {
        for query in self.queries.clone() {
            black_box(self.length(query.start, query.goal));
        }
    }
}

fn an_open_cell_of_each_section(floor: &Floor) -> Vec<IVec3> {
    let open = floor.cells().filter(|&(x, z)| floor.is_open(x, z));
    let by_section = open.map(|(x, z)| ((z / SECTION, x / SECTION), IVec3::new(x, 1, z)));
    BTreeMap::from_iter(by_section).into_values().collect()
}

/// What one search did on one map.
#[derive(Default)]
struct Results {
    set_up: Samples,
    times: Samples,
    /// Each over the published length.
    lengths: Samples,
}

impl Results {
    /// Times a query, and says whether the path has the published length.
    fn answer(&mut self, query: Query, search: impl FnOnce() -> Option<f64>) -> Result<bool> {
        let length = self.times.time(search).context("no path was found")?;
        self.lengths.push(length / query.length);
        Ok((length - query.length).abs() <= 0.01_f64.max(query.length / 1e5))
    }
}

/// In the order of [`SEARCHES`]. None has seen a query before it is timed.
fn race(course: &mut Course) -> Result<[Results; 4]> {
    let [mut ours, mut a_star, mut jumps, mut pruned] = <[Results; 4]>::default();
    let floor = Floor::of(&course.terrain);
    let cells = an_open_cell_of_each_section(&floor);
    ours.set_up.time(|| course.survey(&cells));
    let moves = a_star.set_up.time(|| AStar::on(&floor));
    let grid = jumps.set_up.time(|| JumpPoints::on(&floor, false));
    let pruned_grid = pruned.set_up.time(|| JumpPoints::on(&floor, true));
    for query in course.queries.clone() {
        let mut answer = || {
            let is_optimal = ours.answer(query, || Some(course.length(query.start, query.goal)))?;
            ensure!(is_optimal, "our path is not of the published length");
            let is_optimal = a_star.answer(query, || moves.length(query))?;
            ensure!(is_optimal, "the path of `pathfinding` is not of the published length");
            jumps.answer(query, || grid.length(query))?;
            pruned.answer(query, || pruned_grid.length(query))
        };
        answer().with_context(|| format!("the query on line {}", query.line))?;
    }
    Ok([ours, a_star, jumps, pruned])
}

pub fn run(settings: &Settings, report: &mut Report) -> Result<()> {
    let (mut rows, mut bars) = (Vec::new(), Vec::new());
    for (name, least) in MAPS {
        let Some(map) = settings.data(&format!("movingai/{name}.map"), report) else { continue };
        let mut course = Course::read(&map)?;
        course.queries.truncate(settings.mobs(course.queries.len()));
        let results = race(&mut course).context(name)?;

        let weight = memory::weigh(&Subject::Searches { map })?;
        let mut heads = [name.to_owned(), course.queries.len().to_string()];
        let mut megabytes = weight.map_or("not measured".to_owned(), |it| figure(it / 1024.0));
        for (search, Results { set_up, times, lengths }) in SEARCHES.into_iter().zip(&results) {
            let length = format!("{:.1}%", 100.0 * lengths.mean());
            let cells = [search.to_owned(), times.spread().to_string(), length, figure(set_up.median())];
            rows.push([&take(&mut heads)[..], &cells, &[take(&mut megabytes)]].concat());
        }

        let [ours, a_star, jumps, pruned] = results.map(|it| it.times);
        let jumps = if jumps.median() < pruned.median() { jumps } else { pruned };
        let times = [(name, &ours), ("the same, A*", &a_star), ("the same, jump points", &jumps)];
        bars.extend(times.map(|(label, times)| (label.to_owned(), times.spread())));
        let what = |peer: &str| format!("Speed of long paths on {name}, against `{peer}`");
        report.target(what("pathfinding"), a_star.against(&ours).median(), Goal::AtLeast(least), "x");
        report.headline(what("grid_pathfinding"), figure(jumps.against(&ours).median()) + "x");
    }
    if !rows.is_empty() {
        report.line(
            "The longest tenth of each map's queries. Ours and `pathfinding` find every published length. \
             `grid_pathfinding`, a jump point search, cuts corners.",
        );
        let header =
            ["Map", "Queries", "Search", "A path, ms", "Of the published length", "Set-up, ms", "Memory, MB"];
        report.table(&header, rows);
        report.bars("A long path", "ms", bars);
    }
    Ok(())
}
