// Fetches the blocks in view, and paints them: walls in the layer are bright, and floors darken with depth.

/** @import { Swatch } from "./types.js" */
import { blockFetcher } from "./api.js";
import { across, area, camera, down } from "./camera.js";
import { nameOf, tintOf } from "./colours.js";

/**
 * @typedef {{x: number, z: number, columns: number, rows: number, step: number, layer: number}} Region
 * @typedef {{region: Region, palette: Swatch[], cells: number[]}} Ground
 */

const MAX_CELLS = 100_000;
const MARGIN = 96;
/** A cell is 32 times its swatch, plus its drop. This drop means that no floor is near. */
const BOTTOMLESS = 24;
const BACKDROP = [12, 15, 20];

/** @type {(swatch: Swatch, drop: number) => number} */
function strength({ state, solid, water, hazard }, drop) {
  if (drop === BOTTOMLESS) return 0.04;
  if (drop === 0) return solid && !state.includes("open=true") ? 0.9 : 0.58;
  return (water || hazard ? 0.6 : 0.27) * 0.86 ** (drop - 1) + 0.03;
}

const picture = document.createElement("canvas");
/** @type {Ground | undefined} */
let ground;

/** @param {Ground} fresh */
function paint(fresh) {
  const { region, palette, cells } = (ground = fresh);
  const image = new ImageData(region.columns, region.rows);
  /** @type {Map<number, number[]>} */
  const known = new Map([[0, [0, 0, 0, 0]]]);
  cells.forEach((cell, index) => {
    let colour = known.get(cell);
    if (!colour) {
      const swatch = palette[(cell >> 5) - 1];
      const share = strength(swatch, cell & 31);
      colour = [...tintOf(swatch).map((full, band) => BACKDROP[band] + (full - BACKDROP[band]) * share), 255];
      known.set(cell, colour);
    }
    image.data.set(colour, index * 4);
  });
  [picture.width, picture.height] = [region.columns, region.rows];
  picture.getContext("2d")?.putImageData(image, 0, 0);
}

/** @returns {Region} */
function regionInView() {
  const [[left, top], [right, bottom]] = area(MARGIN);
  for (let step = 1; ; step *= 2) {
    // Whole chunks, so that a small pan needs nothing new.
    const grain = 16 * step;
    const [x, z] = [left, top].map((edge) => Math.floor(edge / grain) * grain);
    const [columns, rows] = [right - x, bottom - z].map((extent) => Math.ceil(extent / grain) * 16);
    if (columns * rows <= MAX_CELLS) return { x, z, columns, rows, step, layer: camera.layer };
  }
}

const fetchGround = blockFetcher("ground", paint);

/** @param {string} revision */
export const refreshGround = (revision) => fetchGround(regionInView(), revision);

/** @param {CanvasRenderingContext2D} pen */
export function drawGround(pen) {
  if (!ground) return;
  const { x, z, columns, rows, step } = ground.region;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(picture, across(x), down(z), columns * step * camera.scale, rows * step * camera.scale);
  if (camera.scale < 9) return;
  const [[left, top], [right, bottom]] = area(0);
  pen.fillStyle = "#0c0f1440";
  for (let line = Math.ceil(left); line < right; line++) pen.fillRect(Math.round(across(line)), 0, 1, camera.height);
  for (let line = Math.ceil(top); line < bottom; line++) pen.fillRect(0, Math.round(down(line)), camera.width, 1);
}

/** The block on show at a place, with its coordinates. @type {(x: number, z: number) => string} */
export function blockAt(x, z) {
  if (!ground) return "";
  const { region, palette, cells } = ground;
  const [column, row] = [x - region.x, z - region.z].map((offset) => Math.floor(offset / region.step));
  const cell = column >= 0 && column < region.columns ? cells[row * region.columns + column] : 0;
  if (!cell || (cell & 31) === BOTTOMLESS) return `x ${Math.floor(x)}, z ${Math.floor(z)}`;
  const name = nameOf(palette[(cell >> 5) - 1]);
  return `${name} at ${Math.floor(x)}, ${region.layer - (cell & 31)}, ${Math.floor(z)}`;
}
