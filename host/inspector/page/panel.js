// The panel beside the map: who is chosen, and a tab for each side of it.

/** @import { Gone, Heard, Life, Mind, Mob, World } from "./types.js" */
/** @import { Part } from "./dom.js" */
import { order } from "./api.js";
import { element, figure, h, onArrows, onClick, percent, place, plain, prose, render, section, table } from "./dom.js";
import { keyTable } from "./keys.js";
import { mindSheet, opened } from "./mind.js";
import { openSwap } from "./swap.js";
import { seek } from "./transport.js";

/** @type {Record<string, string>} */
const WHOSE = { mob: "its own", brain: "its brain's", default: "default" };

const panel = element("panel");
/** @type {World | undefined} */
let world;
let tab = "Mind";

/** @param {string} text */
const aside = (text) => h("small", {}, text);
/** @param {string} text */
const code = (text) => h("code", {}, text);

/** @param {Heard} heard */
function signal({ name, sender, about, at, number, heard, until }) {
  const parts = [`from ${sender ?? "the game"} at ${place(at)}`, about && `about ${about}`, number !== null && figure(number)];
  return [code(name), parts.filter(Boolean).join("; "), aside(`${heard} to ${until}`)];
}

/** @param {Mind} mind */
function parameters({ params }) {
  const rows = params.map(({ name, value, whose, help }) => [
    [code(name), " = ", h(whose === "default" ? "span" : "b", {}, value), h("div.dim", {}, help)],
    aside(WHOSE[whose]),
  ]);
  return section("Parameters", "whose value", table(rows, "Its brain offers none."));
}

/** @param {Mob} mob */
function memory({ mind, carried }) {
  const entries = (mind?.blackboard ?? []).map(({ key, value, written, expires, marks }) => [
    [code(key), marks.map((mark) => [" ", h("span.tag", {}, mark)])],
    value,
    aside(expires === null ? `${written}` : `${written} to ${expires}`),
  ]);
  const waits = [
    ...(mind?.cooldowns ?? []).map(([name, left]) => [code(name), aside(`${left} left`)]),
    ...(mind?.rests ?? []).map(([name, left]) => [[code(name), " rests after a failure"], aside(`${left} left`)]),
  ];
  return [
    mind && section("Blackboard", "tick written", table(entries, "It is empty.")),
    mind?.data_bytes ? h("p.dim", {}, `The brain keeps ${mind.data_bytes} bytes of its own for this mob.`) : null,
    mind && section("Signals", "ticks remembered", table(mind.signals.map(signal), "It remembers none.")),
    mind && section("Cooldowns", "ticks", table(waits, "None is running.")),
    section("Carries", "", table(carried.map(([slot, item]) => [item, aside(slot)]), "Nothing.")),
  ];
}

/** @param {Mind} mind */
function fuel({ fuel: { calls, recent, limit, last_failure: failure } }) {
  const most = Math.max(...recent, 0);
  const mean = recent.reduce((sum, spent) => sum + spent, 0) / Math.max(recent.length, 1);
  const rows = Object.entries(calls).map(([callback, { tick, fuel, mobs, failed }]) => [
    [
      plain(callback),
      failed && [" ", h("span.tag.grave", {}, "failed")],
      h("div.dim", {}, `tick ${tick}, ${mobs === 1 ? "alone" : `with ${mobs - 1} more`}`),
    ],
    aside(figure(Math.round(fuel / mobs))),
  ]);
  return [
    failure && h("p.alert", {}, prose(`On tick ${failure.tick} ${failure.callback} failed, having burnt ${figure(failure.fuel)}.`)),
    section(
      "Fuel a tick",
      `mean ${figure(Math.round(mean))}, most ${figure(most)}`,
      h("div.chart", {}, recent.map((spent) => h("i", { $height: percent(spent / (most || 1)) }))),
    ),
    section("Last call of each callback", "fuel a mob", table(rows, "The brain's code has not been called.")),
    h("p.dim", {}, `Mobs are asked in batches, so each figure is an equal share of one call. The limit is ${figure(limit)} for one mob in one callback.`),
  ];
}

/** @param {Life} life */
function events({ events }) {
  const rows = events.map(({ tick, text }) => [aside(String(tick)), prose(text)]);
  return section("Events", "latest first", table(rows.reverse(), "Nothing has happened to it."));
}

/** @param {Life} life */
function log({ log }) {
  const rows = log.map(({ tick, level, message }) => [aside(String(tick)), h(`span.${level}`, {}, message)]);
  return section("Log", "latest first", table(rows.reverse(), "Its brain has logged nothing."));
}

/** @type {(sheet: (mind: Mind) => Part) => (mob: Mob) => Part} */
const ofMind = (sheet) => (mob) => (mob.mind ? sheet(mob.mind) : h("p.alert", {}, "It has no brain. You can give it one."));

/** @type {Record<string, (mob: Mob) => Part>} */
const TABS = { Mind: ofMind(mindSheet), Memory: memory, Parameters: ofMind(parameters), Events: events, Log: log, Fuel: ofMind(fuel) };
/** What is left of one that is gone. @type {Record<string, (life: Life) => Part>} */
const LAST_TABS = { Events: events, Log: log };

