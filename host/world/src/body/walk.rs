//! One tick of a body that walks, climbs, crawls or floats.

use std::hint::select_unpredictable as select;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::obstacles::Obstacles;
use super::{Body, Contact, Gravity, Harm, Intent, Legs, MAX_SPEED, STEP_HEIGHT, Size, limited};
use crate::geometry::{EPSILON, bounded, cell, horizontal};
use crate::terrain::{Terrain, footprint};

// Speeds are in blocks a tick.
const SINK_SPEED: f64 = 0.04;
const SWIM_UP_SPEED: f64 = 0.1;
const LADDER_SPEED: f64 = 0.15;
/// A longer move is made in parts, so that a fast body takes stairs one step at a time.
const LONGEST_STRIDE: f64 = 0.25;
/// How deep a floating body's feet are.
const FLOAT_DEPTH: f64 = 0.5;
/// A body that lets go of a ladder is never exactly at a whole height.
const FALL_GRACE: f64 = 0.05;

impl Body {
    /// Moves it by one tick. A push never halves a walker's headway, nor shoves it off a ledge or into harm.
    /// In a chunk that is not loaded it stays where it is.
    #[inline(always)]
    pub fn step(&mut self, terrain: &Terrain, gravity: &Gravity, intent: &Intent, push: DVec3) -> Harm {
        let (walk, push) = (limited(intent.walk), limited(horizontal(push)).xz());
        let (walk_squared, push_squared) = (walk.xz().length_squared(), push.length_squared());
        let is_walking = walk_squared > 1e-200;
        // Who walks and who is pushed cannot be predicted, so these choices are made without branches.
        let most_squared = select(is_walking, walk_squared / 4.0, MAX_SPEED * MAX_SPEED);
        let share = (most_squared / bounded(push_squared, most_squared, f64::MAX)).sqrt();
        let push = push * (share * f64::from(!intent.careful));
        match intent.look {
            None => {
                let heading = walk.xz() / select(is_walking, walk_squared, 1.0).sqrt();
                self.facing.x = select(is_walking, heading.x, self.facing.x);
                self.facing.y = select(is_walking, 0.0, self.facing.y);
                self.facing.z = select(is_walking, heading.y, self.facing.z);
            }
            Some(look) => self.facing = look.try_normalize().unwrap_or(self.facing),
        }

        let (start, end) = (self.position, self.position.xz() + walk.xz() + push);
        let stays_down = self.on_ground & !intent.jump & (walk.y <= 0.0) & (self.velocity.y <= 0.0);
        // Only a very fast body can go more than a block, and none reaches more than two further.
        let is_on_a_plain = || walk_squared + push_squared <= 0.5 && terrain.is_on_a_plain(start, 3.0);
        if stays_down && (is_on_a_plain() || self.has_plain_way(terrain, intent, end)) {
            let end = DVec3::new(end.x, start.y, end.y);
            (self.position, self.velocity, self.footing) = (end, end - start, end.y);
            (self.in_water, self.on_ladder, self.clinging, self.bumped) = (false, false, false, false);
            return Harm::default();
        }
        self.step_among_obstacles(
            terrain,
            gravity,
            &Intent { walk, ..*intent },
            DVec3::new(push.x, 0.0, push.y),
        )
    }

    /// Whether nothing is in the way to `end`, and there is floor there at the height of its feet.
    #[inline(never)]
    fn has_plain_way(&self, terrain: &Terrain, intent: &Intent, end: DVec2) -> bool {
        let (Size { width, height }, y) = (self.size(), self.position.y);
        let (low, high) = footprint(self.position.xz(), end, width / 2.0);
        if terrain.is_level_between(low, high, y) {
            return true;
        }
        if intent.cling && !intent.let_go {
            // It may mean to climb down over an edge.
            return terrain.is_open_floor(low, high, y, height);
        }
        terrain.is_clear_and_bears((low, high), footprint(end, end, width / 2.0), y, height)
    }

