// What the pointer and the buttons round the map do.

/** @import { World } from "./api.js" */
import { ask, order, orders, toast } from "./api.js";
import { camera, frame, placeAt, zoom } from "./camera.js";
import { control, element, onClick } from "./dom.js";
import { describeGround } from "./ground.js";
import { bodyAt, canvas, overlays, redraw } from "./map.js";

/** A press that moves further than this, in pixels, is a drag. */
const SLACK = 4;

let tool = "choose";
/** Whom the Move tool has picked up. @type {?string} */
let mover = null;
/** @type {World | undefined} */
let world;
/** The number of the world that the view was last fitted to. */
let fitted = 0;
/** The entity to bring into view once it is reported. @type {?string} */
let sought = null;

/** @param {World} fresh */
export function showTools(fresh) {
  if (fresh.chosen !== world?.chosen) sought = fresh.chosen;
  world = fresh;
  if (fitted === 0 && fresh.crowd?.total) fit();
  if (fresh.mob && fresh.mob.name === sought) {
    const [x, y, z] = fresh.mob.at;
    const [[left, top], [right, bottom]] = [placeAt(0, 0), placeAt(camera.width, camera.height)];
    if (x < left || x > right || z < top || z > bottom) [camera.x, camera.z] = [x, z];
    [camera.layer, sought] = [Math.round(y), null];
  } else if (fresh.mob && overlays.follow && Math.abs(fresh.mob.at[1] - camera.layer) > 1.5) {
    camera.layer = Math.round(fresh.mob.at[1]);
  }
  showButtons();
}

function showButtons() {
  for (const button of element("tools").querySelectorAll("button")) {
    button.ariaPressed = String(button.dataset.tool === tool);
    button.disabled = button.dataset.tool !== "choose" && Boolean(world?.read_only);
  }
  for (const button of element("overlays").querySelectorAll("button")) {
    button.ariaPressed = String(overlays[button.dataset.overlay ?? ""]);
  }
  for (const tray of document.querySelectorAll(".tray")) {
    tray.toggleAttribute("hidden", tray.getAttribute("data-for") !== tool);
  }
  element("mover").textContent = mover ? `Click a place for ${mover}` : "Click whom to move";
  element("layer").textContent = `y ${camera.layer}`;
  canvas.classList.toggle("aiming", tool !== "choose");
}

function viewChanged() {
  showButtons();
  redraw();
  orders.dispatchEvent(new Event("done"));
}

export async function fit() {
  fitted = world?.number ?? 0;
  const census = await ask("census").catch(() => null);
  if (!census) return;
  frame(census[0], census[1]);
  [camera.layer, overlays.follow] = [census[2], false];
  viewChanged();
}

/** @param {string} name */
export function takeTool(name) {
  tool = name;
  showButtons();
}

/** @param {number} by */
export function changeLayer(by) {
  camera.layer += by;
  viewChanged();
}

/** @param {number} factor */
export function zoomBy(factor) {
  zoom(factor);
  viewChanged();
}

/** @type {(left: number, top: number) => void} */
function useTool(left, top) {
  const [body, [x, z]] = [bodyAt(left, top), placeAt(left, top)];
  if (tool === "choose") {
    order("choose", { slot: body?.slot });
  } else if (tool === "block") {
    const from = [Math.floor(x), camera.layer, Math.floor(z)];
    const to = from.with(1, camera.layer + (Math.trunc(control("height").valueAsNumber) || 1) - 1);
    order("fill", { from, to, block: control("block").value });
  } else if (body && !body.name) {
    toast("Zoom in, so that there is no doubt who is meant", true);
  } else if (tool === "hurt" && body) {
    order("hurt", { who: body.name, amount: control("amount").valueAsNumber || 0 });
  } else if (tool === "move" && body) {
    mover = body.name ?? null;
    showButtons();
  } else if (tool === "move" && mover) {
    order("move", { who: mover, to: [x, camera.layer, z], walk: control("walk").checked });
  }
}

/** @type {{left: number, top: number, isDrag: boolean} | undefined} */
let press;

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  press = { left: event.offsetX, top: event.offsetY, isDrag: event.button !== 0 };
});

canvas.addEventListener("pointermove", ({ offsetX: left, offsetY: top }) => {
  if (!press) {
    const body = bodyAt(left, top);
    canvas.classList.toggle("pointing", Boolean(body));
    element("pointer").textContent = body?.name ?? describeGround(...placeAt(left, top));
  } else if (press.isDrag || Math.hypot(left - press.left, top - press.top) > SLACK) {
    camera.x -= (left - press.left) / camera.scale;
    camera.z -= (top - press.top) / camera.scale;
    [press, overlays.follow] = [{ left, top, isDrag: true }, false];
    viewChanged();
  }
});

canvas.addEventListener("pointerup", (event) => {
  if (press && !press.isDrag) useTool(event.offsetX, event.offsetY);
  press = undefined;
});
canvas.addEventListener("pointercancel", () => (press = undefined));
canvas.addEventListener("pointerleave", () => (element("pointer").textContent = ""));

canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  zoom(Math.exp(-pixels * 0.002), event.offsetX, event.offsetY);
  viewChanged();
}, { passive: false });

onClick(element("tools"), "tool", takeTool);
onClick(element("overlays"), "overlay", (name) => {
  overlays[name] = !overlays[name];
  viewChanged();
});
element("up").onclick = () => changeLayer(1);
element("down").onclick = () => changeLayer(-1);
element("in").onclick = () => zoomBy(1.5);
element("out").onclick = () => zoomBy(1 / 1.5);
element("fit").onclick = fit;
showButtons();
