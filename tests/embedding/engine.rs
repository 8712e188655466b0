//! A game whose physics are not the host's: its bodies lag, overshoot, have inertia or are solid.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use mobwright::*;
use mobwright_world::{Body, Gravity, Intent, Locomotion};

/// The time that one run of its physics covers. It is as long as a tick, and a step has any number of them.
const SLICE: Duration = Duration::from_millis(50);

/// How its bodies respond to the moves that the host asks for.
#[derive(Clone, Copy, Debug)]
pub struct Feel {
    /// The slices that pass before a move takes effect.
    pub lag: usize,
    /// What a move is multiplied by.
    pub gain: f64,
    /// The share of the change of speed that a body makes in a slice.
    pub grip: f64,
    /// Whether bodies block each other.
    pub is_solid: bool,
}

pub const EXACT: Feel = Feel { lag: 0, gain: 1.0, grip: 1.0, is_solid: false };

struct Actor {
    body: Body,
    locomotion: Locomotion,
    orders: VecDeque<MoveIntent>,
    velocity: DVec3,
}

pub struct GameEngine {
    pub host: Host,
    feel: Feel,
    actors: BTreeMap<EntityId, Actor>,
}

fn overlap(a: &Body, b: &Body) -> bool {
    let gap = (a.position - b.position).abs();
    gap.x.max(gap.z) < (a.width + b.width) / 2.0 && gap.y < a.height
}

impl GameEngine {
    /// It takes over the bodies that the host has.
    pub fn new(host: Host, feel: Feel) -> Self {
        let actor = |it: EntityView| {
            let kind = host.content().kind(host.content().kind_id(it.kind()).unwrap());
            let body = Body::new(it.position(), kind.width, kind.height);
            (
                it.id(),
                Actor { body, locomotion: kind.locomotion, orders: VecDeque::new(), velocity: DVec3::ZERO },
            )
        };
        Self { actors: host.entities().map(actor).collect(), host, feel }
    }

    /// One step, of so many slices, with the moves that the last one left. It performs doors, and returns the acts.
    pub fn step(&mut self, slices: u32) -> Vec<ActIntent> {
        for _ in 0..slices {
            self.host.move_intents().to_vec().into_iter().for_each(|order| self.slice(order));
        }
        let report = |(&who, Actor { body, .. }): (&EntityId, &Actor)| {
            let mut report = BodyReport::new(who, body.position.as_vec3().as_dvec3());
            (report.velocity, report.on_ground, report.clinging) =
                (body.velocity, body.on_ground, body.clinging);
            report
        };
        self.host.report_bodies(&Vec::from_iter(self.actors.iter().map(report))).unwrap();
        self.host.advance(SLICE * slices);
        let acts = self.host.act_intents().to_vec();
        for ActIntent { who, act, .. } in acts.iter().filter(|it| matches!(it.act, Act::Door { .. })).cloned()
        {
            self.host.apply(Command::Perform { who, act }).unwrap();
        }
        acts
    }

    fn slice(&mut self, order: MoveIntent) {
        let mut actor = self.actors.remove(&order.who).unwrap();
        actor.orders.push_back(order);
        if actor.orders.len() > self.feel.lag {
            let MoveIntent { walk, jump, climb, cling, .. } = actor.orders.pop_front().unwrap();
            actor.velocity = actor.velocity.lerp(walk * self.feel.gain, self.feel.grip);
            let is_free = |step: DVec3| {
                let moved = Body { position: actor.body.position + step, ..actor.body };
                let meets =
                    |other: &Actor| overlap(&moved, &other.body) && !overlap(&actor.body, &other.body);
                !(self.feel.is_solid && self.actors.values().any(meets))
            };
            // It slides along other bodies, an axis at a time.
            let ways = [actor.velocity, actor.velocity.with_z(0.0), actor.velocity.with_x(0.0)];
            let walk = ways.into_iter().find(|&way| is_free(way)).unwrap_or(DVec3::ZERO);
            let (intent, gravity) =
                (Intent { walk, jump, climb, cling, ..Intent::default() }, Gravity::new(0.08));
            actor.body.travel(self.host.terrain(), &gravity, actor.locomotion, &intent, DVec3::ZERO);
        }
        self.actors.insert(order.who, actor);
    }
}
