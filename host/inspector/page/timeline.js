// What the chosen entity has done, as lanes under the map.

/** @import { Span, World } from "./types.js" */
/** @import { Part } from "./dom.js" */
import { colourOf } from "./colours.js";
import { element, h, onClick, percent, plain, render } from "./dom.js";
import { seek } from "./transport.js";

const WINDOW = 300;
const MARKED = ["damage", "death", "fault", "feedback", "denied", "swap", "attach", "detach", "swap_refused", "quarantine"];

/** In as few lanes as will hold them. @param {Span[]} spans */
function inLanes(spans) {
  /** @type {Span[][]} */
  const lanes = [[]];
  for (const span of spans) {
    const lane = lanes.find((lane) => (lane.at(-1)?.to ?? 0) <= span.from);
    if (lane) lane.push(span);
    else lanes.push([span]);
  }
  return lanes;
}

/** @param {World} world */
export function showTimeline({ mob, gone, clock }) {
  const life = mob ?? gone;
  if (!life) return render(element("timeline"), h("p.dim", {}, "The chosen mob's goals and actions show here."));
  // The end of one that is gone stays in view.
  const first = Math.max(Math.min(clock.tick, (gone?.tick ?? Infinity) + 20) - WINDOW, 0);
  const { goals, activities, actions } = life.timeline;
  /** @param {number} tick */
  const offset = (tick) => percent((tick - first) / WINDOW);
  /** @param {Span} span */
  const isInWindow = ({ to }) => to > first;
  /** @param {Span} span */
  const bar = ({ name, from, to, ending, text }) => {
    const extent = { $left: offset(from), $width: percent((to - Math.max(from, first)) / WINDOW) };
    const $background = ending === "goal" ? colourOf(name) : undefined;
    return h(`span.span.${ending}`, { ...extent, $background, title: plain(text) }, name);
  };
  /** @type {(label: string, parts: Part, kind?: string) => Part} */
  const lane = (label, parts, kind = "") =>
    h(`div.lane${kind}`, {}, h("small", {}, label), h("div.track", { "data-first": first }, parts));
  const rules = Array.from({ length: WINDOW / 50 }, (_, index) => (Math.ceil(first / 50) + index) * 50);
  const marks = life.events.filter(({ event, tick }) => tick >= first && MARKED.includes(event));
  render(
    element("timeline"),
    lane("tick", [
      rules.map((tick) => h("span.span", { $left: offset(tick) }, String(tick))),
      marks.map(({ event, tick, text, mob }) => {
        const kind = event === "damage" && mob !== life.name ? "hit" : event;
        return h(`i.mark.${kind}`, { $left: offset(tick), title: plain(text) });
      }),
    ], ".ruler"),
    goals.length > 0 && lane("goal", goals.filter(isInWindow).map(bar)),
    activities.length > 0 && lane("activity", activities.filter(isInWindow).map(bar)),
    inLanes(actions.filter(isInWindow)).map((spans, index) => lane(index ? "" : "actions", spans.map(bar))),
  );
}

onClick(element("timeline"), "first", (first, track, event) => {
  const { left, width } = track.getBoundingClientRect();
  // The clock shows the tick that runs next, so this goes to just after the one that was clicked.
  seek(Number(first) + Math.floor(((event.clientX - left) / width) * WINDOW) + 1);
});
