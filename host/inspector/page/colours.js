// The colours of goals and of blocks.

/** @import { Look, Swatch } from "./types.js" */
import { served } from "./api.js";

export const INK = { deep: "#0c0f14", good: "#5fd3a2", bad: "#ff7d7d", warn: "#f3c062", dim: "#97a3b6", bright: "#f4f7fb" };

/** The first are the easiest to tell apart, and are used up first. */
const PALETTES = [
  ["#6cb6ff", "#ff8a6b", "#f3d562", "#c99bff", "#7ed67a", "#ff8fc7", "#4fe0dc"],
  ["#7f86f5", "#d98f2b", "#c9f0a0", "#d95fd0", "#2fa890", "#ffcdb8", "#a3a838", "#b8e2ff", "#e0607e"],
];
const STORE = "colours";

/** The colours given out in this run, by any load of the page. @type {Map<string, string> | undefined} */
let given;

/** @returns {[string, string][]} */
function recall() {
  try {
    const { run, colours } = JSON.parse(localStorage.getItem(STORE) ?? "{}");
    return run === served.run ? colours : [];
  } catch {
    return [];
  }
}

/** A name picks its own colour, so that it is the same in other runs, unless another name has it. */
function unused(/** @type {string} */ name, /** @type {Set<string>} */ taken) {
  const hash = [...name].reduce((sum, letter) => (sum * 33 + letter.charCodeAt(0)) % 65521, 0);
  const choices = PALETTES.flatMap((palette) => palette.map((_, offset) => palette[(hash + offset) % palette.length]));
  // Steps of the golden angle never come back to a hue.
  const hue = ((taken.size * 137.508) % 360).toFixed(1);
  return choices.find((colour) => !taken.has(colour)) ?? `hsl(${hue}, 55%, ${55 + (taken.size % 3) * 12}%)`;
}

/** One colour for a goal, an activity or an action, on the map and on the timeline. @param {string} name */
export function colourOf(name) {
  given ??= new Map(recall());
  const known = given.get(name);
  if (known) return known;
  const colour = unused(name, new Set(given.values()));
  given.set(name, colour);
  try {
    localStorage.setItem(STORE, JSON.stringify({ run: served.run, colours: [...given] }));
  } catch {
    // With no storage, only names that wanted the same colour can differ in the next load.
  }
  return colour;
}

/** @param {Look} look */
export const colourOfLook = ({ has_brain, doing }) => (doing ? colourOf(doing) : has_brain ? INK.dim : INK.bright);

/** Trouble that stops a brain is red, and the rest is amber. @param {string} kind */
export const isGrave = (kind) => ["fault", "quarantine", "refused"].includes(kind);

/** @type {[RegExp, number[]][]} */
const TINTS = [
  [/_door|gate|trapdoor/, [226, 170, 88]],
  [/_bed\b/, [214, 92, 108]],
  [/torch|lantern|bell|glow|gold/, [250, 214, 96]],
  [/glass|(\b|_)ice\b/, [150, 205, 222]],
  [/wheat|hay|carrot|potato|beetroot/, [186, 184, 84]],
  [/leaves|grass|moss|fern|vine|sapling|cactus/, [104, 164, 96]],
  [/chest|barrel|composter|table|lectern|furnace|smoker/, [204, 132, 72]],
  [/planks|log|wood|fence|ladder|oak|spruce|birch/, [164, 130, 92]],
  [/stone_brick/, [134, 146, 166]],
  [/dirt|farmland|mud|path|brick|terracotta/, [140, 104, 78]],
  [/sand/, [208, 194, 146]],
  [/snow|quartz|wool/, [222, 226, 232]],
];

/** A block's name without its properties. @param {Swatch} swatch */
export const nameOf = ({ state }) => state.split("[")[0];

/** Red, green and blue. @param {Swatch} swatch */
export function tintOf(swatch) {
  if (swatch.hazard) return [255, 112, 48];
  if (swatch.water && !swatch.solid) return [64, 132, 228];
  return TINTS.find(([pattern]) => pattern.test(nameOf(swatch)))?.[1] ?? [134, 146, 166];
}
