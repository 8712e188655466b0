// Which part of the world is in view. The flat view looks straight down with north, which is -z, up.
// The 3D view has no perspective, so both have one scale and the same sums.

/** @import { Point } from "./types.js" */

const MIN_SCALE = 0.15;
const MAX_SCALE = 96;
const MIN_PITCH = 0.12;
const MAX_PITCH = 1.5;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export const camera = {
  /** The place in the middle of the view. */
  x: 0,
  y: 1,
  z: 0,
  /** Pixels to a block. */
  scale: 20,
  /** The height of the feet of those who stand on the floor on show. */
  layer: 1,
  width: 1,
  height: 1,
  is3d: false,
  /** In radians: how far round from the south the 3D view looks from, and from how high. */
  yaw: 0.5,
  pitch: 0.62,
};

/** The sine and cosine of the yaw, and of the pitch. */
const angles = ({ is3d, yaw, pitch } = camera) =>
  is3d ? [Math.sin(yaw), Math.cos(yaw), Math.sin(pitch), Math.cos(pitch)] : [0, 1, 1, 0];

/** The unit vector from the world to the viewer. @returns {Point} */
export function towardViewer() {
  const [sinYaw, cosYaw, sinPitch, cosPitch] = angles();
  return [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch];
}

/** The pixel at which a point shows. @type {(point: Point) => [number, number]} */
export function project(point) {
  const [sinYaw, cosYaw, sinPitch, cosPitch] = angles();
  const [x, y, z] = [point[0] - camera.x, point[1] - camera.y, point[2] - camera.z];
  return [
    camera.width / 2 + (x * cosYaw - z * sinYaw) * camera.scale,
    camera.height / 2 + ((x * sinYaw + z * cosYaw) * sinPitch - y * cosPitch) * camera.scale,
  ];
}

/** In the flat view only, and quicker. @param {number} x */
export const across = (x) => (x - camera.x) * camera.scale + camera.width / 2;
/** @param {number} z */
export const down = (z) => (z - camera.z) * camera.scale + camera.height / 2;

/** The x and z under a pixel, at the height of the middle. @type {(left: number, top: number) => [number, number]} */
export function placeAt(left, top) {
  const [sinYaw, cosYaw, sinPitch] = angles();
  const [right, near] = [(left - camera.width / 2) / camera.scale, (top - camera.height / 2) / camera.scale / sinPitch];
  return [camera.x + right * cosYaw + near * sinYaw, camera.z - right * sinYaw + near * cosYaw];
}

/** The corners of the flat view, as x and z, with a margin in pixels. @param {number} margin */
export const area = (margin) => [placeAt(-margin, -margin), placeAt(camera.width + margin, camera.height + margin)];

/** By pixels. @type {(right: number, downward: number) => void} */
export function pan(right, downward) {
  [camera.x, camera.z] = placeAt(camera.width / 2 + right, camera.height / 2 + downward);
}

/** @type {(yaw: number, pitch: number) => void} */
export function turn(yaw, pitch) {
  camera.yaw += yaw;
  camera.pitch = clamp(camera.pitch + pitch, MIN_PITCH, MAX_PITCH);
}

/** Keeps the place under that pixel where it is. @param {number} factor */
export function zoom(factor, left = camera.width / 2, top = camera.height / 2) {
  const [x, z] = placeAt(left, top);
  camera.scale = clamp(camera.scale * factor, MIN_SCALE, MAX_SCALE);
  const [movedX, movedZ] = placeAt(left, top);
  camera.x += x - movedX;
  camera.z += z - movedZ;
}

/** @type {(low: number[], high: number[]) => void} */
export function frame([west, , north], [east, , south]) {
  const [sinYaw, cosYaw, sinPitch, cosPitch] = angles().map(Math.abs);
  const [width, depth] = [east - west, south - north];
  [camera.x, camera.z] = [west + width / 2, north + depth / 2];
  const extent = [width * cosYaw + depth * sinYaw, (width * sinYaw + depth * cosYaw) * sinPitch + 6 * cosPitch];
  // The buttons take some of the top and the bottom.
  const scale = Math.min((camera.width - 40) / extent[0], (camera.height - 96) / extent[1]);
  camera.scale = clamp(scale, MIN_SCALE, MAX_SCALE);
}
