// The box that finds entities, and its list to pick from.

/** @import { Part } from "./dom.js" */
/** @import { Found } from "./types.js" */
import { ask, order } from "./api.js";
import { control, element, figure, h, onClick, render } from "./dom.js";
import { revealChosen } from "./navigation.js";

/** @typedef {{total: number, found: Found[], error?: string}} Results */

const [box, list] = [control("find"), element("found")];
/** @type {Results} */
let results = { total: 0, found: [] };
/** The index of the one that Enter picks. */
let marked = 0;
/** The latest search. An answer to an earlier one is dropped. @type {Promise<Results> | undefined} */
let latest;

/** @type {(found: Found, index: number) => Part} */
const option = ({ name, kind, brain, doing }, index) =>
  h(
    "div",
    { role: "option", id: `found-${index}`, "data-name": name, "aria-selected": index === marked },
    h("b", {}, name),
    h("small", {}, [kind, brain !== kind && brain, doing].filter(Boolean).join(" · ")),
  );

function showList() {
  const { total, found, error } = results;
  const isOpen = document.activeElement === box;
  render(
    list,
    found.map(option),
    total > found.length && h("p.dim", {}, `And ${figure(total - found.length)} more. Type more to narrow them.`),
    total === 0 && h("p.WARN", { role: "alert" }, error ?? `Nothing here has “${box.value.trim()}” in its name, kind, brain or goal.`),
  );
  [list.hidden, box.ariaExpanded] = [!isOpen, String(isOpen)];
  box.setAttribute("aria-activedescendant", found.length > 0 ? `found-${marked}` : "");
  list.children[marked]?.scrollIntoView({ block: "nearest" });
}

async function search() {
  const mine = (latest = ask("search", { text: box.value }).catch(({ message }) => ({ total: 0, found: [], error: message })));
  marked = 0;
  const answer = await mine;
  if (mine !== latest) return;
  results = answer;
  showList();
}

/** @param {string} name */
async function pick(name) {
  if (!(await order("choose", { name }))) return search();
  revealChosen();
  // From here Space and the arrows move time again, and Tab goes into the mob.
  element("panel").focus();
}

/** Chooses the next mob, or the next of those that the box finds. @param {boolean} back */
export async function chooseNext(back) {
  const text = box.value.trim();
  // A search for one entity has done its job, and must not hold the key to that one.
  const isForMany = results.total > 1 && results.found[0].name.toLowerCase() !== text.toLowerCase();
  await order("choose_next", { back, text: text && isForMany ? text : null });
}

export function focusSearch() {
  box.focus();
  box.select();
}

box.oninput = box.onfocus = search;
box.onblur = () => ([list.hidden, box.ariaExpanded] = [true, "false"]);
box.onkeydown = async (event) => {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") element("panel").focus();
  if (event.isComposing || !(move || event.key === "Enter")) return;
  event.preventDefault();
  // The keys may come before the answer to what was typed.
  await latest;
  const { found } = results;
  if (found.length === 0) return search();
  if (!move) return pick(found[marked].name);
  marked = (marked + move + found.length) % found.length;
  showList();
};
// The box keeps the focus, or the list would close before the click.
list.onmousedown = (event) => event.preventDefault();
onClick(list, "name", pick);
