// Draws the flat view or the 3D one, whichever is on.

/** @import { Point } from "./types.js" */
import { Stopped } from "./api.js";
import { camera } from "./camera.js";
import { chosenPlace, glide } from "./crowd.js";
import { element } from "./dom.js";
import { map } from "./map.js";
import { overlays } from "./overlays.js";
import { canvas, startFrame } from "./pen.js";

/**
 * @typedef {{free: Point, filled: Point, text: string}} Spot Where a block would go, where one is, and what is there.
 * @typedef {object} View
 * @property {() => void} draw
 * @property {(revision: string) => Promise<boolean>} refresh Fetches the blocks if need be, and says whether it did.
 * @property {() => number[][]} area The corners of the ground that it shows, as x and z.
 * @property {(feet: Point) => number} strengthAt How strongly it draws one who stands there, from 0 to 1.
 * @property {(left: number, top: number) => Spot | undefined} spotAt
 */

export let view = map;
let isDue = false;

function draw() {
  isDue = false;
  const isGliding = glide();
  const followed = overlays.follow && chosenPlace();
  if (followed) [camera.x, camera.y, camera.z] = followed;
  startFrame();
  view.draw();
  if (isGliding) redraw();
}

export function redraw() {
  if (!isDue) requestAnimationFrame(draw);
  isDue = true;
}

export const areaOnShow = () => view.area();

/** @param {string} revision */
export const refreshBlocks = (revision) => view.refresh(revision).then((hasChanged) => hasChanged && redraw());

/** The 3D view and its library are loaded on first use. Throws if they cannot be. @param {boolean} is3d */
export async function switchView(is3d) {
  const loaded = is3d && (await import("./scene.js").catch(() => Promise.reject(new Stopped())));
  view = loaded ? loaded.openScene(redraw) : map;
  camera.is3d = is3d;
  element("scene").hidden = !is3d;
}

new ResizeObserver(() => {
  [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = [camera.width * devicePixelRatio, camera.height * devicePixelRatio];
  draw();
}).observe(canvas);
