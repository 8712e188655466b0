//! Turns a path of many short steps into a few straight lines.

use glam::DVec3;

use super::medium::Medium;

/// Lines are cut at this length, which bounds the cost of checking one.
const LONGEST_LINE: f64 = 48.0;

/// Keeps the ends, and those points between that a straight line cannot skip.
pub(super) fn smoothed(medium: &Medium, points: &[DVec3]) -> Vec<DVec3> {
    let sees = |from: DVec3, to: DVec3| from.distance(to) <= LONGEST_LINE && medium.is_clear(from, to);
    let (mut kept, mut at) = (Vec::from_iter(points.first().copied()), 0);
    while at + 1 < points.len() {
        // Strides double until one is blocked, and then halve.
        let (mut seen, mut hidden, mut stride) = (at + 1, points.len(), 1);
        while seen + 1 < hidden {
            let next =
                if hidden == points.len() { (seen + stride).min(hidden - 1) } else { seen.midpoint(hidden) };
            if sees(points[at], points[next]) {
                (seen, stride) = (next, stride * 2);
            } else {
                hidden = next;
            }
        }
        at = seen;
        // A point that was hidden may have had open ones behind it.
        if let [.., before, _] = kept[..]
            && sees(before, points[at])
        {
            kept.pop();
        }
        kept.push(points[at]);
    }
    kept
}
