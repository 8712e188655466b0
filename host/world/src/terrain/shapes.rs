//! The collision boxes of each block state: the one description that physics, sight and search all read.

use glam::DVec3;

use super::State;
use crate::body::standing_height;
use crate::content::{BlockType, Corners, Drawn, Shape};
use crate::geometry::Aabb;

/// Clockwise from above. North is towards -z and east towards +x.
pub(super) const SIDES: [&str; 4] = ["north", "east", "south", "west"];

/// In sixteenths, like every measure here.
const FENCE_HEIGHT: u8 = 24;
const PANEL: u8 = 3;

/// Its shape's boxes, as the variants that fit the state change them.
pub(super) fn boxes(block: &BlockType, state: &State) -> Vec<Aabb> {
    let placed = |corners: &Corners| {
        let (a, b) = (DVec3::from_slice(corners), DVec3::from_slice(&corners[3..]));
        within_limits(facing_its_way(Aabb::spanning(a, b), block.drawn_facing, state))
    };
    let mut boxes = of_shape(block, state);
    for variant in block.variants.iter().filter(|variant| state.fits(variant)) {
        if let Some(own) = &variant.boxes {
            boxes = own.iter().filter_map(placed).collect();
        }
        boxes.extend(variant.more_boxes.iter().filter_map(placed));
    }
    boxes
}

fn facing_its_way(part: Aabb, drawn: Option<Drawn>, state: &State) -> Aabb {
    let tipped = |part, quarter_turns| {
        // Each takes north to up.
        (0..quarter_turns).fold(part, |Aabb { min, max }, _| Aabb {
            min: DVec3::new(min.x, 1.0 - max.z, min.y),
            max: DVec3::new(max.x, 1.0 - min.z, max.y),
        })
    };
    let (Some(drawn), Some(facing)) = (drawn, state.get("facing")) else { return part };
    let northwards = if drawn == Drawn::Up { tipped(part, 3) } else { part };
    match facing {
        "up" => tipped(northwards, 1),
        "down" => tipped(northwards, 3),
        _ => turned(northwards, quarter_turns(state)),
    }
}

/// As much of a box as physics and search would find: they look in a body's own cells, and in those just below.
fn within_limits(part: Aabb) -> Option<Aabb> {
    let limits = Aabb::UNIT.between_heights(0.0, f64::from(FENCE_HEIGHT) / 16.0);
    let cut = Aabb { min: limits.nearest(part.min), max: limits.nearest(part.max) };
    let is_outside = (cut.min.cmpeq(cut.max) & (part.min.cmpne(cut.min) | part.max.cmpne(cut.max))).any();
    let top = standing_height(cut.max.y).max(1.0 / 16.0);
    let bottom = if cut.min.y < top { cut.min.y } else { top - 1.0 / 16.0 };
    (!is_outside).then_some(cut.between_heights(bottom, top))
}

pub(super) fn quarter_turns(state: &State) -> usize {
    SIDES.iter().position(|side| state.is("facing", side)).unwrap_or(0)
}

/// Shapes are drawn facing north, then turned.
fn of_shape(block: &BlockType, state: &State) -> Vec<Aabb> {
    let facing = quarter_turns(state);
    let open = state.is("open", "true");
    let upper = state.is("half", "top");
    let panel = |turns| vec![turned(part([0, 0, 16 - PANEL], [16, 16, 16]), turns)];
    match block.shape {
        Shape::Empty => vec![],
        Shape::Box => {
            let (near, far) = (block.inset, 16 - block.inset);
            vec![part([near, 0, near], [far, block.height, far])]
        }
        Shape::Slab if state.is("type", "double") => vec![layer(0, 16)],
        Shape::Slab if state.is("type", "top") => vec![layer(8, 16)],
        Shape::Slab => vec![layer(0, 8)],
        Shape::Stairs => stairs(state, facing, upper),
        Shape::Fence => post_with_arms(state, 2, FENCE_HEIGHT),
        Shape::Wall => wall(state),
        Shape::Pane => post_with_arms(state, 1, 16),
        Shape::Gate if open => vec![],
        Shape::Gate => vec![turned(part([0, 0, 6], [16, FENCE_HEIGHT, 10]), facing)],
        Shape::Door if open => panel(facing + if state.is("hinge", "right") { 3 } else { 1 }),
        Shape::Door | Shape::Ladder => panel(facing),
        Shape::Trapdoor if open => panel(facing),
        Shape::Trapdoor if upper => vec![layer(16 - PANEL, 16)],
        Shape::Trapdoor => vec![layer(0, PANEL)],
        Shape::Layers => match state.get("layers").and_then(|count| count.parse::<u8>().ok()) {
            Some(count @ 2..=8) => vec![layer(0, 2 * (count - 1))],
            _ => vec![],
        },
    }
}

