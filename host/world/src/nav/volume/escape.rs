//! The way back for a body that is out of its medium: a fish on land, or a bat in water or fire.

use std::collections::VecDeque;

use glam::DVec3;
use rustc_hash::FxHashMap;

use super::medium::Medium;
use super::spans::{Opening, Spans};
use crate::geometry::{EPSILON, horizontal};
use crate::nav::mover::Class;

/// How far to the side a way back is looked for.
const RANGE: f64 = 8.0;
/// Several storeys within that range, or a long shaft.
const MOST_SPANS: usize = 600;
/// The work of asking whether a span holds any of the medium.
const LOOK_WORK: u32 = 3;

/// The points after `from` of a way with the fewest steps, of which the last is in the medium; and the work done
/// besides that of `spans`.
///
/// A flyer goes as it likes. A swimmer keeps to the floor, and takes only the jumps and drops that its body can.
pub(super) fn way_back(medium: &Medium, mover: Class, from: DVec3, spans: &mut Spans) -> (Vec<DVec3>, u32) {
    let (crossing, is_grounded) = (medium.for_escape(from), medium.is_water());
    spans.reset(medium, from.y);
    let Some((start, place)) = spans.entry(&crossing, from) else { return (Vec::new(), 0) };
    // For each span, the one before it and the height at which it is entered.
    let mut entered = FxHashMap::from_iter([(start, (None, place.y))]);
    let (mut queue, mut work) = (VecDeque::from([start]), 0);
    while let Some(span) = queue.pop_front().filter(|_| entered.len() < MOST_SPANS) {
        work += LOOK_WORK;
        let (y, floor, roof) =
            (entered[&span].1, spans.all[span as usize].low, spans.all[span as usize].high);
        let gaps = medium.gaps([spans.centre(span, y); 2], floor, if is_grounded { y } else { roof });
        let heights = gaps.into_iter().map(|(low, high)| y.clamp(low, high));
        if let Some(exit) = heights.min_by(|a, b| (a - y).abs().total_cmp(&(b - y).abs())) {
            let mut way = vec![spans.centre(span, exit)];
            for span in std::iter::successors(Some(span), |span| entered[span].0) {
                let (before, y) = entered[&span];
                way.extend([Some(span), before].into_iter().flatten().map(|span| spans.centre(span, y)));
            }
            way.dedup();
            way.reverse();
            return (way, work);
        }
        if is_grounded && y - floor > mover.longest_drop() {
            continue;
        }
        let mut openings = spans.openings(&crossing, span);
        if !is_grounded {
            openings.extend(spans.cuts(span).filter_map(|cut| spans.beyond(&crossing, span, cut)));
        }
        for Opening { span: next, low, high } in openings {
            let is_in_reach = !is_grounded || low <= floor + mover.legs.jump() + EPSILON;
            if is_in_reach && horizontal(spans.centre(next, y) - from).length() <= RANGE {
                entered.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    (Some(span), if is_grounded { low } else { y.clamp(low, high) })
                });
            }
        }
    }
    (Vec::new(), work)
}
