// Asks for the state over and over, and hands it to each part of the page.

/** @import { Clock, State } from "./types.js" */
import { ask, onRefresh, order, served, Stopped } from "./api.js";
import { takeCrowd } from "./crowd.js";
import { element } from "./dom.js";
import { bindKeys } from "./keys.js";
import { showLegend } from "./legend.js";
import { keepInView } from "./navigation.js";
import { showPanel } from "./panel.js";
import { showTimeline } from "./timeline.js";
import { showTools } from "./tools.js";
import { showStatus, showTransport } from "./transport.js";
import { showTrouble } from "./trouble.js";
import { areaOnShow, redraw, refreshBlocks } from "./view.js";

/** Milliseconds from one request to the next. */
const PACE = { busy: 50, paused: 250, lost: 1000 };
/** For this long after an order its effects are watched for at the quick pace. */
const AFTERMATH = 500;
const UNTIL_NEXT = "The page starts afresh when an inspector opens on this port.";

let lastOrder = 0;
let isClosed = false;
let wake = () => {};
/** The clock in the last answer. @type {Clock | undefined} */
let clock;

/** @param {Clock} [clock] */
const isRewinding = (clock) => clock?.tick !== clock?.bound_for;

/** @param {string} text */
function showNotice(text) {
  if (element("notice").textContent !== text) element("notice").textContent = text;
  element("notice").hidden = !text;
}

/** @param {boolean} isStopped */
function showStopped(isStopped) {
  for (const part of document.querySelectorAll("[data-needs-server]")) part.toggleAttribute("inert", isStopped);
}

/** Returns how long to wait before asking again. @param {State} state */
function show({ run, notice, closable, world }) {
  served.run ||= run;
  if (run !== served.run) {
    // Nothing that the page holds is true of another run, which may even come with another page.
    location.reload();
    return Infinity;
  }
  showStopped(false);
  showNotice([notice, world?.warning].filter(Boolean).join("\n\n"));
  element("close").hidden = !closable;
  clock = world?.clock;
  if (!world) {
    showStatus("No world yet");
    return PACE.paused;
  }
  showTransport(world);
  showTools(world);
  showTrouble(world);
  showPanel(world);
  showTimeline(world);
  keepInView(world);
  if (takeCrowd(world)) redraw();
  showLegend();
  refreshBlocks(world.ground);
  const isAtRest = world.clock.paused && !world.clock.recalling && !isRewinding(clock) && performance.now() - lastOrder > AFTERMATH;
  return isAtRest ? PACE.paused : PACE.busy;
}

/** @param {Error} error */
function showFailure(error) {
  const isStopped = error instanceof Stopped;
  showStopped(isStopped);
  showNotice(isStopped ? `${error.message} ${UNTIL_NEXT}` : `The page is waiting: ${error.message}.`);
  if (isStopped && isClosed) showStatus("Closed");
  else showStatus(isStopped ? "Stopped" : "No answer", "lost");
  return PACE.lost;
}

/** @returns {Promise<State>} */
async function fetchState() {
  // While the server rewinds, a crowd that has not moved would only take its time, and the browser's.
  if (isRewinding(clock)) {
    const brief = await ask("state", { area: null });
    if (isRewinding(brief.world?.clock) && brief.world.clock.tick === clock?.tick) return brief;
  }
  return ask("state", { area: areaOnShow() });
}

async function poll() {
  for (let pace = 0; pace < Infinity; ) {
    const start = performance.now();
    const woken = new Promise((resume) => (wake = () => resume(null)));
    /** @param {number} delay */
    const after = (delay) => new Promise((resume) => setTimeout(resume, start + delay - performance.now()));
    pace = await fetchState().then(show, showFailure);
    await after(PACE.busy);
    await Promise.race([woken, after(pace)]);
    // A tab that is out of sight gets no frames, and so asks for nothing.
    await new Promise(requestAnimationFrame);
  }
}

onRefresh(() => {
  lastOrder = performance.now();
  wake();
});

element("close").onclick = async () => (isClosed = await order("close"));

bindKeys();
showPanel();
poll();
