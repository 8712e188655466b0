// Asks for the state over and over, hands it to each part of the page, and binds the keys.

/** @import { State } from "./api.js" */
import { ask, order, orders } from "./api.js";
import { area } from "./camera.js";
import { element } from "./dom.js";
import { refreshGround } from "./ground.js";
import { showTimeline } from "./history.js";
import { redraw, showWorld } from "./map.js";
import { showPanel } from "./panel.js";
import { changeLayer, fit, showTools, takeTool, zoomBy } from "./tools.js";
import { seek, showStatus, showTransport, step, togglePlay } from "./transport.js";

/** Milliseconds from one request to the next. */
const PACE = { busy: 50, paused: 250, lost: 1000 };
/** For this long after an order its effects are watched for at the quick pace. */
const AFTERMATH = 500;
const MARGIN = 60;

let lastOrder = 0;
let isClosed = false;
let wake = () => {};

/** Returns how long to wait before asking again. @param {State} state */
function show({ notice, closable, world }) {
  const text = [notice, world?.warning].filter(Boolean).join("\n\n");
  if (element("notice").textContent !== text) element("notice").textContent = text;
  element("notice").hidden = !text;
  element("close").hidden = !closable;
  if (!world) {
    showStatus("No world yet");
    return PACE.paused;
  }
  showTransport(world);
  showTools(world);
  showWorld(world);
  showPanel(world);
  showTimeline(world);
  refreshGround(world.ground).then((changed) => changed && redraw());
  const { paused, recalling, tick, bound_for } = world.clock;
  const isAtRest = paused && !recalling && tick === bound_for && performance.now() - lastOrder > AFTERMATH;
  return isAtRest ? PACE.paused : PACE.busy;
}

async function poll() {
  while (!isClosed) {
    const start = performance.now();
    const pace = await ask("state", { area: area(MARGIN) }).then(show, (error) => {
      showStatus(error instanceof TypeError ? "Disconnected" : "The game is not answering", "lost");
      return PACE.lost;
    });
    await new Promise((resume) => setTimeout(resume, start + PACE.busy - performance.now()));
    await new Promise((resume) => {
      wake = () => resume(null);
      setTimeout(resume, start + pace - performance.now());
    });
    // A tab that is out of sight gets no frames, and so asks for nothing.
    await new Promise(requestAnimationFrame);
  }
  showStatus("Closed");
}

orders.addEventListener("done", () => {
  lastOrder = performance.now();
  wake();
});

element("close").onclick = () => order("close").then(() => (isClosed = true));

/** @type {Record<string, (event: KeyboardEvent) => void>} */
const KEYS = {
  " ": togglePlay,
  ArrowRight: (event) => step(1, event.shiftKey),
  ArrowLeft: (event) => step(-1, event.shiftKey),
  End: () => seek(Infinity),
  "[": () => changeLayer(-1),
  "]": () => changeLayer(1),
  "+": () => zoomBy(1.5),
  "-": () => zoomBy(1 / 1.5),
  "/": () => element("find").focus(),
  Escape: () => takeTool("choose"),
  f: fit,
  1: () => takeTool("choose"),
  2: () => takeTool("move"),
  3: () => takeTool("hurt"),
  4: () => takeTool("block"),
};

addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const isTyping = target.closest("input:not([type=range]), select, dialog");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key](event);
});

showPanel();
poll();
