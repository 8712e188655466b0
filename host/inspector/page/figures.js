// The bodies and paths of the 3D view. What a wall hides shows faintly through it.

/** @import { Point } from "./types.js" */
/** @import { Volume } from "./volume.js" */
import { Boxes } from "./boxes.js";
import { camera } from "./camera.js";
import { colourOfLook, INK } from "./colours.js";
import { bearingOf, chosen, chosenPlace, count, crowd, isSparse, lookOf, placeOf } from "./crowd.js";
import { isOnFloor } from "./floors.js";
import { overlays } from "./overlays.js";
import { FAINT } from "./pen.js";
import { blockIn } from "./volume.js";

/** In blocks: how far over the floor a path is drawn, and how far down a flyer's plumb line goes. */
const [PATH_LIFT, LONGEST_DROP] = [0.15, 32];

const [solid, faint, foremost] = [new Boxes(1, 0.22), new Boxes(FAINT, 0.12), new Boxes(1, 0.55)];
export const figures = [solid, faint, foremost];

/** @type {(point: Point, by: number) => Point} */
const raised = ([x, y, z], by) => [x, y + by, z];

/** @type {(path: Point[], pixels: number, colour: string, boxesAt: (feet: Point) => Boxes | undefined) => void} */
function addPath(path, pixels, colour, boxesAt) {
  path.slice(1).forEach((to, index) => {
    boxesAt(to)?.addRod(raised(path[index], PATH_LIFT), raised(to, PATH_LIFT), pixels / camera.scale, colour);
  });
}

/** A line from one in the air down to the ground, without which its height could not be told from its distance. */
function addPlumbLine(/** @type {Volume} */ volume, /** @type {Point} */ feet) {
  let drop = 0;
  while (drop < LONGEST_DROP && blockIn(volume, raised(feet, -drop - 0.5))?.air) drop++;
  if (drop >= 2) faint.addRod(feet, raised(feet, -drop - 0.5), 1.5 / camera.scale, INK.bright);
}

/** @type {(volume: Volume, index: number, boxes: Boxes) => void} */
function addBody(volume, index, boxes) {
  const [feet, look, bearing, detail] = [placeOf(index), lookOf(index), bearingOf(index), crowd.details[index]];
  const [colour, width] = [colourOfLook(look), Math.max(look.width, 3 / camera.scale)];
  boxes.addUpright(feet, width, look.height, bearing, colour);
  if (!detail) return;
  // A nose, to show which way it faces.
  const [x, y, z] = raised(feet, look.height * 0.7);
  const nose = Math.min(width * 0.45, look.height * 0.25);
  boxes.addUpright([x + Math.cos(bearing) * width * 0.55, y, z + Math.sin(bearing) * width * 0.55], nose, nose, bearing, colour);
  addPlumbLine(volume, feet);
}

/** @type {(volume: Volume, strengthAt: (feet: Point) => number) => void} */
export function placeFigures(volume, strengthAt) {
  for (const boxes of figures) boxes.origin = volume.low;
  /** @param {Point} feet */
  const boxesAt = (feet) => ({ 1: solid, [FAINT]: faint })[strengthAt(feet)];
  for (let index = 0; index < count; index++) {
    const [feet, path] = [placeOf(index), crowd.details[index]?.path];
    const boxes = index === chosen.index ? foremost : boxesAt(feet);
    if (boxes) addBody(volume, index, boxes);
    if (overlays.paths && path && index !== chosen.index && (isSparse() || isOnFloor(feet[1]))) {
      addPath([feet, ...path], 1.5, colourOfLook(lookOf(index)), boxesAt);
    }
  }
  const [feet, path] = [chosenPlace(), chosen.mob?.mind?.path];
  if (overlays.paths && feet && path?.length) {
    addPath([feet, ...path], 3.5, INK.good, () => foremost);
    foremost.addUpright(path[path.length - 1], 9 / camera.scale, 9 / camera.scale, 0, INK.good);
  }
  for (const boxes of figures) boxes.flush();
}
