// The box of blocks round the middle of the 3D view, and the part of it that the cut leaves.

/** @import { Block, Point } from "./types.js" */
import { blockFetcher } from "./api.js";
import { camera, clamp, towardViewer } from "./camera.js";
import { chosenPlace } from "./crowd.js";

/**
 * A cell is 0 where nothing is loaded, or else one more than its index in the palette. x runs fastest, then z.
 * @typedef {{low: Point, size: Point, palette: Block[], cells: Uint32Array}} Volume
 * @typedef {{low: Point, high: Point}} Box The cells from `low`, up to but not including `high`.
 */

/** In blocks. */
export const WIDEST = 112;
const TALLEST = 64;
const MOST_CELLS = 1 << 19;
/** The box moves by this many blocks at a time, so that a small pan needs nothing new. */
const GRAIN = 8;

export const CUTS = ["top", "front", "none"];
export let cut = CUTS[0];
/** @type {Volume | undefined} */
export let volume;

/** @param {string} name */
export function setCut(name) {
  cut = name;
}

/** @returns {{low: Point, size: Point}} */
export function boxInView() {
  const reach = Math.hypot(camera.width, camera.height / Math.sin(camera.pitch)) / camera.scale;
  const side = clamp(Math.ceil(reach / 16) * 16, 48, WIDEST);
  const height = Math.min(Math.floor(MOST_CELLS / side ** 2), TALLEST);
  const [x, z] = [camera.x, camera.z].map((middle) => Math.round(middle / GRAIN) * GRAIN - side / 2);
  return { low: [x, Math.round(camera.layer / 4) * 4 - Math.ceil(height / 2), z], size: [side, height, side] };
}

const fetchBlocks = blockFetcher("blocks", ({ low, size, palette, runs }) => {
  const cells = new Uint32Array(size[0] * size[1] * size[2]);
  for (let index = 0, at = 0; index < runs.length; index += 2) cells.fill(runs[index], at, (at += runs[index + 1]));
  volume = { low, size, palette, cells };
});

/** @param {string} revision */
export const refreshVolume = (revision) => fetchBlocks(boxInView(), revision);

/** @type {(point: Point, low: Point, size: Point) => boolean} */
export const isWithin = (point, low, size) => point.every((part, axis) => part >= low[axis] && part < low[axis] + size[axis]);

/** @type {(volume: Volume, point: Point) => Block | undefined} */
export function blockIn({ low, size, palette, cells }, point) {
  const [x, y, z] = point.map((part, axis) => Math.floor(part) - low[axis]);
  return isWithin(point, low, size) ? palette[cells[(y * size[2] + z) * size[0] + x] - 1] : undefined;
}

/**
 * What the cut leaves. The front one goes along the grid, just before the chosen one, or else the middle of the view.
 * @type {(volume: Volume) => Box}
 */
export function keptOf({ low, size }) {
  /** @type {Box} */
  const kept = { low: [...low], high: [low[0] + size[0], low[1] + size[1], low[2] + size[2]] };
  if (cut === "top") kept.high[1] = Math.min(kept.high[1], camera.layer + 1);
  if (cut === "front") {
    const [toward, feet] = [towardViewer(), chosenPlace()];
    const axis = Math.abs(toward[0]) > Math.abs(toward[2]) ? 0 : 2;
    const middle = (feet && isWithin(feet, low, size) ? feet : [camera.x, camera.y, camera.z])[axis];
    if (toward[axis] > 0) kept.high[axis] = Math.min(kept.high[axis], Math.floor(middle) + 1);
    else kept.low[axis] = Math.max(kept.low[axis], Math.floor(middle));
  }
  return kept;
}
