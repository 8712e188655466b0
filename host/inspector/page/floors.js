// What counts as the floor on show, and where a path goes from one floor to another.

/** @import { Point } from "./types.js" */
import { camera } from "./camera.js";

/** In blocks. A step or a jump is less than this, and a storey is more. */
const FLOOR_REACH = 1.5;
/** A level stretch longer than this is a floor, and not the landing of a stair. */
const LANDING = 4;

/** @param {number} y */
export const isOnFloor = (y) => Math.abs(y - camera.layer) < FLOOR_REACH;

/** The same path, with no leg that rises or falls more than a block. @type {(path: Point[]) => Point[]} */
export const inSteps = (path) =>
  path.flatMap((to, index) => {
    const from = path[index - 1] ?? to;
    const steps = Math.max(Math.ceil(Math.abs(to[1] - from[1])), 1);
    /** @type {(step: number, axis: number) => number} */
    const along = (step, axis) => from[axis] + ((to[axis] - from[axis]) * (step + 1)) / steps;
    return Array.from({ length: steps }, (_, step) => /** @type {Point} */ ([along(step, 0), along(step, 1), along(step, 2)]));
  });

/**
 * Each stair, ladder, drop or climb of a path: the heights of its ends, and where to mark it.
 * That is where it leaves or reaches the floor on show, or else its end that is nearest to that floor.
 * @type {(path: Point[]) => {at: Point, isUp: boolean, from: number, to: number}[]}
 */
export function flightsOf(path) {
  /** @type {{points: Point[], direction: number}[]} */
  const flights = [];
  let level = Infinity;
  path.slice(1).forEach((to, index) => {
    const [from, last] = [path[index], flights.at(-1)];
    const direction = Math.abs(to[1] - from[1]) < 0.2 ? 0 : Math.sign(to[1] - from[1]);
    if (direction === last?.direction && level <= LANDING) last.points.push(to);
    else if (direction !== 0) flights.push({ points: [from, to], direction });
    level = direction === 0 ? level + Math.hypot(to[0] - from[0], to[2] - from[2]) : 0;
  });
  return flights.flatMap(({ points, direction }) => {
    const [first, last] = [points[0], points[points.length - 1]];
    if (Math.abs(last[1] - first[1]) < FLOOR_REACH) return [];
    const nearer = Math.abs(first[1] - camera.layer) < Math.abs(last[1] - camera.layer) ? first : last;
    const at = isOnFloor(last[1]) ? points.find(([, y]) => isOnFloor(y)) : points.findLast(([, y]) => isOnFloor(y));
    return [{ at: at ?? nearer, isUp: direction > 0, from: Math.floor(first[1] + 0.01), to: Math.floor(last[1] + 0.01) }];
  });
}
