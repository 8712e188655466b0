// The keys, and the table that tells of them.

import { element, h, render } from "./dom.js";
import { changeLayer, fit, nextCut, panBy, toggleOverlay, turnBy, useView, zoomBy } from "./navigation.js";
import { chooseNext, focusSearch } from "./search.js";
import { takeTool } from "./tools.js";
import { step, togglePlay, toPresent } from "./transport.js";
import { focusTrouble } from "./trouble.js";

/** @typedef {Record<string, (isShifted: boolean) => unknown>} Actions */

/** In pixels, and in radians. */
const [PAN, TURN] = [80, Math.PI / 12];
const TOOLS = ["choose", "move", "hurt", "block"];

/** @type {Record<string, string>} */
const CAPS = { " ": "Space", arrowleft: "←", arrowright: "→", end: "End", escape: "Esc" };

/** What each few keys do, and their actions by the key's name in lower case. @type {[string, Actions][]} */
const KEYS = [
  ["Play or pause", { " ": togglePlay, p: togglePlay }],
  ["A tick back or on; with Shift, 20", { arrowleft: (isLong) => step(-1, isLong), arrowright: (isLong) => step(1, isLong) }],
  ["To the present", { end: toPresent }],
  ["Find", { "/": focusSearch }],
  ["The next mob; with Shift, the one before", { n: chooseNext }],
  ["To the list of trouble", { t: focusTrouble }],
  ["Pan", { w: () => panBy(0, -PAN), a: () => panBy(-PAN, 0), s: () => panBy(0, PAN), d: () => panBy(PAN, 0) }],
  ["Zoom, or fit everyone in", { "+": () => zoomBy(1.5), "-": () => zoomBy(1 / 1.5), f: fit }],
  ["A layer down or up", { "[": () => changeLayer(-1), "]": () => changeLayer(1) }],
  ["Follow the chosen one", { l: () => toggleOverlay("follow") }],
  ["Flat or 3D", { v: () => useView() }],
  ["In 3D, turn; with Shift, tilt", { q: (tilts) => turnBy(-TURN, tilts), e: (tilts) => turnBy(TURN, tilts) }],
  ["In 3D, the next cut", { c: nextCut }],
  ["Choose, Move, Hurt, Block", Object.fromEntries(TOOLS.map((tool, index) => [index + 1, () => takeTool(tool)]))],
  ["These keys", { "?": showHelp }],
];

/** @type {Map<string, Actions[string]>} */
const ACTIONS = new Map([
  ...KEYS.flatMap(([, actions]) => Object.entries(actions)),
  ["=", () => zoomBy(1.5)],
  ["escape", () => takeTool("choose")],
]);

export const keyTable = () =>
  h("dl", {}, KEYS.map(([effect, actions]) => [
    h("dt", {}, Object.keys(actions).map((key) => h("kbd", {}, CAPS[key] ?? key.toUpperCase()))),
    h("dd", {}, effect),
  ]));

function showHelp() {
  const dialog = /** @type {HTMLDialogElement} */ (element("help"));
  render(dialog, h("h2", {}, "Keys"), keyTable());
  dialog.onclick = () => dialog.close();
  dialog.showModal();
}

/** Whether the control that has the focus has its own use for a key. @type {(target: Element, key: string) => boolean} */
function isTaken(target, key) {
  if (target.closest("dialog, select, input:not([type=range], [type=checkbox])")) return true;
  if (key === " ") return target.matches("button, summary, [type=checkbox]");
  return key.startsWith("arrow") && target.matches("[type=range]");
}

export function bindKeys() {
  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const action = ACTIONS.get(key);
    // Many keyboards need AltGr for a bracket, and Windows reports that as Ctrl and Alt.
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
    if (!action || isShortcut || event.defaultPrevented || isTaken(/** @type {Element} */ (event.target), key)) return;
    event.preventDefault();
    action(event.shiftKey);
  });
}
