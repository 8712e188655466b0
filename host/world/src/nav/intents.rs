//! The intents that make a move just as [`Ground`] worked it out.

use glam::{DVec2, DVec3};

use super::moves::{Gait, Ground};
use super::path::Waypoint;
use super::slack::Slack;
use crate::body::{CLIMB_OUT_SPEED, STEP_HEIGHT};
use crate::geometry::{EPSILON, horizontal};
use crate::{Body, Intent};

/// A waypoint is reached from this near. An open door leaves a body little more.
pub(super) const ARRIVAL: f64 = 0.005;

/// What a body on open floor should do to close a `gap` in x and z, whose length is `distance`.
#[inline]
pub(super) fn level_intent(gap: DVec2, distance: f64, speed: f64) -> Intent {
    let walk = if distance > speed { speed * (gap / distance) } else { gap };
    Intent { walk: DVec3::new(walk.x, 0.0, walk.y), let_go: true, ..Intent::default() }
}

/// What a body on the move from `from` to `next` should do in this tick.
pub(super) fn intent(
    slack: Slack,
    ground: &Ground,
    body: &Body,
    from: DVec3,
    next: Waypoint,
    speed: f64,
) -> Intent {
    let gap = next.at - body.position;
    let walk = slack.correction(gap).clamp_length_max(speed);
    let plain = Intent { walk, let_go: true, careful: next.gait != Gait::Level, ..Intent::default() };
    let there = horizontal(gap).length() <= slack.near();
    if there && body.on_ground && gap.y < -ARRIVAL && next.gait != Gait::Crawl {
        // Down through the platform that it stands on.
        return Intent { walk: walk.with_y(gap.y.max(-speed)), climb: true, ..plain };
    } else if next.gait == Gait::Level && body.on_ground {
        return plain;
    }
    // A crawler's path can start in the middle of a fall, since it could take hold there. So it must.
    let falls_too_far = body.footing - next.at.y > ground.mover.longest_drop() + ARRIVAL;
    if ground.mover.crawls && falls_too_far && body.position.y < body.footing && next.gait != Gait::Crawl {
        return Intent { walk: DVec3::ZERO, cling: true, climb: true, let_go: false, ..plain };
    }
    let borne_at = |feet| ground.borne_by(&ground.contact(feet));
    // A body that joined its path from above must get down to the move's start, or its fall would be longer.
    let above_start = if body.on_ground || gap.y >= 0.0 { 0.0 } else { body.position.y - from.y };
    let dropping_in = above_start > 0.0 && body.footing > from.y.max(next.at.y) + STEP_HEIGHT;
    // Above the move, it may meet a hazard that the move passes under.
    let aloft = !body.on_ground && body.position.y > from.y.max(next.at.y) + ARRIVAL;
    let hurts_at = |feet| ground.contact(feet).hurts();
    match next.gait {
        Gait::Level | Gait::Walk | Gait::Climb
            if aloft && hurts_at(body.position + walk) && !hurts_at(body.position) =>
        {
            Intent { walk: DVec3::ZERO, ..plain }
        }
        Gait::Level if !dropping_in => plain,
        Gait::Crawl => {
            Intent { walk: gap.clamp_length_max(speed), cling: true, climb: true, let_go: false, ..plain }
        }
        // A loose body may be slow to get going, which looks like a bump. On top of the ledge it needs no jump.
        Gait::Jump if slack == Slack::Loose && body.on_ground && from.y < next.at.y && gap.y <= 0.0 => plain,
        Gait::Jump if body.bumped && body.on_ground => Intent { jump: true, ..plain },
        gait if borne_at(body.position) => {
            let lower = body.position + DVec3::Y * gap.y.max(-speed);
            let is_borne_below = || (0..4).all(|n| borne_at(lower + horizontal(gap) * f64::from(n) / 4.0));
            let (walk, rise) = match gait {
                Gait::Jump if body.bumped => (walk, CLIMB_OUT_SPEED),
                // It reached the start from a hair above, and the way on may leave no room for that.
                _ if (EPSILON..=ARRIVAL).contains(&above_start)
                    && body.position.distance(from) <= ARRIVAL =>
                {
                    (DVec3::ZERO, -above_start)
                }
                Gait::Walk if above_start > ARRIVAL && next.at.y < from.y - 2.0 => {
                    (DVec3::ZERO, -above_start)
                }
                // It must not go off the bottom of its own ladder or water before it reaches the lower one.
                Gait::Climb if !(there || body.bumped) && gap.y < -ARRIVAL && !is_borne_below() => {
                    (walk, 0.0)
                }
                _ if there || body.bumped || gait == Gait::Climb => (walk, gap.y),
                _ => (walk, (from.y - body.position.y).max(0.0)),
            };
            let walk = walk.with_y(rise.clamp(-speed, speed.min(CLIMB_OUT_SPEED))).clamp_length_max(speed);
            Intent { walk, climb: true, ..plain }
        }
        _ if dropping_in => Intent { walk: DVec3::ZERO, ..plain },
        Gait::Climb => Intent { jump: there && gap.y > ARRIVAL, climb: true, ..plain },
        Gait::Jump if borne_at(next.at) => Intent { climb: true, ..plain },
        _ => Intent { climb: borne_at(body.position + walk), ..plain },
    }
}
