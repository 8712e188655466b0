// What both views draw on top of the bodies: targets, rings, trouble, health and names.

/** @import { Look, Point } from "./types.js" */
/** @import { View } from "./view.js" */
import { camera, project } from "./camera.js";
import { INK, isGrave } from "./colours.js";
import { chosen, chosenPlace, count, crowd, healthOf, isSparse, lookOf, placeOf, slotOf, troubled } from "./crowd.js";
import { isOnFloor } from "./floors.js";
import { overlays } from "./overlays.js";
import { label, lines, pen, ring, triangle } from "./pen.js";

/** With more in trouble than this, the marks are small. */
const MOST_LARGE_MARKS = 60;

/** Half of what a body covers, in pixels. @param {Look} look */
export function radiusOf({ width, height, has_brain }) {
  const size = camera.is3d ? Math.max(width, height * Math.cos(camera.pitch)) : width;
  return Math.max((size / 2) * camera.scale, isSparse() ? 4 : has_brain ? 1.5 : 2.5);
}

/** @type {(feet: Point, height: number) => Point} */
const halfwayUp = ([x, y, z], height) => [x, y + height / 2, z];
/** @param {number} index */
const middleOf = (index) => halfwayUp(placeOf(index), lookOf(index).height);

/** @param {View} view */
function drawTargets(view) {
  const legs = crowd.details.flatMap(({ target }, index) =>
    target && index !== chosen.index && isOnFloor(placeOf(index)[1]) && view.strengthAt(placeOf(index)) === 1
      ? [[middleOf(index), halfwayUp(target, 1.8)]]
      : [],
  );
  lines(legs, `${INK.bad}48`, 1, [2, 4]);
}

/** @type {(view: View, feet: Point) => void} */
function drawChosen(view, feet) {
  const { mob, gone, index } = chosen;
  const [middle, radius] = index < 0 ? [feet, 4] : [middleOf(index), radiusOf(lookOf(index))];
  if (overlays.targets && mob?.mind?.target) {
    const [, at, isInSight] = mob.mind.target;
    pen.globalAlpha = Math.max(view.strengthAt(at), 0.5);
    lines([[middle, halfwayUp(at, 1.8)]], INK.bad, 1.5, isInSight ? [] : [5, 6]);
    ring(halfwayUp(at, 1.8), radius + 5, INK.bad);
  }
  pen.globalAlpha = Math.max(view.strengthAt(feet), 0.5);
  ring(middle, radius + 5, "#ffffff");
  pen.globalAlpha = 1;
  if (gone) {
    const [left, top] = project(feet);
    label("✕", left, top + 4, INK.bad);
    label(gone.name, left, top - 14, "#ffffff");
  }
}

/** @param {View} view */
function drawTrouble(view) {
  const size = troubled.length > MOST_LARGE_MARKS ? 3.5 : 7;
  for (const [index, kind] of troubled) {
    const [[left, top], strength] = [project(middleOf(index)), view.strengthAt(placeOf(index))];
    const beside = left + radiusOf(lookOf(index)) + size + (index === chosen.index ? 7 : 2);
    pen.globalAlpha = strength && Math.max(strength, 0.5);
    triangle(beside, top, size, isGrave(kind) ? INK.bad : INK.warn);
    if (size < 7) continue;
    pen.fillStyle = INK.deep;
    pen.fillRect(beside - 0.75, top - 3, 1.5, 4.5);
    pen.fillRect(beside - 0.75, top + 2.5, 1.5, 1.5);
  }
  pen.globalAlpha = 1;
}

/** A name, and in the flat view how far above or below the layer its owner is. @type {(name: string, y: number) => string} */
function withHeight(name, y) {
  const rise = Math.round(y - camera.layer);
  return camera.is3d || isOnFloor(y) ? name : `${name} ${rise > 0 ? "▲" : "▼"}${Math.abs(rise)}`;
}

/** @param {View} view */
function drawLabels(view) {
  const isNamed = (/** @type {number} */ index) => index !== chosen.index && (isSparse() || isOnFloor(placeOf(index)[1]));
  for (const index of [chosen.index, ...[...crowd.details.keys()].filter(isNamed)]) {
    const strength = index < 0 ? 0 : view.strengthAt(placeOf(index));
    if (strength === 0) continue;
    const [[left, top], gap, health] = [project(middleOf(index)), radiusOf(lookOf(index)) + 9, healthOf(index)];
    const isChosen = index === chosen.index;
    pen.globalAlpha = isChosen ? 1 : Math.max(strength, 0.6);
    if (health < 100) {
      pen.fillStyle = INK.bad;
      pen.fillRect(left - 10, top + gap, 20, 2);
      pen.fillStyle = INK.good;
      pen.fillRect(left - 10, top + gap, health / 5, 2);
    }
    const name = (isChosen ? chosen.mob?.name : crowd.details[index].name) ?? "";
    if (overlays.names) label(withHeight(name, placeOf(index)[1]), left, top - gap, isChosen ? "#ffffff" : "#c4cddb");
  }
  pen.globalAlpha = 1;
}

/** @param {View} view */
export function drawMarks(view) {
  const feet = chosenPlace();
  if (overlays.targets) drawTargets(view);
  if (feet) drawChosen(view, feet);
  drawLabels(view);
  drawTrouble(view);
}

/**
 * The entity under a pixel. One that is drawn in full goes before one that is faint.
 * @type {(view: View, left: number, top: number) => {slot: number, name?: string} | undefined}
 */
export function bodyAt(view, left, top) {
  let [nearest, least] = [-1, Infinity];
  for (let index = 0; index < count; index++) {
    const [x, y] = project(middleOf(index));
    const distance = Math.hypot(x - left, y - top);
    if (distance > radiusOf(lookOf(index)) + 8) continue;
    const strength = view.strengthAt(placeOf(index));
    const rank = distance + (strength < 1 ? 1000 : 0);
    if (strength > 0 && rank < least) [nearest, least] = [index, rank];
  }
  return nearest < 0 ? undefined : { slot: slotOf(nearest), name: crowd.details[nearest]?.name };
}
