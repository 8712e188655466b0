// The list of what has gone wrong in the run. A click goes to that mob and tick.

/** @import { Case, Trouble, World } from "./types.js" */
import { order } from "./api.js";
import { isGrave } from "./colours.js";
import { counted, element, figure, h, onArrows, onClick, prose, render } from "./dom.js";
import { revealChosen } from "./navigation.js";
import { toast } from "./toast.js";

/** The other kinds of trouble are adjectives, and have no plural. */
const NOUNS = ["quarantine", "fault"];

const box = /** @type {HTMLDetailsElement} */ (element("trouble"));
const [summary, list] = /** @type {HTMLCollectionOf<HTMLElement>} */ (box.children);
let hasChosen = false;

/** The attributes of a button that goes there. @param {Case} place */
const leadingTo = ({ mob, tick, seek }) => ({ "data-visit": JSON.stringify({ mob, tick, seek }) });

/** @param {Trouble} trouble */
function problem({ kind, title, message, count, mobs, first, last, cases }) {
  const ticks = first === last ? `On tick ${first}` : `From tick ${first} to ${last}`;
  /** @param {Case} each */
  const link = (each) =>
    h("button.tag", { ...leadingTo(each), title: each.message }, each.mob && `${each.mob} `, h("small", {}, `tick ${each.tick}`));
  return h(
    isGrave(kind) ? "div.problem.grave" : "div.problem",
    { "data-kind": kind },
    h(
      "button.row",
      leadingTo(cases[0]),
      h("span", {}, prose(title)),
      h("small", { title: ticks }, count === 1 ? "once" : counted(count, "time")),
      message && h("span.message", { title: message }, message),
    ),
    h("div.cases", {}, cases.map(link), mobs > cases.length && h("small", {}, `and ${figure(mobs - cases.length)} more`)),
  );
}

/** A tag for each kind of trouble, with how often it came. @param {Trouble[]} groups */
function tally(groups) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { kind, count } of groups) counts.set(kind, (counts.get(kind) ?? 0) + count);
  return [...counts].map(([kind, count]) =>
    h(isGrave(kind) ? "span.tag.grave" : "span.tag.mild", {}, NOUNS.includes(kind) ? counted(count, kind) : `${figure(count)} ${kind}`),
  );
}

/** @param {World} world */
export function showTrouble({ trouble: { groups, more }, chosen }) {
  // The list gives way to a mob, unless it is how that mob was chosen.
  if (hasChosen !== Boolean(chosen)) box.open = !chosen || list.contains(document.activeElement);
  hasChosen = Boolean(chosen);
  box.classList.toggle("none", groups.length === 0);
  box.classList.toggle("beside-mob", hasChosen);
  render(summary, groups.length > 0 ? [h("b", {}, "Trouble"), tally(groups)] : "No trouble so far");
  render(list, groups.map(problem), more > 0 && h("p.dim", {}, `And ${counted(more, "more sort")} of trouble.`));
}

export function focusTrouble() {
  box.open = true;
  (list.querySelector("button") ?? summary).focus();
}

onClick(list, "visit", async (place, button) => {
  const { mob, tick, seek } = JSON.parse(place);
  // Safari does not focus a button that is clicked.
  /** @type {HTMLElement} */ (button).focus();
  if (!(await order("visit", { name: mob, tick: seek }))) return;
  revealChosen();
  if (seek === null) toast(`Tick ${tick} is not in the history.`, true);
});
onArrows(list, ".row", ["ArrowUp", "ArrowDown"]);
