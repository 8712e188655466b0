//! Bodies, and what they try to do. `walk` and `flight` move them.

mod contact;
mod flight;
mod gravity;
mod legs;
mod obstacles;
mod room;
mod size;
mod walk;

use glam::DVec3;
use serde::{Deserialize, Serialize};

pub(crate) use contact::Contact;
pub use gravity::Gravity;
pub(crate) use legs::CLIMB_OUT_SPEED;
pub use legs::Legs;
pub(crate) use size::{SAFE_FALL, STEP_HEIGHT, Size, standing_height};

use crate::geometry::{EPSILON, cell_of};
use crate::terrain::Terrain;

/// In blocks a tick.
const MAX_SPEED: f64 = 4.0;
/// As a share of the body's height.
const EYE_HEIGHT: f64 = 0.87;

/// What a body tries to do in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Intent {
    /// Blocks to move. The vertical part counts only while the body climbs, swims or clings.
    pub walk: DVec3,
    /// Jump from the ground, swim up, or go up a ladder.
    pub jump: bool,
    /// A direction to face. Without one, the body faces where it walks.
    pub look: Option<DVec3>,
    /// Hold on to any wall or ceiling within reach, except in water.
    pub cling: bool,
    /// On a ladder or in water, move up and down by `walk` instead of sinking. Going down, pass through a platform.
    pub climb: bool,
    /// Overrides `cling`: a crawler means to walk, jump or drop.
    pub let_go: bool,
    /// Keep to the line: ignore pushes, and stop at a block instead of sliding along it.
    pub careful: bool,
}

impl Intent {
    /// If it asks for no move, makes the body keep hold of the ladder or wall that it is on.
    #[inline]
    pub fn keep_hold(&mut self, body: &Body) {
        if (body.on_ladder | body.clinging)
            && !(body.in_water || self.jump || self.let_go)
            && self.walk == DVec3::ZERO
        {
            self.climb |= body.on_ladder;
            self.cling |= body.clinging;
        }
    }
}

/// What hurt a body in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Harm {
    /// The blocks that it fell, if it has just landed and no water broke the fall. It is a twentieth of a block
    /// short, so that a drop from a whole height never rounds up to the next.
    pub fall: f64,
    /// It is in lava.
    pub lava: bool,
    /// It is in fire.
    pub fire: bool,
    /// It touches a cactus or thorns.
    pub cactus: bool,
    /// It is in powder snow.
    pub freeze: bool,
    /// It touches a wither rose.
    pub wither: bool,
}

/// An upright box that moves through the terrain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    /// The centre of the feet.
    pub position: DVec3,
    /// Horizontally, the last tick's real displacement. Vertically, its speed.
    pub velocity: DVec3,
    /// A unit vector.
    pub facing: DVec3,
    /// From 0.1 to 4.
    pub width: f64,
    /// From 0.1 to 8.
    pub height: f64,
    /// It stands on something.
    pub on_ground: bool,
    /// Its feet are in water.
    pub in_water: bool,
    /// Its feet are in a ladder or vine.
    pub on_ladder: bool,
    /// It holds on to a wall or ceiling.
    pub clinging: bool,
    /// A block cut its last move short.
    pub bumped: bool,
    /// The height at which something last bore it. Falls and jumps are measured from here.
    pub footing: f64,
}

/// A move cut to the top speed. One that is not finite is no move.
#[inline]
fn limited(motion: DVec3) -> DVec3 {
    match motion.length_squared() {
        squared if squared <= MAX_SPEED * MAX_SPEED => motion,
        squared if squared.is_finite() => motion.clamp_length_max(MAX_SPEED),
        _ => DVec3::ZERO,
    }
}

impl Body {
    /// A body at rest, facing +z.
    pub fn new(position: DVec3, width: f64, height: f64) -> Self {
        let Size { width, height } = Size::new(width, height);
        Self {
            position,
            velocity: DVec3::ZERO,
            facing: DVec3::Z,
            width,
            height,
            on_ground: false,
            in_water: false,
            on_ladder: false,
            clinging: false,
            bumped: false,
            footing: position.y,
        }
    }

    /// Where it sees from.
    #[inline]
    pub fn eye(&self) -> DVec3 {
        self.position + DVec3::Y * (self.height * EYE_HEIGHT)
    }

    /// Puts it at rest somewhere else. Any fall starts afresh.
    pub fn teleport(&mut self, to: DVec3) {
        *self = Self { facing: self.facing, ..Self::new(to, self.width, self.height) };
    }

    /// Notes where a game's own physics has put it. Water and ladders are read from the block at its feet.
    #[inline]
    pub fn place(&mut self, terrain: &Terrain, position: DVec3, on_ground: bool, clinging: bool) {
        let at = cell_of(position + DVec3::Y * EPSILON);
        (self.position, self.on_ground, self.clinging) = (position, on_ground, clinging);
        (self.in_water, self.on_ladder) =
            terrain.block(at).map_or((false, false), |it| (it.is_water(), terrain.is_climbable(at, it)));
        self.note_footing();
    }

    #[inline]
    fn note_footing(&mut self) {
        if self.on_ground || self.in_water || self.on_ladder || self.clinging {
            self.footing = self.position.y;
        }
    }

    #[inline]
    pub(crate) fn size(&self) -> Size {
        Size::new(self.width, self.height)
    }
}
