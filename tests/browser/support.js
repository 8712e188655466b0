// Starts programs and a headless Chromium, and drives the page. MOBWRIGHT, GAME and CHROMIUM name other programs than the usual.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** In milliseconds. Only a test that fails waits this long. */
const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const mobwright = resolve(root, process.env.MOBWRIGHT ?? "target/release/mobwright");
export const game = resolve(root, process.env.GAME ?? "target/test/release/examples/inspected_game");
export const cache = ["--cache-dir", join(root, "target/browser/cache")];

export function launch(...flags) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or set CHROMIUM to the path of a browser");
  // SwiftShader draws the 3D view with no GPU.
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--enable-unsafe-swiftshader", ...flags] });
}

const cleanups = new WeakMap();

/** Like `context.after`, but the last comes first, and all run though one fails. */
export function atEnd(context, cleanup) {
  if (!cleanups.has(context)) {
    cleanups.set(context, []);
    context.after(() => cleanups.get(context).reduceRight((before, next) => before.finally(next), Promise.resolve()));
  }
  cleanups.get(context).push(cleanup);
}

/** Starts a program that prints its inspector's address. It ends with the test, if not before. */
export async function serve(context, program, args, cwd = root) {
  const child = spawn(program, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(child, "close");
  const stop = () => (child.kill(), ended);
  atEnd(context, stop);
  let output = "";
  const url = await new Promise((found, fail) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        const address = (output += text).match(/http:\/\/[\d.:]+\//);
        if (address) found(address[0]);
      });
    }
    ended.then(() => fail(new Error(output)), fail);
  });
  return { url, port: new URL(url).port, ended, stop };
}

/** Runs a scenario, paused after its first tick. */
export const run = (context, scenario, port = "0") =>
  serve(context, mobwright, ["run", scenario, "--inspect", "--paused", "--port", port, ...cache]);

/** Waits until the page has fitted its view to the world. */
export const untilFitted = (page) => until(() => page.evaluate(async () => (await import("./camera.js")).camera.x !== 0));

/** Opens the page. The test fails if that throws, breaks its policy, or asks anything of another address. */
export async function visit(context, browser, url, viewport = { width: 1280, height: 800 }) {
  const page = await browser.newPage({ viewport });
  const complaints = [];
  atEnd(context, () => page.close().then(() => assert.deepEqual(complaints, [])));
  page.setDefaultTimeout(PATIENCE);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.text().includes("Policy") && complaints.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || complaints.push(request.url()));
  await page.goto(url);
  await untilFitted(page);
  return page;
}

/** Runs a scenario and opens its page, paused on tick 1. */
export async function open(context, browser, scenario, viewport) {
  const command = await run(context, scenario);
  const page = await visit(context, browser, command.url, viewport);
  await reachesTick(page, 1);
  return { page, ...command };
}

export function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "mobwright-page-"));
  atEnd(context, () => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

/** Asks again and again until the answer is true, and returns it. */
export async function until(check) {
  for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(50)) {
    const answer = await check();
    if (answer) return answer;
  }
  assert.fail(`this never came true: ${check}`);
}

export const screenshot = (page, name) => page.screenshot({ path: join(root, "target/browser", `${name}.png`) });

export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export const tickOf = async (page) => Number(await page.textContent("#tick"));

export const reachesTick = (page, tick) => shows(page, "#tick", new RegExp(`^${tick}$`));

/** Steps on, 20 ticks to a second. */
export async function stepSeconds(page, seconds) {
  const goal = (await tickOf(page)) + 20 * seconds;
  for (let second = 0; second < seconds; second++) await page.keyboard.press("Shift+ArrowRight");
  await reachesTick(page, goal);
}

/** Chooses an entity through the search box. */
export async function find(page, name) {
  await page.fill("#find", name);
  await page.press("#find", "Enter");
  await shows(page, ".who h2", name);
  await page.locator("#found").waitFor({ state: "hidden" });
}

export async function whyNot(page, row, answer) {
  await page.click(`[data-why="${row}"]`);
  await shows(page, `[data-row="${row}"] .why`, answer);
}

/** Opens the dialog that swaps a brain, has `choose` fill it in, and presses Swap. */
export async function swap(page, choose) {
  await page.click("[data-swap]");
  await page.locator("#swap").waitFor();
  await choose();
  await page.click("#swap-go");
}

/** Where a point of the world is in the window. */
export async function pixelOf(page, point) {
  const box = await page.locator("#map").boundingBox();
  const [left, top] = await page.evaluate(async (point) => (await import("./camera.js")).project(point), point);
  return [box.x + left, box.y + top];
}

/** Holds the pointer over a point of the world until the page says that `expected` is there. */
export async function pointAt(page, point, expected) {
  let nudge = 0;
  return until(async () => {
    const [left, top] = await pixelOf(page, point);
    await page.mouse.move(left + (nudge ^= 1), top);
    return (await page.textContent("#pointer")) === expected && [left, top];
  }).catch(async () => assert.fail(`at ${point} is not ${expected}, but ${await page.textContent("#pointer")}`));
}

export const clickAt = async (page, point, expected) => page.mouse.click(...(await pointAt(page, point, expected)));

/** How many pixels within `reach` of a point of the world have about that colour, as the user sees them. */
export async function pixelsNear(page, point, reach, colour) {
  const [left, top] = await pixelOf(page, point);
  const png = await page.screenshot({ clip: { x: left - reach, y: top - reach, width: 2 * reach, height: 2 * reach } });
  return page.evaluate(async ([bytes, colour]) => {
    const image = await globalThis.createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new globalThis.OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return data.filter((_, at) => at % 4 === 0 && colour.every((band, index) => Math.abs(data[at + index] - band) < 28)).length;
  }, [[...png], colour]);
}

/** What the map writes when it is drawn now. */
export const labelsOn = (page) =>
  page.evaluate(async () => {
    const [{ pen }, { redraw }, labels] = [await import("./pen.js"), await import("./view.js"), []];
    const fillText = pen.fillText.bind(pen);
    pen.fillText = (text, ...place) => (labels.push(text), fillText(text, ...place));
    redraw();
    await new Promise(globalThis.requestAnimationFrame);
    delete pen.fillText;
    return labels;
  });

/** Asks the server what the page would, behind the page's back. */
export async function ask(url, order) {
  const response = await fetch(`${url}internal`, {
    method: "POST",
    body: JSON.stringify(order),
    headers: { "X-Mobwright-Inspector": "1" },
  });
  return response.json();
}

export const worldOf = async (url) => (await ask(url, { do: "state", area: null })).world;