    #[inline(never)]
    fn step_among_obstacles(
        &mut self,
        terrain: &Terrain,
        gravity: &Gravity,
        intent: &Intent,
        push: DVec3,
    ) -> Harm {
        let size = self.size();
        let start =
            size.confined(terrain, if self.position.is_finite() { self.position } else { DVec3::ZERO });
        self.position = start;
        if !terrain.knows(start) {
            (self.velocity, self.bumped) = (DVec3::ZERO, false);
            return Harm::default();
        }
        self.velocity.y =
            if self.velocity.y.is_finite() { self.velocity.y.clamp(-MAX_SPEED, MAX_SPEED) } else { 0.0 };
        let sideways = intent.walk.abs() + push.abs() + 0.01;
        let mut jump_speed = if intent.jump { gravity.jump_speed() } else { 0.0 };
        if intent.climb {
            // A higher jump would overshoot the ladder that it reaches for.
            jump_speed = jump_speed.min(gravity.on(Legs::USUAL).jump_speed());
        }
        // A fast jump catches the ledge that it would otherwise pass within the tick.
        let catch = gravity.legs.catch().max(jump_speed).max(self.velocity.y);
        let most_gained = intent.walk.length() * 2.0 + catch;
        let upright = self.velocity.y.abs() + most_gained + jump_speed.max(LADDER_SPEED);
        let mut region = size.at(start).grown(sideways.with_y(upright));
        let grip = size.grip(start).grown(DVec3::splat(0.05));
        let wants_grip = intent.cling && !intent.let_go;
        if wants_grip {
            region = region.union(grip);
        }
        let mut obstacles = Obstacles::new(terrain, size);
        obstacles.stands_on_platforms = !(intent.climb && intent.walk.y < 0.0);
        obstacles.gather(&region);
        obstacles.slippery = !intent.careful;
        if obstacles.touch(&size.at(start)) {
            self.teleport(Obstacles::way_out(terrain, size, start).unwrap_or(start));
            return self.feel(&obstacles).harm;
        }

        self.on_ground = self.velocity.y <= 0.0 && obstacles.floor_within(start, 0.0);
        let on_purpose = intent.climb || intent.walk.y != 0.0;
        let here = obstacles.contact(&size.at(start));
        self.clinging = wants_grip
            && (on_purpose || !obstacles.floor_within(start, STEP_HEIGHT))
            && obstacles.give_grip(&grip)
            && !here.water;
        let (walk, was_blocked) = (here.slowed(intent.walk), self.bumped);
        let step = if jump_speed > 0.0 { catch } else { gravity.legs.step() };
        self.walk(&obstacles, horizontal(walk), |body| {
            // In the air too it gets on to a ledge, but only one that a jump from its last footing would gain.
            let within_reach = body.position.y + if body.on_ground { step } else { catch };
            within_reach.min(body.footing + gravity.legs.jump()).min(start.y + most_gained)
        });
        let has_cleared = intent.careful && was_blocked && !self.bumped;
        if has_cleared {
            // It has cleared the ledge that it jumped at, and the rest of a high jump would carry it too far.
            (self.velocity.y, jump_speed) = (self.velocity.y.min(0.0), 0.0);
        }
        if push != DVec3::ZERO && !self.clinging {
            let shoved = obstacles.stride(self.position, here.slowed(push), f64::NEG_INFINITY);
            let there = obstacles.contact(&size.at(shoved).grown(DVec3::Y * STEP_HEIGHT));
            if (self.in_water || obstacles.floor_within(shoved, STEP_HEIGHT)) && !there.hurts() {
                self.position = shoved;
            }
        }
        self.feel(&obstacles);
        // A step up counts towards a climb.
        let rise = if walk.y > 0.0 { (walk.y + start.y - self.position.y).max(0.0) } else { walk.y };
        let intent = Intent { walk: DVec3::Y * rise, jump: intent.jump && !has_cleared, ..*intent };
        let fall = self.rise_or_fall(terrain, gravity, jump_speed, &obstacles, &intent);
        self.velocity = (self.position - start).with_y(self.velocity.y);
        Harm { fall, ..self.feel(&obstacles).harm }
    }

    fn feel(&mut self, obstacles: &Obstacles) -> Contact {
        let contact = obstacles.contact(&self.size().at(self.position));
        (self.in_water, self.on_ladder) = (contact.water, contact.ladder);
        self.note_footing();
        contact
    }

    fn walk(&mut self, obstacles: &Obstacles, walk: DVec3, highest_ledge: impl Fn(&Self) -> f64) {
        let goal = self.position + walk;
        let strides = -cell(-walk.length() / LONGEST_STRIDE);
        for _ in 0..strides {
            if self.on_ground {
                self.footing = self.position.y;
            }
            let moved = obstacles.stride(self.position, walk / f64::from(strides), highest_ledge(self));
            if moved.y > self.position.y {
                self.velocity.y = 0.0;
            }
            self.position = moved;
            self.on_ground = self.velocity.y <= 0.0 && obstacles.floor_within(moved, 0.0);
        }
        // After a step up, the next one may need no jump.
        self.bumped = horizontal(goal - self.position).length() > 10.0 * EPSILON && self.position.y <= goal.y;
    }

    /// The vertical half of a tick. Returns the blocks fallen, if it lands.
    fn rise_or_fall(
        &mut self,
        terrain: &Terrain,
        gravity: &Gravity,
        jump_speed: f64,
        obstacles: &Obstacles,
        intent: &Intent,
    ) -> f64 {
        let steered = self.clinging || (intent.climb && (self.in_water || self.on_ladder));
        // A body that means to catch a ladder must not pass its cell within one tick.
        let falling = gravity.pull(self.velocity.y).max(if intent.climb { -1.0 } else { f64::MIN });
        let speed = if steered {
            intent.walk.y
        } else if self.on_ground && jump_speed > 0.0 && (self.bumped || !self.in_water) {
            jump_speed
        } else if self.in_water && intent.jump {
            let chest = self.size().at(self.position + DVec3::Y * FLOAT_DEPTH);
            if obstacles.contact(&chest).water || self.bumped { SWIM_UP_SPEED } else { 0.0 }
        } else if self.in_water {
            -SINK_SPEED
        } else if self.on_ladder {
            if intent.jump { LADDER_SPEED } else { falling.max(-LADDER_SPEED) }
        } else {
            falling
        };
        let before = self.position;
        self.position = obstacles.sweep::<1>(before, speed);
        let stopped = (self.position.y - before.y - speed).abs() > EPSILON;
        self.velocity.y = if stopped || steered { 0.0 } else { speed };
        self.on_ground = speed <= 0.0 && obstacles.floor_within(self.position, 0.0);

        let fallen = self.footing - self.position.y - FALL_GRACE;
        if !self.on_ground || fallen <= 0.0 {
            return 0.0;
        }
        // A fast fall can pass through shallow water within one tick.
        let mut cushioned = false;
        let way = self.size().at(self.position).between_heights(self.position.y, before.y + 0.01);
        terrain.for_each_block(&way, |_, block| cushioned |= block.is_water());
        if cushioned { 0.0 } else { bounded(fallen, 0.0, f64::from(terrain.size().y)) }
    }
}
