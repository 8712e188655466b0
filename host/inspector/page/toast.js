// A message that shows over the map for a moment.

import { element, prose, render } from "./dom.js";

let timer = 0;

/** @param {string} text */
export function toast(text, isError = false) {
  const box = element("toast");
  render(box, prose(text));
  box.className = isError ? "error" : "";
  box.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(() => (box.hidden = true), isError ? 6000 : 2500);
}