fn stairs(state: &State, facing: usize, upside_down: bool) -> Vec<Aabb> {
    let (base, low, high) = if upside_down { (layer(8, 16), 0, 8) } else { (layer(0, 8), 8, 16) };
    let half = |turns| turned(part([0, low, 0], [16, high, 8]), facing + turns);
    let quarter = |turns| turned(part([0, low, 0], [8, high, 8]), facing + turns);
    match state.get("shape") {
        Some("outer_left") => vec![base, quarter(0)],
        Some("outer_right") => vec![base, quarter(1)],
        Some("inner_left") => vec![base, half(0), half(3)],
        Some("inner_right") => vec![base, half(0), half(1)],
        _ => vec![base, half(0)],
    }
}

/// A state that names no side joins on all four, so that a plain row of fences has no gaps.
fn joined_sides(state: &State) -> [bool; 4] {
    let unstated = SIDES.iter().all(|side| state.get(side).is_none());
    SIDES.map(|side| unstated || !matches!(state.get(side), None | Some("false" | "none")))
}

fn wall(state: &State) -> Vec<Aabb> {
    let has_arms = joined_sides(state).contains(&true);
    let mut boxes = if has_arms { post_with_arms(state, 3, FENCE_HEIGHT) } else { vec![] };
    boxes.extend((!state.is("up", "false")).then(|| part([4, 0, 4], [12, FENCE_HEIGHT, 12])));
    boxes
}

fn post_with_arms(state: &State, radius: u8, height: u8) -> Vec<Aabb> {
    let (near, far) = (8 - radius, 8 + radius);
    let [north, east, south, west] = joined_sides(state);
    let ends = |low, high| (if low { 0 } else { near }, if high { 16 } else { far });
    let (x, z) = (ends(west, east), ends(north, south));
    let mut bars = vec![part([x.0, 0, near], [x.1, height, far]), part([near, 0, z.0], [far, height, z.1])];
    bars.dedup();
    bars
}

fn part(min: [u8; 3], max: [u8; 3]) -> Aabb {
    let point = |sixteenths: [u8; 3]| DVec3::from(sixteenths.map(f64::from)) / 16.0;
    Aabb { min: point(min), max: point(max) }
}

fn layer(low: u8, high: u8) -> Aabb {
    part([0, low, 0], [16, high, 16])
}

fn turned(part: Aabb, quarter_turns: usize) -> Aabb {
    (0..quarter_turns % 4).fold(part, |Aabb { min, max }, _| Aabb {
        min: DVec3::new(1.0 - max.z, min.y, min.x),
        max: DVec3::new(1.0 - min.z, max.y, max.x),
    })
}

/// Why a state makes no sense for a shape, although each of its words is known.
pub(super) fn state_problem(shape: Shape, state: &State) -> Option<&'static str> {
    let strays = |key, allowed: &[&str]| state.get(key).is_some_and(|value| !allowed.contains(&value));
    match shape {
        Shape::Stairs | Shape::Gate | Shape::Door | Shape::Trapdoor | Shape::Ladder
            if strays("facing", &SIDES) =>
        {
            Some("`facing` must be north, east, south or west")
        }
        Shape::Door if strays("half", &["lower", "upper"]) => Some("`half` must be lower or upper"),
        Shape::Stairs | Shape::Trapdoor if strays("half", &["bottom", "top"]) => {
            Some("`half` must be bottom or top")
        }
        Shape::Slab if strays("type", &["bottom", "top", "double"]) || strays("half", &[]) => {
            Some("a slab takes `type`, which must be bottom, top or double")
        }
        _ => None,
    }
}
