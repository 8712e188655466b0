// The Mind tab: the plan, the candidates, the tree, the lists, and "why not?" for each goal, action and power.

/** @import { Answer, Branch, Candidate, Mind } from "./types.js" */
/** @import { Part } from "./dom.js" */
import { figure, h, percent, prose, section } from "./dom.js";

/** @type {Record<string, string>} */
const SIGNS = { running: "▶", passed: "✓", failed: "✕", proposed: "◆", withheld: "◇", reached: "•", unreached: "·" };
const LISTS = { targets: "Target list", goals: "Goal list", tasks: "Tasks" };
/** @type {Record<string, string>} */
const WHEN_ON = { action: "running", power: "granted" };

/** The rows whose answers are open, such as `goal:wander`. @type {Set<string>} */
export const opened = new Set();

/** @type {(kind: string, answer: Answer, offers: Candidate[]) => Part} */
function row(kind, { name, on, why, listing }, offers) {
  const scores = offers.filter(({ goal }) => goal === name).map(({ score, penalty }) => score - penalty);
  const key = `${kind}:${name}`;
  return h(
    "div",
    { "data-row": key },
    h(
      on ? "button.row.on" : "button.row",
      { "data-why": key, "aria-expanded": opened.has(key) },
      h("i.dot", {}),
      listing && h("span.number", { title: "A lower number goes first" }, String(listing.number)),
      h("code", {}, name),
      scores.length > 0 && h("span.score", { title: "Its score after penalties" }, figure(Math.max(...scores))),
      listing && [...listing.flags, ...listing.activities].map((tag) => h("span.tag", {}, tag)),
      h("span.ask", {}, on ? (WHEN_ON[kind] ?? "active") : "why not?"),
    ),
    opened.has(key) && h("ul.why", {}, why.map((cause) => h("li", {}, prose(cause)))),
  );
}

/** @type {(title: string, kind: string, answers: Answer[], offers?: Candidate[]) => Part} */
const rows = (title, kind, answers, offers = []) =>
  answers.length > 0 && section(title, "", answers.map((answer) => row(kind, answer, offers)));

/** @type {(candidate: Candidate, top: number) => Part} */
function candidate({ goal, score, penalty, reason, won }, top) {
  const kept = Math.max(score - penalty, 0);
  return h(
    "div.candidate",
    {},
    h("code", {}, goal),
    h(
      "span.bar",
      {},
      h(won ? "i" : "i.lost", { $width: percent(kept / top) }),
      h("i.penalty", { $width: percent((score - kept) / top) }),
    ),
    h("b", {}, penalty > 0 && h("small", {}, `${figure(score)} − ${figure(penalty)} = `), figure(score - penalty)),
    reason && h("q", {}, reason),
  );
}

/** @param {Mind} mind */
function planner({ planning, gate }) {
  if (!gate) return null;
  const top = Math.max(...(planning?.candidates ?? []).map(({ score }) => score), 1e-9);
  const source = gate.row ? ` (row ${gate.row} of the gate)` : "";
  const verdict = `The planner is ${gate.asks ? "asked" : "not asked"} now: ${gate.why}${source}.`;
  return section(
    "Candidates",
    planning ? `asked on tick ${planning.tick}: ${planning.trigger}` : "",
    planning?.candidates.map((each) => candidate(each, top)),
    planning?.candidates.length === 0 && h("p.dim", {}, "The planner offered nothing."),
    !planning && h("p.dim", {}, "The planner has not been asked since this mob was chosen."),
    h("p.dim", {}, prose(verdict)),
  );
}

/** @param {Branch} branch */
const node = ({ depth, label, state, note }) =>
  h(
    `div.branch.${state}`,
    { "$margin-left": `${depth * 14}px`, title: state },
    h("i", {}, SIGNS[state]),
    h("span", {}, prose(label), note && h("small", {}, prose(note))),
  );

/** What keeps its length comes first, so that rows stay put under the pointer. @param {Mind} mind */
export function mindSheet(mind) {
  /** @param {string} [list] */
  const inList = (list) =>
    mind.actions
      .filter(({ listing }) => listing?.list === list)
      .sort((a, b) => (a.listing?.number ?? 0) - (b.listing?.number ?? 0));
  const listed = Object.entries(LISTS).map(([list, title]) => rows(title, "action", inList(list)));
  const thoughtOn = mind.thought_on === null ? "" : `on tick ${mind.thought_on}`;
  return [
    mind.absence && h("p.alert", {}, prose(mind.absence)),
    rows("Goals", "goal", mind.goals, mind.planning?.candidates),
    mind.tree.length > 0 && section("Tree", thoughtOn, mind.tree.map(node)),
    rows("Activities", "activity", mind.activities),
    listed,
    rows(listed.some(Boolean) ? "Other actions" : "Actions", "action", inList()),
    rows("Powers", "power", mind.powers),
    planner(mind),
  ];
}
