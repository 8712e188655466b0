// What the pointer does on the world: a drag moves the view, and a click uses a tool.

/** @import { World } from "./types.js" */
import { order } from "./api.js";
import { camera } from "./camera.js";
import { control, element, onClick } from "./dom.js";
import { bodyAt } from "./marks.js";
import { panBy, turnBy, zoomBy } from "./navigation.js";
import { canvas } from "./pen.js";
import { toast } from "./toast.js";
import { view } from "./view.js";

/** A press that moves further than this, in pixels, is a drag. */
const SLACK = 4;
const RADIANS_A_PIXEL = 0.008;

let tool = "choose";
/** Whom the Move tool has picked up. @type {?string} */
let mover = null;
/** Why the world cannot be changed. @type {?string} */
let readOnly = null;

/** @param {World} world */
export function showTools({ read_only }) {
  readOnly = read_only;
  showButtons();
}

function showButtons() {
  for (const button of element("tools").querySelectorAll("button")) {
    button.dataset.help ??= button.title;
    button.ariaPressed = String(button.dataset.tool === tool);
    button.disabled = button.dataset.tool !== "choose" && readOnly !== null;
    button.title = button.disabled ? `Not now: ${readOnly}` : button.dataset.help;
  }
  for (const tray of document.querySelectorAll(".tray")) {
    tray.toggleAttribute("hidden", tray.getAttribute("data-for") !== tool);
  }
  element("mover").textContent = mover ? `Click a place for ${mover}` : "Click whom to move";
  canvas.classList.toggle("aiming", tool !== "choose");
}

/** @param {string} name */
export function takeTool(name) {
  if (readOnly && name !== "choose") return toast(`Not now: ${readOnly}`, true);
  tool = name;
  showButtons();
}

/** @type {(left: number, top: number) => void} */
function useTool(left, top) {
  const [body, spot] = [bodyAt(view, left, top), view.spotAt(left, top)];
  if (tool === "choose") {
    order("choose", { slot: body?.slot });
  } else if (tool === "block" && spot) {
    const block = control("block").value;
    const from = (block.trim() === "air" ? spot.filled : spot.free).map(Math.floor);
    order("fill", { from, to: from.with(1, from[1] + (Math.trunc(control("height").valueAsNumber) || 1) - 1), block });
  } else if (body && !body.name) {
    toast("Zoom in, so that there is no doubt who is meant", true);
  } else if (tool === "hurt" && body) {
    order("hurt", { who: body.name, amount: control("amount").valueAsNumber || 0 });
  } else if (tool === "move" && body) {
    mover = body.name ?? null;
    showButtons();
  } else if (tool === "move" && mover && spot) {
    order("move", { who: mover, to: spot.free, walk: control("walk").checked });
  }
}

/** @type {{left: number, top: number, isDrag: boolean} | undefined} */
let press;

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  press = { left: event.offsetX, top: event.offsetY, isDrag: event.button !== 0 };
});

canvas.addEventListener("pointermove", ({ offsetX: left, offsetY: top, shiftKey, buttons }) => {
  if (!press) {
    const body = bodyAt(view, left, top);
    canvas.classList.toggle("pointing", Boolean(body));
    element("pointer").textContent = body?.name ?? view.spotAt(left, top)?.text ?? "";
  } else if (press.isDrag || Math.hypot(left - press.left, top - press.top) > SLACK) {
    if (camera.is3d && buttons === 1 && !shiftKey) {
      turnBy((press.left - left) * RADIANS_A_PIXEL, false);
      turnBy((top - press.top) * RADIANS_A_PIXEL, true);
    } else {
      panBy(press.left - left, press.top - top);
    }
    press = { left, top, isDrag: true };
  }
});

canvas.addEventListener("pointerup", (event) => {
  if (press && !press.isDrag) useTool(event.offsetX, event.offsetY);
  press = undefined;
});
canvas.addEventListener("pointercancel", () => (press = undefined));
canvas.addEventListener("pointerleave", () => (element("pointer").textContent = ""));
canvas.addEventListener("contextmenu", (event) => camera.is3d && event.preventDefault());

canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  zoomBy(Math.exp(-pixels * 0.002), event.offsetX, event.offsetY);
}, { passive: false });

onClick(element("tools"), "tool", takeTool);
showButtons();
