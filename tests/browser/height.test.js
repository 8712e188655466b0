// Floors in the flat view, Follow, and the 3D view.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  atEnd, clickAt, find, labelsOn, launch, open, pixelsNear, pointAt, reachesTick, screenshot, shows, stepSeconds, until, worldOf,
} from "./support.js";

const GREEN = [95, 211, 162];

const browser = await launch();
after(() => browser.close());

/** The lodger has its path, and is still in the loft. Returns a point of the path up there, and one on the ground. */
async function openLoft(context, browser) {
  const opened = await open(context, browser, "tests/browser/loft.toml");
  await stepSeconds(opened.page, 1);
  await find(opened.page, "lodger");
  await shows(opened.page, "#layer", "y 7");
  const { at, mind } = (await worldOf(opened.url)).mob;
  const halfway = (from, to) => from.map((part, axis) => (part + to[axis]) / 2);
  const [upstairs, downstairs] = [halfway(at, mind.path[0]), halfway(...mind.path.slice(-2))];
  assert.deepEqual([upstairs[1], downstairs[1]], [7, 1]);
  return { ...opened, upstairs, downstairs };
}

test("a path across floors is solid on the one on show, and marked where it changes", async (context) => {
  const { page, upstairs, downstairs } = await openLoft(context, browser);
  const green = (point) => pixelsNear(page, point, 6, GREEN);
  await until(async () => (await green(upstairs)) > 10 && (await green(downstairs)) === 0);
  assert.deepEqual(await labelsOn(page), ["lodger", "caller ▼6", "down to y 1"]);
  await screenshot(page, "loft");

  for (let layer = 7; layer > 1; layer--) await page.keyboard.press("[");
  await until(async () => (await green(downstairs)) > 10 && (await green(upstairs)) === 0);
  assert.deepEqual(await labelsOn(page), ["lodger ▲6", "caller", "down from y 7"]);
  await screenshot(page, "under-the-loft");
});

test("Follow keeps to the mob's floor, until the layer is set by hand", async (context) => {
  const { page, url } = await openLoft(context, browser);
  await page.keyboard.press("l");
  const floors = new Set();
  for (let tick = 21; !floors.has(3); ) {
    assert.ok(tick < 400, "it never came down the stair");
    for (const goal = tick + 3; tick < goal; tick++) await page.keyboard.press("ArrowRight");
    await reachesTick(page, tick);
    const { floor } = (await worldOf(url)).mob;
    assert.equal(await page.textContent("#layer"), `y ${floor}`);
    floors.add(floor);
  }
  assert.deepEqual([...floors], [7, 6, 5, 4, 3]);

  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("]");
  await stepSeconds(page, 2);
  assert.equal(await page.textContent("#layer"), "y 8");
  assert.equal(await page.getAttribute("[data-overlay=follow]", "aria-pressed"), "true");
  await page.keyboard.press("l");
  await page.keyboard.press("l");
  await shows(page, "#layer", "y 1");
});

test("the 3D view cuts the roof away, draws the path at its heights, and takes the tools", async (context) => {
  const { page, upstairs, downstairs } = await openLoft(context, browser);
  await page.click("[data-view='3d']");
  await pointAt(page, [12.5, 7, 2.5], "oak_planks at 12, 6, 2");
  for (const [x, y, z] of [upstairs, downstairs]) {
    await until(async () => (await pixelsNear(page, [x, y + 0.15, z], 5, GREEN)) > 4);
  }
  await screenshot(page, "loft-3d");

  await page.click("[data-cut=none]");
  await pointAt(page, [12.5, 11, 5.7], "bricks at 12, 10, 5");
  await page.click("[data-cut=front]");
  await pointAt(page, [12.5, 11, 1.5], "bricks at 12, 10, 1");
  await pointAt(page, [8.5, 1, 12.5], "");
  await page.click("[data-cut=top]");
  await page.click("[data-tool=block]");
  await page.fill("#block", "gold_block");
  await clickAt(page, [12.5, 7, 2.5], "oak_planks at 12, 6, 2");
  await pointAt(page, [12.5, 8, 2.5], "gold_block at 12, 7, 2");
  await page.click("[data-tool=choose]");
  await clickAt(page, [4.5, 1.9, 10.5], "caller");
  await shows(page, ".who h2", "caller");
});

test("with no WebGL it says so, and the flat view goes on", async (context) => {
  const plain = await launch("--disable-3d-apis");
  atEnd(context, () => plain.close());
  const { page } = await open(context, plain, "tests/browser/loft.toml");
  await page.keyboard.press("v");
  await shows(page, "#toast", "needs WebGL");
  assert.equal(await page.getAttribute("[data-view=flat]", "aria-pressed"), "true");
  await find(page, "caller");
  await pointAt(page, [8.5, 1, 12.5], "stone at 8, 0, 12");
});