/** @type {(mob: Mob, readOnly: ?string) => Part} */
function heading({ name, kind, at, health, max_health, mind, events }, readOnly) {
  const locked = { disabled: readOnly ? "" : undefined, title: readOnly ?? undefined };
  const target = mind?.target && `${mind.target[0]}${mind.target[2] ? "" : " (out of sight)"}`;
  const parent = events.find(({ event, mob }) => event === "spawn" && mob === name)?.by;
  return h(
    "div.who",
    {},
    h("h2", {}, name),
    h("button", { "data-swap": "", "data-needs-server": "", ...locked }, "Swap brain…"),
    h(
      "div.wide.dim",
      {},
      h("span", {}, `${kind} at ${at.map((part) => part.toFixed(1)).join(", ")}`),
      mind && h("span.tag", { id: "brain", title: "Its brain" }, mind.brain),
      mind?.add_ons.map((name) => h("button.tag", { "data-detach": name, ...locked }, `${name} ✕`)),
    ),
    h(
      "div.wide",
      {},
      h("span.bar", {}, h("i", { $width: percent(health / max_health) })),
      h("small", { id: "health" }, `${figure(health)} / ${figure(max_health)}`),
    ),
    mind?.goals.length ? h("div.wide", {}, plan(mind)) : null,
    mind && h("div.wide.dim", {}, h("span", {}, target ? `Target: ${target}` : "No target")),
    mind?.trouble_text && h("div.wide.WARN", {}, h("span", {}, prose(mind.trouble_text))),
    mind?.group && h("div.wide.dim", { id: "group" }, h("span", {}, membership(mind.group))),
    mind?.founder &&
      h("div.wide.dim", { id: "descent" }, `${parent ? `Offspring of ${parent}` : "An offspring"}, in the line of the brain ${mind.founder}`),
  );
}

/** @param {NonNullable<Mind["group"]>} group */
const membership = ({ name, brain, size, place, leader }) => [
  brain === null ? "The game's group " : "Group ",
  h("code", { title: brain === null ? undefined : `A group of the brain ${brain}` }, name),
  ` of ${size}: ${place === 0 ? "its leader, at place 0" : `place ${place}, led by ${leader}`}`,
];

/** @param {Mind} mind */
const plan = ({ plan }) =>
  plan ? [code(plan.goal), plan.reason && h("q.dim", { id: "reason" }, plan.reason)] : h("span.dim", {}, "No goal");

/** @param {Gone} gone */
const epitaph = ({ name, kind, at, text, seek }) =>
  h(
    "div.who",
    {},
    h("h2", {}, name),
    h("button", { "data-seek": seek ?? undefined, "data-needs-server": "", disabled: seek === null ? "" : undefined }, "To its last tick"),
    h("div.wide.dim", {}, `${kind}, last at ${place(at)}`),
    h("p.wide.alert", { id: "end" }, h("span", {}, prose(text))),
  );

/** @param {?string} chosen */
const welcome = (chosen) =>
  h(
    "div.welcome",
    {},
    h("h2", {}, chosen ? `${chosen} is not here` : "Choose a mob"),
    chosen
      ? "It has not yet come, or left long ago. Go to a tick at which it lives, or choose another."
      : "Click one on the map to see what it thinks, and ask why it does not do something else.",
    keyTable(),
  );

/** Tab stops at the open one alone, and the arrows go to the others. @type {(names: string[], open: string, sheet: Part) => Part} */
function tabbed(names, open, sheet) {
  /** @param {string} name */
  const button = (name) =>
    h("button", { role: "tab", "data-tab": name, "aria-selected": name === open, tabindex: name === open ? 0 : -1 }, name);
  return [h("nav", { role: "tablist" }, names.map(button)), h("div.sheet", { role: "tabpanel", "aria-label": open }, sheet)];
}

/** @param {World} [fresh] */
export function showPanel(fresh = world) {
  world = fresh;
  if (world?.mob) {
    const { mob, clock, read_only } = world;
    // Notes on a mob that was chosen while paused are being made up for.
    const isWaiting = clock.recalling && mob.mind?.thought_on === null && tab === "Mind";
    const sheet = isWaiting ? h("p.dim", {}, "Playing the last ticks again…") : TABS[tab](mob);
    render(panel, heading(mob, read_only), tabbed(Object.keys(TABS), tab, sheet));
  } else if (world?.gone) {
    const open = tab in LAST_TABS ? tab : "Events";
    render(panel, epitaph(world.gone), tabbed(Object.keys(LAST_TABS), open, LAST_TABS[open](world.gone)));
  } else {
    render(panel, welcome(world?.chosen ?? null));
  }
}

onClick(panel, "tab", (name) => {
  tab = name;
  showPanel();
});
onArrows(panel, "[role=tab]", ["ArrowLeft", "ArrowRight"], (button) => button.click());
onArrows(panel, "[data-why]", ["ArrowUp", "ArrowDown"]);
onClick(panel, "why", (key) => {
  if (!opened.delete(key)) opened.add(key);
  showPanel();
});
onClick(panel, "seek", (tick) => seek(Number(tick)));
onClick(panel, "swap", () => world?.mob && openSwap(world.mob));
onClick(panel, "detach", (add_on) => order("detach", { who: world?.chosen, add_on }));
