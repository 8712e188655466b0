// Which part of the world is in view. North, which is -z, is up.

const MIN_SCALE = 0.15;
const MAX_SCALE = 96;

/** @param {number} scale */
const allowed = (scale) => Math.min(Math.max(scale, MIN_SCALE), MAX_SCALE);

export const camera = {
  x: 0,
  z: 0,
  /** Pixels to a block. */
  scale: 20,
  /** The height of the feet of those who stand on the floor on show. */
  layer: 1,
  width: 1,
  height: 1,
};

/** @param {number} x */
export const across = (x) => (x - camera.x) * camera.scale + camera.width / 2;
/** @param {number} z */
export const down = (z) => (z - camera.z) * camera.scale + camera.height / 2;

/** @type {(left: number, top: number) => [number, number]} */
export const placeAt = (left, top) => [
  camera.x + (left - camera.width / 2) / camera.scale,
  camera.z + (top - camera.height / 2) / camera.scale,
];

/** The corners of the view, as x and z, with a margin in pixels. @param {number} margin */
export const area = (margin) => [placeAt(-margin, -margin), placeAt(camera.width + margin, camera.height + margin)];

/** Keeps the place under that pixel where it is. @param {number} factor */
export function zoom(factor, left = camera.width / 2, top = camera.height / 2) {
  const [x, z] = placeAt(left, top);
  camera.scale = allowed(camera.scale * factor);
  const [movedX, movedZ] = placeAt(left, top);
  camera.x += x - movedX;
  camera.z += z - movedZ;
}

/** @type {(low: number[], high: number[]) => void} */
export function frame([left, , top], [right, , bottom]) {
  camera.x = (left + right) / 2;
  camera.z = (top + bottom) / 2;
  // The buttons take some of the top and the bottom.
  camera.scale = allowed(Math.min((camera.width - 40) / (right - left), (camera.height - 80) / (bottom - top)));
}
