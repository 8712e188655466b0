//! Readers for the Moving AI benchmark's `.map` and `.scen` files.

use std::str::FromStr;

use glam::IVec3;

use crate::names::shortened;
use crate::{Content, Terrain, TerrainError};

/// The world ends at the top of the walls, so nothing can stand on them.
const WALL_HEIGHT: i32 = 3;

/// Why a map or query file was refused.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// A line is wrong or missing.
    #[error("line {line}: {problem}")]
    Malformed {
        /// Counted from 1.
        line: usize,
        /// What is wrong.
        problem: String,
    },
    /// The content lacks stone or water.
    #[error(transparent)]
    Terrain(#[from] TerrainError),
}

/// One row of a `.scen` file.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// Where it is in the file, counted from 1.
    pub line: usize,
    /// The cell to start in, at y = 1.
    pub start: IVec3,
    /// The cell to reach, at y = 1.
    pub goal: IVec3,
    /// The published optimal length.
    pub length: f64,
}

fn malformed(line: usize, problem: impl Into<String>) -> MapError {
    MapError::Malformed { line, problem: problem.into() }
}

/// The lines that are not blank, trimmed and numbered.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.flat_map(|line| line.trim_end().split('\r')).map(str::trim);
    (1..).zip(lines).filter(|(_, line)| !line.is_empty())
}

fn field<T: FromStr>(line: usize, name: &str, text: &str, valid: impl Fn(&T) -> bool) -> Result<T, MapError> {
    let value = text.parse().ok().filter(valid);
    value.ok_or_else(|| malformed(line, format!("expected {name}, found {:?}", shortened(text))))
}

/// Reads a `.map`: columns run along x and rows along z, the floor is at y = 0, and walls are 3 high.
pub fn read_moving_ai_map(content: &Content, text: &str) -> Result<Terrain, MapError> {
    let mut lines = lines(text);
    let (size, mut last_line) = read_header(&mut lines)?;
    let mut terrain = Terrain::flat(content, size)?;
    let stone = terrain.block_id(content, "stone")?;
    for z in 0..size.z {
        let cut_short = || malformed(last_line + 1, format!("the map ends after {z} of its {} rows", size.z));
        let (line, row) = lines.next().ok_or_else(cut_short)?;
        last_line = line;
        let cells = row.chars().count();
        if cells != size.x as usize {
            return Err(malformed(line, format!("the row has {cells} cells, but the width is {}", size.x)));
        }
        for (x, cell) in (0..).zip(row.chars()) {
            let floor = IVec3::new(x, 0, z);
            match cell.to_ascii_uppercase() {
                '.' | 'G' | 'S' => {}
                '@' | 'O' | 'T' => terrain.fill(floor, floor.with_y(WALL_HEIGHT), stone)?,
                'W' => {
                    let water = terrain.block_id(content, "water")?;
                    terrain.set_block(floor, water)?;
                }
                _ => {
                    return Err(malformed(line, format!("column {}: {cell:?} is not one of .GS@OTW", x + 1)));
                }
            }
        }
    }
    match lines.next() {
        Some((line, _)) => Err(malformed(line, format!("there are more rows than the height, {}", size.z))),
        None => Ok(terrain),
    }
}

/// The world's size, and the number of the line that says `map`.
fn read_header<'a>(lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<(IVec3, usize), MapError> {
    let (mut width, mut height, mut last_line) = (None, None, 0);
    let limit = Terrain::MAX_SIZE.x;
    for (line, text) in lines {
        last_line = line;
        let (key, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let expected = format!("a size from 1 to {limit}");
        let side = || field(line, &expected, value.trim(), |side| (1..=limit).contains(side));
        match key.to_ascii_lowercase().as_str() {
            "type" => {}
            "width" => width = Some(side()?),
            "height" => height = Some(side()?),
            "map" => {
                let missing = || malformed(line, "`height` and `width` must come before `map`");
                let (width, height) = width.zip(height).ok_or_else(missing)?;
                return Ok((IVec3::new(width, WALL_HEIGHT + 1, height), line));
            }
            _ => {
                let found = shortened(key);
                let problem = format!("expected `type`, `height`, `width` or `map`, found {found:?}");
                return Err(malformed(line, problem));
            }
        }
    }
    Err(malformed(last_line + 1, "the file ends before the line `map`"))
}

/// Reads a `.scen`. Its bucket, map name and map size are ignored.
pub fn read_moving_ai_queries(text: &str) -> Result<Vec<Query>, MapError> {
    let mut lines = lines(text).peekable();
    lines.peek().ok_or_else(|| malformed(1, "the file is empty"))?;
    lines.next_if(|(_, text)| text.to_ascii_lowercase().starts_with("version"));
    lines.map(|(line, text)| read_query(line, text)).collect()
}

fn read_query(line: usize, text: &str) -> Result<Query, MapError> {
    // Read from the right, because a map's name may hold spaces.
    let fields: Vec<_> = text.split_whitespace().rev().take(9).collect();
    let [length, goal_z, goal_x, start_z, start_x, _, _, _, _] = fields[..] else {
        return Err(malformed(
            line,
            format!("expected 9 fields apart by tabs or spaces, found {}", fields.len()),
        ));
    };
    let coordinate = |text| field(line, "a cell number of 0 or more", text, |number: &i32| *number >= 0);
    Ok(Query {
        line,
        start: IVec3::new(coordinate(start_x)?, 1, coordinate(start_z)?),
        goal: IVec3::new(coordinate(goal_x)?, 1, coordinate(goal_z)?),
        length: field(line, "a length", length, |length: &f64| length.is_finite())?,
    })
}
