// The header: pause, step, speed and rewind. Nothing in it comes, goes or grows, so that nothing moves under the pointer.

/** @import { Clock, World } from "./types.js" */
import { order } from "./api.js";
import { control, element } from "./dom.js";

const TICKS_A_SECOND = 20;
const scrub = control("scrub");

/** @type {Clock | undefined} */
let clock;
let isScrubbing = false;
/** Only one seek is under way at a time, and the next goes to wherever the handle was last put. */
let isSeeking = false;

/** @type {(text: string, kind?: string) => void} */
export function showStatus(text, kind = "") {
  Object.assign(element("status"), { textContent: text, className: kind });
}

/** The day starts at six in the morning, and an hour is 1,000 ticks. @param {number} time */
function hour(time) {
  const minutes = Math.floor(((time + 6000) % 24000) * 0.06);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** @param {World} world */
export function showTransport(world) {
  clock = world.clock;
  const { tick, bound_for, earliest, latest, end, paused, no_rewind } = clock;
  const isPast = bound_for < latest;
  const isOver = !isPast && end !== null && latest >= end;
  if (tick !== bound_for) showStatus("Rewinding…", "past");
  else if (isPast) showStatus(`Past, −${latest - tick}`, "past");
  else if (isOver) showStatus("The end");
  else showStatus(paused ? "Paused" : "Live", paused ? "" : "live");
  document.body.classList.toggle("past-on-show", isPast);

  element("tick").textContent = String(tick);
  element("hour").textContent = `${hour(world.time_of_day)} · time ${world.time_of_day}`;
  element("play").ariaLabel = paused ? "Play" : "Pause";
  control("present").disabled = !isPast;
  control("branch").disabled = !isPast || world.read_only !== null;
  element("branch").title = (isPast && world.read_only) || "Forget the later ticks, and go on from this one";
  control("step").disabled = isOver;
  control("back").disabled = control("rewind").disabled = earliest === null || bound_for <= earliest;
  if (document.activeElement !== element("speed")) control("speed").value = String(clock.speed);
  scrub.disabled = earliest === null;
  scrub.title = no_rewind ?? `The history has ticks ${earliest} to ${latest}`;
  if (!isScrubbing && !isSeeking) Object.assign(scrub, { min: earliest ?? latest, max: latest, value: bound_for });
}

export function togglePlay() {
  if (!clock) return;
  clock.paused = !clock.paused;
  order(clock.paused ? "pause" : "play");
}

/** @type {(direction: number, isLong: boolean) => void} */
export function step(direction, isLong) {
  order("step", { ticks: direction * (isLong ? TICKS_A_SECOND : 1) });
}

/** @param {number} tick */
export function seek(tick) {
  if (clock) order("seek", { tick: Math.min(Math.max(tick, clock.earliest ?? tick), clock.latest) });
}

/** The server says which tick that is: the last that the page heard of may be the past by now. */
export const toPresent = () => order("present");

/** Kept apart from the handle, which an answer from before the seek can move back. */
let sought = 0;
scrub.oninput = async () => {
  sought = scrub.value === scrub.max ? Infinity : Number(scrub.value);
  if (isSeeking) return;
  isSeeking = true;
  for (let sent; sent !== sought; ) {
    sent = sought;
    await (sent === Infinity ? toPresent() : order("seek", { tick: sent }));
  }
  isSeeking = false;
};
scrub.onpointerdown = () => (isScrubbing = true);
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => (isScrubbing = false));

element("play").onclick = togglePlay;
element("step").onclick = (event) => step(1, event.shiftKey);
element("back").onclick = (event) => step(-1, event.shiftKey);
element("rewind").onclick = () => step(-1, true);
element("present").onclick = toPresent;
element("branch").onclick = () => order("branch");
element("speed").onchange = () => order("speed", { times: Number(control("speed").value) });
