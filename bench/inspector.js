// Times the inspector of two `mobwright` programs with 10,000 mobs, through the requests that its page sends.
//
//   node bench/inspector.js BASELINE [PROGRAM]
//
// The two take turns, at the same ticks. Each figure runs from an order until the state shows its result.

import { spawn } from "node:child_process";
import console from "node:console";
import { once } from "node:events";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, URL } from "node:url";

const SCENARIO = fileURLToPath(new URL("../tests/browser/crowd.toml", import.meta.url));
/** A prime number of ticks apart, so that they lie at all distances from a save. */
const TICKS = Array.from({ length: 12 }, (_, round) => 210 + 41 * round);
const POLL_MS = 4;

/** @typedef {(verb: string, details?: object) => Promise<any>} Ask */

/** @type {(program: string) => Promise<{ask: Ask, stop: () => void}>} */
async function start(program) {
  const args = ["run", SCENARIO, "--inspect", "--paused", "--port", "0"];
  const command = spawn(program, args, { stdio: ["ignore", "ignore", "pipe"] });
  const stop = () => void command.kill("SIGKILL");
  process.on("exit", stop);
  const [line] = await once(createInterface(command.stderr), "line");
  const url = line.match(/http:\S+/)?.[0];
  if (!url) throw new Error(`${program}: ${line}`);
  /** @type {Ask} */
  const ask = async (verb, details) => {
    const body = JSON.stringify({ do: verb, ...details });
    const headers = { "X-Mobwright-Inspector": "1" };
    const response = await globalThis.fetch(`${url}internal`, { method: "POST", body, headers });
    if (!response.ok) throw new Error(`${program}: ${await response.text()}`);
    return response.json();
  };
  return { ask, stop };
}

/** @type {(ask: Ask, holds: (world: any) => unknown) => Promise<any>} */
async function until(ask, holds) {
  for (;;) {
    const { world } = await ask("state");
    if (world && holds(world)) return world;
    await sleep(POLL_MS);
  }
}

/** Milliseconds by what was done. @type {(ask: Ask, tick: number, name: string) => Promise<Record<string, number>>} */
async function round(ask, tick, name) {
  let started = 0;
  /** @type {Ask} */
  const order = (verb, details) => ((started = performance.now()), ask(verb, details));
  /** @param {(world: any) => unknown} holds */
  const time = (holds) => until(ask, holds).then(() => performance.now() - started);

  const ticks = tick - (await until(ask, ({ clock }) => clock.tick > 0)).clock.tick;
  await order("step", { ticks });
  const played = (await time(({ clock }) => clock.tick === tick)) / ticks;
  await order("choose", { name });
  const answered = await time(({ mob }) => mob?.mind.planning && mob.mind.thought_on === tick - 1);
  const recalled = await time(({ clock }) => !clock.recalling);
  await order("step", { ticks: -1 });
  const back = await time(({ clock, mob }) => clock.tick === tick - 1 && mob.mind.thought_on === tick - 2);
  await ask("choose");
  await ask("seek", { tick });
  return {
    "Going back a tick": back,
    "Choosing a mob, until its answers and candidates show": answered,
    "Choosing a mob, until its fuel chart is full too": recalled,
    "Playing a tick": played,
  };
}

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

const [baseline, program = "target/release/mobwright"] = process.argv.slice(2);
if (!baseline) throw new Error("usage: node bench/inspector.js BASELINE [PROGRAM]");
const sides = [await start(baseline), await start(program)];
/** @type {Record<string, number>[][]} */
const rounds = [[], []];
for (const tick of TICKS) {
  for (const [side, { ask }] of sides.entries()) rounds[side].push(await round(ask, tick, `z-${tick * 7}`));
}
sides.forEach(({ stop }) => stop());

console.log(`| Mean and worst of ${TICKS.length}, ms | Baseline | This | Ratio of the means |\n|---|--:|--:|--:|`);
for (const what of Object.keys(rounds[0][0])) {
  const times = rounds.map((all) => all.map((figures) => figures[what]));
  const cells = times.map((all) => `${mean(all).toFixed(1)}, ${Math.max(...all).toFixed(1)}`);
  console.log(`| ${what} | ${cells.join(" | ")} | ${(mean(times[1]) / mean(times[0])).toFixed(2)} |`);
}
