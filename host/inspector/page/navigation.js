// Moving the view: pan, zoom, turn, layer, Follow, and flat or 3D.

/** @import { Life, Point, World } from "./types.js" */
import { ask, refresh } from "./api.js";
import { camera, clamp, frame, pan, project, turn, zoom } from "./camera.js";
import { chosenPlace, meanHeight } from "./crowd.js";
import { element, onClick } from "./dom.js";
import { overlays, showOverlays } from "./overlays.js";
import { toast } from "./toast.js";
import { redraw, switchView } from "./view.js";
import { boxInView, cut, CUTS, isWithin, setCut, WIDEST } from "./volume.js";

/** The server takes a layer as 16 bits. */
const HIGHEST_LAYER = 32_000;
/** In pixels. One that is chosen nearer to the edge than this is brought to the middle. */
const EDGE = 48;
/** How much more room the same ground takes once it is turned, as in the 3D view. */
const TURNED_ROOM = 1.2;

/** @type {World | undefined} */
let world;
let isFitted = false;
/** Whether the chosen one is to be brought into view, once it is reported at the tick that was asked for. */
let isSought = false;
/** Whether the layer was set by hand to another than the chosen one's, so that Follow leaves it alone. */
let isLayerPinned = false;

function showButtons() {
  showOverlays();
  for (const button of element("views").querySelectorAll("button")) {
    button.ariaPressed = String((button.dataset.view === "3d") === camera.is3d);
  }
  for (const button of element("cuts").querySelectorAll("button")) button.ariaPressed = String(button.dataset.cut === cut);
  element("cuts").hidden = !camera.is3d;
  element("layer").textContent = `y ${camera.layer}`;
}

function viewChanged() {
  showButtons();
  redraw();
  refresh();
}

/** The 3D view stays at its height, or goes to that one, as far as the layer is still in sight. @param {number} layer */
function setLayer(layer, height = camera.y) {
  const reach = camera.is3d ? (0.3 * camera.height) / camera.scale : 0;
  camera.layer = clamp(layer, -HIGHEST_LAYER, HIGHEST_LAYER);
  camera.y = clamp(height, camera.layer - reach, camera.layer + reach);
}

/** @param {Point} point */
function isInView(point) {
  const [[left, top], { low, size }] = [project(point), boxInView()];
  const isOnScreen = left > EDGE && left < camera.width - EDGE && top > EDGE && top < camera.height - EDGE;
  return isOnScreen && (!camera.is3d || isWithin(point, low, size));
}

/** @param {Life & {floor?: number}} life */
function bringIntoView({ at, floor = Math.floor(at[1]) }) {
  setLayer(floor);
  if (!isInView(at)) [camera.x, camera.y, camera.z] = at;
  [isSought, isLayerPinned] = [false, false];
  viewChanged();
}

/** @param {World} fresh */
export function keepInView(fresh) {
  isSought ||= fresh.chosen !== (world?.chosen ?? null);
  world = fresh;
  const life = fresh.mob ?? fresh.gone;
  if (!isFitted && fresh.crowd?.total) {
    isFitted = true;
    fit().then(revealChosen);
  } else if (isSought && life && fresh.clock.tick === fresh.clock.bound_for) {
    bringIntoView(life);
  } else if (overlays.follow && fresh.mob && !isLayerPinned && camera.layer !== fresh.mob.floor) {
    setLayer(fresh.mob.floor);
    viewChanged();
  }
}

/** For when the same one is chosen again, perhaps at another tick. */
export function revealChosen() {
  isSought = true;
}

export async function fit() {
  const census = await ask("census").catch(() => null);
  if (!census) return;
  frame(census[0], census[1]);
  setLayer(census[2], census[2] + 2);
  [overlays.follow, isSought] = [false, false];
  keepSceneLarge();
  viewChanged();
}

/** The 3D view has only so many blocks, and further out they would be a speck. */
const leastScale = () => (camera.is3d ? Math.min(camera.width, camera.height) / WIDEST : 0);

function keepSceneLarge() {
  camera.scale = Math.max(camera.scale, leastScale());
}

/** @param {number} by */
export function changeLayer(by) {
  setLayer(camera.layer + by);
  [isLayerPinned, isSought] = [camera.layer !== world?.mob?.floor, false];
  viewChanged();
}

/** By pixels. @type {(right: number, down: number) => void} */
export function panBy(right, down) {
  pan(right, down);
  [overlays.follow, isSought] = [false, false];
  viewChanged();
}

/** @type {(factor: number, left?: number, top?: number) => void} */
export function zoomBy(factor, left, top) {
  zoom(Math.max(factor, leastScale() / camera.scale), left, top);
  viewChanged();
}

/** @type {(angle: number, tilts: boolean) => void} */
export function turnBy(angle, tilts) {
  if (camera.is3d) turn(tilts ? 0 : angle, tilts ? angle : 0);
  viewChanged();
}

/** @param {string} name */
export function toggleOverlay(name) {
  overlays[name] = !overlays[name];
  if (name === "follow") isLayerPinned = false;
  viewChanged();
}

export async function useView(is3d = !camera.is3d) {
  const [was3d, feet] = [camera.is3d, chosenPlace()];
  const wasInView = feet && isInView(feet);
  await switchView(is3d).catch((error) => toast(error.message, true));
  if (camera.is3d === was3d) return;
  zoom(camera.is3d ? 1 / TURNED_ROOM : TURNED_ROOM);
  keepSceneLarge();
  setLayer(camera.layer, meanHeight(camera.layer));
  if (wasInView && !isInView(feet)) [camera.x, , camera.z] = feet;
  viewChanged();
}

/** @param {string} name */
function useCut(name) {
  setCut(name);
  viewChanged();
}

export function nextCut() {
  if (camera.is3d) useCut(CUTS[(CUTS.indexOf(cut) + 1) % CUTS.length]);
}

onClick(element("overlays"), "overlay", toggleOverlay);
onClick(element("views"), "view", (name) => useView(name === "3d"));
onClick(element("cuts"), "cut", useCut);
element("up").onclick = () => changeLayer(1);
element("down").onclick = () => changeLayer(-1);
element("in").onclick = () => zoomBy(1.5);
element("out").onclick = () => zoomBy(1 / 1.5);
element("fit").onclick = fit;
showButtons();
