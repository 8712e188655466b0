// Compares the standard blocks with minecraft-data. `.ci/blocks` runs it.
// Usage: node minecraft_blocks.mjs PACKAGE_FOLDER DESCRIBE_BLOCKS

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const GAME_VERSION = "26.1";

/** Each gives the boxes that we want in place of the package's, in blocks. One that changes nothing is an error. */
const BOX_EXCEPTIONS = [
  {
    why: "scaffolding is a platform: the package lists the frame that only a body above it meets",
    names: /^scaffolding$/,
    change: () => [],
  },
  {
    why: "the game shifts these at random by position, and we centre them",
    names: /^(bamboo|pointed_dripstone)$/,
    change: (boxes) => boxes.map(([x0, y0, z0, x1, y1, z1]) => {
      const [x, z] = [(x1 - x0) / 2, (z1 - z0) / 2];
      return [0.5 - x, y0, 0.5 - z, 0.5 + x, y1, 0.5 + z];
    }),
  },
  {
    why: "a box is cut off where it enters the piston or the farmland in the next cell",
    names: /^(piston_head|pitcher_crop)$/,
    change: (boxes) => boxes.map((box) => box.map((measure) => Math.min(Math.max(measure, 0), 1))),
  },
  {
    why: "a box's top is rounded down to a sixteenth",
    names: /_chain$|^lily_pad$/,
    change: (boxes) => boxes.map((box) => box.with(4, Math.floor(box[4] * 16) / 16)),
  },
];

/** These stop light, although the game lets it through. */
const SHADE_EXCEPTION = { why: "a house with its doors and trapdoors shut stays dark", names: /door$/, states: 0 };

/** The package has only the default state's light. This gives that of the blocks whose light depends on the state. */
function lightOf(block, state) {
  const { name } = block;
  if (state.lit === "false") return 0;
  if (name.endsWith("candle")) return 3 * state.candles;
  if (name.endsWith("candle_cake")) return 3;
  if (name.endsWith("bulb")) return { exposed: 12, weathered: 8, oxidized: 4 }[name.split("_").at(-3)] ?? 15;
  if (name.endsWith("redstone_ore")) return 9;
  if (/furnace$|^smoker$/.test(name)) return 13;
  if (name.startsWith("cave_vines")) return state.berries === "true" ? 14 : 0;
  switch (name) {
    case "redstone_lamp":
      return 15;
    case "light":
      return Number(state.level);
    case "respawn_anchor":
      return Math.floor((state.charges * 15) / 4);
    case "sea_pickle":
      return state.waterlogged === "true" ? 3 + 3 * state.pickles : 0;
    case "glow_lichen":
      return ["north", "east", "south", "west", "up", "down"].some((side) => state[side] === "true") ? 7 : 0;
    case "vault":
      return state.vault_state === "inactive" ? 6 : 12;
    case "trial_spawner":
      return { inactive: 0, cooldown: 0, waiting_for_players: 4 }[state.trial_spawner_state] ?? 8;
    default:
      return block.emitLight;
  }
}

/** Whether it must stop light. For a part of a cube the game goes by the shape's faces, which the package omits. */
function shadeOf(block, boxes) {
  if (block.filterLight === 15) return true;
  return block.transparent || boxes.length === 0 ? false : undefined;
}

/** In the order of their ids: the last property changes fastest. */
function statesOf(block) {
  const add = (states, { name, values = ["true", "false"] }) =>
    states.flatMap((state) => values.map((value) => ({ ...state, [name]: value })));
  return block.states.reduce(add, [{}]);
}

/** Two lists may cut one solid up differently, so this tests a point in each piece that their faces mark out. */
function fillTheSameSpace(ours, theirs) {
  const [xs, ys, zs] = [0, 1, 2].map((axis) => {
    const cuts = [...new Set([...ours, ...theirs].flatMap((box) => [box[axis], box[axis + 3]]))].sort((a, b) => a - b);
    return cuts.slice(1).map((cut, n) => (cut + cuts[n]) / 2);
  });
  const holds = (boxes, point) => boxes.some((box) => point.every((at, axis) => box[axis] < at && at < box[axis + 3]));
  return xs.every((x) => ys.every((y) => zs.every((z) => holds(ours, [x, y, z]) === holds(theirs, [x, y, z]))));
}

function problemWith(ours, { block, state, boxes, isDefault }) {
  if (ours.error) return ours.error;
  let wanted = boxes;
  for (const exception of BOX_EXCEPTIONS.filter(({ names }) => names.test(block.name))) {
    wanted = exception.change(boxes);
    exception.states = (exception.states ?? 0) + !fillTheSameSpace(wanted, boxes);
  }
  if (!fillTheSameSpace(ours.boxes, wanted)) {
    return `its boxes are ${JSON.stringify(ours.boxes)}, not ${JSON.stringify(wanted)}`;
  }
  const light = isDefault ? block.emitLight : lightOf(block, state);
  if (ours.light !== light) return `its light is ${ours.light}, not ${light}`;
  if (ours.stopsLight === (shadeOf(block, boxes) ?? ours.stopsLight)) return undefined;
  if (!(ours.stopsLight && SHADE_EXCEPTION.names.test(block.name))) {
    return ours.stopsLight ? "it stops light" : "it lets light through";
  }
  SHADE_EXCEPTION.states += 1;
  return undefined;
}

const [folder, describe] = process.argv.slice(2);
const table = (name) => JSON.parse(readFileSync(`${folder}/minecraft-data/data/pc/${GAME_VERSION}/${name}.json`));
const [blocks, collisions] = [table("blocks"), table("blockCollisionShapes")];

const cases = blocks.flatMap((block) =>
  statesOf(block).map((state, n) => {
    const shapes = collisions.blocks[block.name];
    const properties = Object.entries(state).map((pair) => pair.join("="));
    return {
      text: `${block.name}[${properties}]`,
      block,
      state,
      boxes: collisions.shapes[shapes[n] ?? shapes],
      isDefault: block.minStateId + n === block.defaultState,
    };
  }),
);
const input = cases.map(({ text }) => text).join("\n");
const answers = execFileSync(describe, { input, encoding: "utf8", maxBuffer: 1 << 26 }).split("\n");

const wrong = new Map();
cases.forEach((it, n) => {
  const problem = problemWith(JSON.parse(answers[n]), it);
  if (problem && !wrong.has(it.block)) wrong.set(it.block, `${it.text}: ${problem}`);
});
wrong.forEach((line) => console.log(line));
console.log(`Minecraft ${GAME_VERSION}: ${blocks.length - wrong.size} of ${blocks.length} blocks agree, in ${cases.length} states`);
for (const { why, states } of [...BOX_EXCEPTIONS, SHADE_EXCEPTION]) {
  console.log(`  but for ${states ?? 0} states: ${why}`);
  if (!states) process.exitCode = 1;
}
if (wrong.size > 0) process.exitCode = 1;
