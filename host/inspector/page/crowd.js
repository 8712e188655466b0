// The entities in view, gliding from one answer of the server to the next. Each has an index, which lasts for one answer.

/** @import { Crowd, Gone, Mob, Point, World } from "./types.js" */

/** The numbers for one body: slot, x, y, z, bearing, health, look. Positions are in 32nds of a block. */
const STRIDE = 7;
const GRAIN = 32;
/** A longer move than this, in blocks, is a jump and not a walk. */
const LONGEST_GLIDE = 6;

/** @type {Crowd} */
export let crowd = { total: 0, in_view: 0, bodies: [], looks: [], details: [], troubled: [] };
export let count = 0;
/** The chosen one, and its index or -1. @type {{mob: ?Mob, gone: ?Gone, index: number}} */
export let chosen = { mob: null, gone: null, index: -1 };
/** The indices of each look. @type {number[][]} */
export let byLook = [];
/** The index and the kind of trouble of those who have some. @type {[number, string][]} */
export let troubled = [];
/** The x, y and z of each body, as it is drawn now. */
export let places = new Float64Array();

let origins = places;
let lastText = "";
let [tick, glideStart, glideTime] = [0, 0, 1];

/** @type {(index: number) => Point} */
export const placeOf = (index) => [places[index * 3], places[index * 3 + 1], places[index * 3 + 2]];
/** @param {number} index */
export const slotOf = (index) => crowd.bodies[index * STRIDE];
/** In radians. @param {number} index */
export const bearingOf = (index) => (crowd.bodies[index * STRIDE + 4] * Math.PI) / 180;
/** In percent. @param {number} index */
export const healthOf = (index) => crowd.bodies[index * STRIDE + 5];
/** @param {number} index */
export const lookOf = (index) => crowd.looks[crowd.bodies[index * STRIDE + 6]];
/** Whether there is room for the names and paths of those on other floors. */
export const isSparse = () => count <= 30;
/** Of those who are within a few storeys of a layer, and of the layer itself. @param {number} layer */
export function meanHeight(layer) {
  const heights = [layer, ...places.filter((y, index) => index % 3 === 1 && Math.abs(y - layer) < 16)];
  return heights.reduce((sum, y) => sum + y) / heights.length;
}
/** Where the chosen one is drawn, or where it ended. */
export const chosenPlace = () => (chosen.index < 0 ? (chosen.mob ?? chosen.gone)?.at : placeOf(chosen.index));

/** Says whether there is anything new to draw, which while paused there seldom is. @param {World} world */
export function takeCrowd({ crowd: fresh, mob, gone, clock }) {
  const text = clock.paused ? JSON.stringify([fresh, mob, gone]) : "";
  if (!fresh || (text && text === lastText)) return false;
  lastText = text;
  const [old, { bodies }, kinds, now] = [crowd.bodies, fresh, new Map(fresh.troubled), performance.now()];
  [crowd, count, chosen] = [fresh, bodies.length / STRIDE, { mob, gone, index: -1 }];
  [origins, byLook, troubled] = [new Float64Array(count * 3), fresh.looks.map(() => []), []];
  // Both answers are in the order of slots.
  for (let index = 0, match = 0; index < count; index++) {
    const at = index * STRIDE;
    while (old[match * STRIDE] < bodies[at]) match++;
    let distance = old[match * STRIDE] === bodies[at] ? 0 : Infinity;
    for (let axis = 0; axis < 3; axis++) distance += Math.abs(bodies[at + 1 + axis] / GRAIN - places[match * 3 + axis]);
    for (let axis = 0; axis < 3; axis++) {
      origins[index * 3 + axis] = distance < LONGEST_GLIDE ? places[match * 3 + axis] : bodies[at + 1 + axis] / GRAIN;
    }
    byLook[bodies[at + 6]].push(index);
    const kind = kinds.get(bodies[at]);
    if (kind) troubled.push([index, kind]);
    if (bodies[at] === mob?.slot) chosen.index = index;
  }
  places = origins.slice();
  const isStill = clock.paused && Math.abs(clock.tick - tick) <= 1;
  [glideTime, glideStart, tick] = [isStill ? 0 : Math.min(now - glideStart + 10, 250), now, clock.tick];
  return true;
}

/** Brings `places` up to this moment, and says whether they have further to go. */
export function glide() {
  const progress = glideTime > 0 ? Math.min((performance.now() - glideStart) / glideTime, 1) : 1;
  for (let index = 0; index < count; index++) {
    for (let axis = 0; axis < 3; axis++) {
      const origin = origins[index * 3 + axis];
      places[index * 3 + axis] = origin + (crowd.bodies[index * STRIDE + 1 + axis] / GRAIN - origin) * progress;
    }
  }
  return progress < 1;
}
