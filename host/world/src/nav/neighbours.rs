//! The moves from one place to those on the squares around it.

use glam::IVec2;

use super::headings::{Headings, OFFSETS};
use super::moves::{Gait, Ground, Move};
use super::places::Place;

/// The headings on which open floor leads to the next square. No diagonal cuts a corner.
pub(super) fn open_headings<'a>(start: &Place, around: impl Fn(IVec2) -> &'a [Place]) -> Headings {
    let level_with = |end: &Place| start.open && end.open && end.feet.y == start.feet.y;
    let open = OFFSETS.map(|offset| around(offset).iter().any(level_with));
    let clear =
        |&heading: &usize| open[heading] && (heading < 4 || (open[heading % 4] && open[(heading + 1) % 4]));
    (0..OFFSETS.len()).filter(clear).fold(0, |set, heading| set | 1 << heading)
}

/// Visits every other move from the place at `level` of the square whose neighbours `around` gives.
pub(super) fn for_each_rough_move<'a>(
    ground: &Ground,
    level: usize,
    open: Headings,
    around: impl Fn(IVec2) -> &'a [Place],
    mut visit: impl FnMut(Option<u8>, &Place, Move),
) {
    let column = around(IVec2::ZERO);
    let start = &column[level];
    let mut offer = |heading, end: &Place, step: Move| {
        let allowed = ground.allows(&step, &start.contact, &end.contact);
        if allowed {
            visit(heading, end, step);
        }
        allowed
    };
    // A sea has many moves, and those through open water need no closer look.
    let swim = |end: &Place| Move { end: end.feet, gait: Gait::Climb, door: false, hazard: false };
    for heading in (0..4).filter(|heading| open >> heading & 1 == 0) {
        let beside = around(OFFSETS[usize::from(heading)]);
        let at_height = |y: f64| beside.iter().find(|place| place.feet.y == y);
        if start.open_water
            && let Some(end) = at_height(start.feet.y).filter(|end| end.open_water)
        {
            offer(Some(heading), end, swim(end));
            continue;
        }
        // A wall is the commonest case, and needs no closer look.
        let in_range = |end: &&Place| {
            (-ground.mover.longest_drop()..=ground.mover.legs.highest_ledge())
                .contains(&(end.feet.y - start.feet.y))
        };
        let Some(any) = beside.iter().find(in_range) else { continue };
        let walk = if start.rests { ground.walk(start.feet, any.feet) } else { None };
        let walked =
            walk.filter(|&step| at_height(step.end.y).is_some_and(|end| offer(Some(heading), end, step)));
        if walked.is_none_or(|step| step.end.y != start.feet.y)
            && let Some(end) = at_height(start.feet.y)
            && let Some(step) = ground.crawl(start.feet, end.feet)
        {
            offer(Some(heading), end, step);
        }
    }
    let afloat = |place: &&Place| place.contact.water && place.feet.y == start.feet.y;
    for heading in (4..8).filter(|_| ground.mover.swims && start.contact.water && start.feet.y.fract() == 0.0)
    {
        let water = |heading: u8| around(OFFSETS[usize::from(heading)]).iter().find(afloat);
        let (Some(left), Some(right), Some(end)) =
            (water(heading % 4), water((heading + 1) % 4), water(heading))
        else {
            continue;
        };
        let is_open = [start, left, right, end].iter().all(|place| place.open_water);
        if let Some(step) =
            if is_open { Some(swim(end)) } else { ground.glide(start.feet, end.feet, Gait::Climb) }
        {
            offer(Some(heading), end, step);
        }
    }
    for end in [level.wrapping_sub(1), level + 1].into_iter().filter_map(|level| column.get(level)) {
        if (end.feet.y - start.feet.y).abs() <= 1.0
            && let Some(step) = (start.open_water && end.open_water)
                .then(|| swim(end))
                .or_else(|| ground.climb(start.feet, end.feet))
                .or_else(|| ground.crawl(start.feet, end.feet))
        {
            offer(None, end, step);
        }
    }
}
