// Keeps the page in step with a description of it. Strings only ever become text nodes and attribute values.

/**
 * @typedef {Record<string, string | number | boolean | undefined>} Attributes
 * @typedef {{tag: string, attributes: Attributes, children: (Shape | string)[]}} Shape
 * @typedef {Shape | string | false | null | undefined | Parts} Part
 * @typedef {Part[]} Parts
 */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (element(id));

/**
 * A part that is left out keeps its place as empty text, so that those after it keep their nodes, and the focus.
 * @type {(part: Part) => (Shape | string)[]}
 */
const flatten = (part) => (Array.isArray(part) ? part.flatMap(flatten) : [part || ""]);

/**
 * An element such as `div.row.on`. An attribute that starts with `$` is a style.
 * @type {(selector: string, attributes: Attributes, ...parts: Parts) => Shape}
 */
export function h(selector, attributes, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return { tag, attributes: { class: classes.join(" ") || undefined, ...attributes }, children: flatten(parts) };
}

/** @type {WeakMap<Node, Attributes>} */
const applied = new WeakMap();

/**
 * Changes only what differs, so that clicks, focus, selections and scrolling survive.
 * @param {Element} parent
 * @param {Parts} parts
 */
export function render(parent, ...parts) {
  const wanted = flatten(parts);
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  wanted.forEach((shape, index) => {
    let node = parent.childNodes[index];
    const isText = typeof shape === "string";
    if (node?.nodeName.toLowerCase() !== (isText ? "#text" : shape.tag)) {
      const fresh = isText ? new Text() : document.createElement(shape.tag);
      if (node) node.replaceWith(fresh);
      else parent.append(fresh);
      node = fresh;
    }
    if (!isText) update(/** @type {HTMLElement} */ (node), shape);
    else if (node.nodeValue !== shape) node.nodeValue = shape;
  });
}

/** @type {(node: HTMLElement, shape: Shape) => void} */
function update(node, { attributes, children }) {
  const old = applied.get(node) ?? {};
  for (const name of Object.keys({ ...old, ...attributes })) {
    const value = attributes[name];
    if (value === old[name]) continue;
    if (name.startsWith("$")) node.style.setProperty(name.slice(1), String(value ?? ""));
    else if (value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
  applied.set(node, attributes);
  render(node, children);
}

/**
 * Calls back with the value of `data-NAME` when an element that has it is clicked.
 * @type {(root: Element, name: string, handle: (value: string, target: Element, event: MouseEvent) => void) => void}
 */
export function onClick(root, name, handle) {
  root.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest(`[data-${name}]`);
    if (target) handle(target.getAttribute(`data-${name}`) ?? "", target, /** @type {MouseEvent} */ (event));
  });
}

/**
 * Lets a pair of arrow keys move the focus among the elements that match, and calls back with the one that gets it.
 * @type {(root: HTMLElement, selector: string, keys: [string, string], handle?: (target: HTMLElement) => void) => void}
 */
export function onArrows(root, selector, [back, on], handle) {
  root.addEventListener("keydown", (event) => {
    const all = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
    const index = all.findIndex((each) => each === event.target);
    if (index < 0 || ![back, on].includes(event.key)) return;
    event.preventDefault();
    const next = all[(index + (event.key === on ? 1 : all.length - 1)) % all.length];
    next.focus();
    handle?.(next);
  });
}

/** The host's sentences have names between backticks. @param {string} text */
export const prose = (text) => text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));

/** The same for a tooltip. @param {string} text */
export const plain = (text) => text.replaceAll("`", "");

const FIGURES = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} value */
export const figure = (value) => FIGURES.format(value);

/** @param {number[]} point */
export const place = (point) => point.map((part) => String(Math.round(part * 10) / 10)).join(", ");

/** @param {number} fraction */
export const percent = (fraction) => `${(Math.min(Math.max(fraction, 0), 1) * 100).toFixed(2)}%`;

/** @type {(title: string, aside: string, ...parts: Parts) => Shape} */
export const section = (title, aside, ...parts) =>
  h("section", {}, h("h3", {}, title, h("small", {}, aside)), parts);

/** @type {(rows: Parts[], ifEmpty: string) => Shape} */
export const table = (rows, ifEmpty) =>
  rows.length === 0
    ? h("p.dim", {}, ifEmpty)
    : h("table", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell)))));
