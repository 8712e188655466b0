// The flat view: the ground, paths and bodies from above. What is on another floor is faint.

/** @import { Look, Point } from "./types.js" */
/** @import { View } from "./view.js" */
import { across, area, camera, down, placeAt } from "./camera.js";
import { colourOfLook, INK } from "./colours.js";
import { bearingOf, byLook, chosen, chosenPlace, crowd, isSparse, lookOf, placeOf, places } from "./crowd.js";
import { flightsOf, inSteps, isOnFloor } from "./floors.js";
import { blockAt, drawGround, refreshGround } from "./ground.js";
import { drawMarks, radiusOf } from "./marks.js";
import { overlays } from "./overlays.js";
import { FAINT, label, lines, pen, ring, triangle } from "./pen.js";

/** In pixels: how far outside the view entities are asked for. */
const MARGIN = 60;

/** @type {(reaches: number[], from: Point) => void} */
function drawSight(reaches, [x, , z]) {
  pen.beginPath();
  reaches.forEach((reach, ray) => {
    const bearing = (ray / reaches.length) * 2 * Math.PI;
    pen.lineTo(across(x + Math.cos(bearing) * reach), down(z + Math.sin(bearing) * reach));
  });
  pen.fillStyle = "#ffeeb414";
  pen.fill();
}

/** Solid on this floor, and faint and dashed on others. @type {(path: Point[], colour: string, isChosen: boolean) => void} */
function drawPath(path, colour, isChosen) {
  const [points, strength, width] = [inSteps(path), isChosen ? 1 : 0.45, isChosen ? 2.5 : 1.5];
  /** @type {[Point[][], Point[][]]} */
  const [here, elsewhere] = [[], []];
  points.slice(1).forEach((to, index) => {
    const [from, legs] = [points[index], isOnFloor(to[1]) && isOnFloor(points[index][1]) ? here : elsewhere];
    if (legs.at(-1)?.at(-1) === from) legs.at(-1)?.push(to);
    else legs.push([from, to]);
  });
  pen.globalAlpha = strength * 0.45;
  lines(elsewhere, colour, width - 0.5, [2, 5]);
  pen.globalAlpha = strength;
  lines(here, colour, width);
  for (const { at, isUp } of isChosen ? [] : flightsOf(points)) {
    if (isOnFloor(at[1]) && camera.scale >= 6) triangle(across(at[0]), down(at[2]), isUp ? 4 : -4, colour);
  }
  pen.globalAlpha = 1;
}

/** Marks the end of the chosen one's path, and each place where it changes floor. @param {Point[]} path */
function drawStairs(path) {
  const end = path[path.length - 1];
  pen.globalAlpha = isOnFloor(end[1]) ? 1 : 0.5;
  ring(end, 3, INK.good);
  for (const { at, isUp, from, to } of flightsOf(inSteps(path))) {
    const [left, top] = [across(at[0]), down(at[2])];
    pen.globalAlpha = isOnFloor(at[1]) ? 1 : 0.6;
    triangle(left, top, isUp ? 6 : -6, INK.good);
    const text = `${isUp ? "up" : "down"} ${isOnFloor(to) ? `from y ${from}` : `to y ${to}`}`;
    [20, 34, -26].some((offset) => label(text, left, top + offset, INK.good));
  }
  pen.globalAlpha = 1;
}

/** @type {(look: Look, indices: number[]) => void} */
function drawBodies(look, indices) {
  const radius = radiusOf(look);
  const isRound = radius >= 3 && indices.length < 2000;
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colourOfLook(look), INK.deep, 1.5];
  for (const index of indices) {
    const left = across(places[index * 3]);
    const top = down(places[index * 3 + 2]);
    pen.globalAlpha = isOnFloor(places[index * 3 + 1]) ? 1 : FAINT;
    if (!isRound) {
      pen.fillRect(left - radius, top - radius, radius * 2, radius * 2);
      continue;
    }
    // A drop, with its point the way that it faces.
    const bearing = bearingOf(index);
    pen.beginPath();
    pen.arc(left, top, radius, bearing + 0.9, bearing - 0.9);
    pen.lineTo(left + Math.cos(bearing) * radius * 1.6, top + Math.sin(bearing) * radius * 1.6);
    pen.closePath();
    pen.stroke();
    pen.fill();
  }
  pen.globalAlpha = 1;
}

function draw() {
  const [centre, mind] = [chosenPlace(), chosen.mob?.mind];
  const path = overlays.paths && centre && mind?.path.length ? [centre, ...mind.path] : null;
  drawGround(pen);
  if (overlays.sight && mind && centre && isOnFloor(centre[1])) drawSight(mind.sight, centre);
  crowd.details.forEach((detail, index) => {
    if (!overlays.paths || index === chosen.index || detail.path.length === 0) return;
    const points = [placeOf(index), ...detail.path];
    if (points.some(([, y]) => isOnFloor(y)) || isSparse()) drawPath(points, colourOfLook(lookOf(index)), false);
  });
  if (path) drawPath(path, INK.good, true);
  crowd.looks.forEach((look, index) => drawBodies(look, byLook[index]));
  drawMarks(map);
  if (path) drawStairs(path);
}

/** @type {View} */
export const map = {
  draw,
  refresh: refreshGround,
  area: () => area(MARGIN),
  strengthAt: ([, y]) => (isOnFloor(y) ? 1 : FAINT),
  spotAt(left, top) {
    const [x, z] = placeAt(left, top);
    /** @type {Point} */
    const free = [x, camera.layer, z];
    return { free, filled: free, text: blockAt(x, z) };
  },
};
