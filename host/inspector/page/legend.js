// The legend: a row for each colour on the map, and a count of those that find no room.

import { colourOfLook } from "./colours.js";
import { byLook, count, crowd, placeOf } from "./crowd.js";
import { counted, element, figure, h, render } from "./dom.js";
import { view } from "./view.js";

const MOST_ROWS = 8;

const legend = /** @type {HTMLDetailsElement} */ (element("legend"));
const [summary, list] = legend.children;

/** @param {{size: number}[]} groups */
const sizeOf = (groups) => groups.reduce((sum, { size }) => sum + size, 0);

/** The commonest first. */
function groups() {
  /** @type {Map<string, {colour: string, doing: string, kinds: Set<string>, size: number}>} */
  const byColour = new Map();
  crowd.looks.forEach((look, index) => {
    const drawn = byLook[index].filter((body) => view.strengthAt(placeOf(body)) > 0).length;
    if (drawn === 0) return;
    const [colour, doing] = [colourOfLook(look), look.doing ?? (look.has_brain ? "doing nothing" : "")];
    const group = byColour.get(colour) ?? { colour, doing, kinds: new Set(), size: 0 };
    byColour.set(colour, { ...group, kinds: group.kinds.add(look.kind), size: group.size + drawn });
  });
  return [...byColour.values()]
    .map(({ colour, doing, kinds, size }) => ({ colour, size, text: [[...kinds].sort().join(", "), doing].filter(Boolean).join(" · ") }))
    .sort((a, b) => b.size - a.size || a.text.localeCompare(b.text));
}

export function showLegend() {
  const all = groups();
  const drawn = sizeOf(all);
  const rest = all.splice(all.length > MOST_ROWS ? MOST_ROWS - 1 : MOST_ROWS);
  const others = rest.map(({ text, size }) => `${text}: ${size}`).join("\n");
  render(summary, drawn < crowd.total ? `${figure(drawn)} of ${figure(crowd.total)} in view` : `${figure(drawn)} in view`);
  render(
    list,
    all
      .sort((a, b) => a.text.localeCompare(b.text))
      .map(({ colour, text, size }) =>
        h("div.entry", { title: text }, h("i.dot", { $background: colour }), h("span", {}, text), h("small", {}, figure(size))),
      ),
    rest.length > 0 &&
      h(
        "div.entry.dim",
        { title: others },
        h("i.dot", {}),
        h("span", {}, counted(rest.length, "more group")),
        h("small", {}, figure(sizeOf(rest))),
      ),
    count > crowd.details.length && h("div.dim", {}, "Zoom in for names and paths"),
  );
}

// In a small window it would hide much of the world.
const cramped = matchMedia("(width < 1200px), (height < 720px)");
legend.open = !cramped.matches;
cramped.onchange = () => (legend.open = !cramped.matches);
