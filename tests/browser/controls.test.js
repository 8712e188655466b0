// The header, the keys, the search and the legend.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  labelsOn, launch, open, pixelOf, reachesTick, scratchFolder, screenshot, shows, stepSeconds, tickOf, until, untilFitted, worldOf,
} from "./support.js";

const SMALL = { width: 1024, height: 640 };

const browser = await launch();
after(() => browser.close());

const boxesIn = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
const hasFocus = (page, selector) => page.locator(`${selector}:focus`).count();

async function tabTo(page, selector, key = "Tab") {
  for (let presses = 0; !(await hasFocus(page, selector)); presses++) {
    assert.ok(presses < 40, `${key} never reaches ${selector}`);
    await page.keyboard.press(key);
  }
}

for (const viewport of [{ width: 1280, height: 800 }, SMALL]) {
  test(`a drag of the slider stays where it is let go, and nothing in the header moves, ${viewport.width} wide`, async (context) => {
    const { page } = await open(context, browser, "scenarios/village.toml", viewport);
    await stepSeconds(page, 20);
    const [layout, slider] = [await boxesIn(page, "header > *"), await page.locator("#scrub").boundingBox()];
    assert.ok(layout.length > 1);
    const along = (share) => [slider.x + 8 + (slider.width - 16) * share, slider.y + slider.height / 2];
    for (const share of [0.9, 0.5, 0.75]) {
      await page.mouse.move(...along(1));
      await page.mouse.down();
      await page.mouse.move(...along(0.95), { steps: 3 });
      await shows(page, "#status", "Past");
      await page.mouse.move(...along(share), { steps: 8 });
      await page.mouse.up();
      await until(async () => {
        const tick = await tickOf(page);
        return Math.abs(tick - 401 * share) < 5 && (await page.inputValue("#scrub")) === String(tick);
      });
      assert.deepEqual(await boxesIn(page, "header > *"), layout);

      const { x, y, width, height } = await page.locator("#present").boundingBox();
      await page.mouse.dblclick(x + width - 4, y + height / 2, { delay: 150 });
      await reachesTick(page, 401);
      await shows(page, "#status", "Paused");
    }
  });
}

test("End goes to the present while it plays", async (context) => {
  const { page, url } = await open(context, browser, "scenarios/village.toml");
  await page.selectOption("#speed", "4");
  await page.click("#play");
  await until(async () => (await tickOf(page)) > 20);
  await page.keyboard.press("End");
  const pressedOn = (await worldOf(url)).clock.latest;
  await until(async () => (await tickOf(page)) > pressedOn + 40);
  assert.equal(await page.textContent("#status"), "Live");
});

test("a whole job needs only the keyboard", async (context) => {
  const { page } = await open(context, browser, "scenarios/demo.toml");
  const { keyboard } = page;
  await stepSeconds(page, 2);

  await keyboard.press("/");
  await keyboard.type("nobody");
  await keyboard.press("Enter");
  await shows(page, "#found", "Nothing here has “nobody”");
  assert.ok(await hasFocus(page, "#find"));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("UNT_T");
  await until(async () => (await page.textContent("#found")).match(/^(?!.*alex).*hunt_target/));
  await keyboard.press("ControlOrMeta+a");
  await keyboard.type("TH");
  await until(async () => (await page.locator("[role=option] b").allTextContents()).join() === "north,south");
  await keyboard.press("ArrowDown");
  await screenshot(page, "search");
  await keyboard.press("Enter");
  await shows(page, ".who h2", "south");
  await until(() => hasFocus(page, "#panel"));
  await keyboard.press("n");
  await shows(page, ".who h2", "north");

  await page.locator(".candidate").first().waitFor();
  await tabTo(page, '[data-why="goal:wander"]');
  await keyboard.press("Space");
  await shows(page, ".why", "hunt_target won");
  await tabTo(page, "[data-tab=Mind]", "Shift+Tab");
  await keyboard.press("ArrowRight");
  await shows(page, ".sheet h3", "Blackboard");
  await keyboard.press("ArrowLeft");
  await shows(page, ".sheet h3", "Goals");

  await tabTo(page, "[data-swap]", "Shift+Tab");
  await keyboard.press("Space");
  await until(() => hasFocus(page, "#swap-brain"));
  await keyboard.type("cow");
  await tabTo(page, "#swap-go");
  await keyboard.press("Enter");
  await shows(page, "#brain", "coward");
  // Neither Space nor an arrow has moved time so far.
  assert.deepEqual([await tickOf(page), await page.textContent("#status")], [41, "Paused"]);
  await page.locator("#swap").waitFor({ state: "hidden" });
  await stepSeconds(page, 1);
  await shows(page, "#timeline", "flee");
  await keyboard.press("ArrowLeft");
  await reachesTick(page, 60);
  await keyboard.press("End");
  await reachesTick(page, 61);

  const [left, top] = await pixelOf(page, [0, 1, 0]);
  await keyboard.press("d");
  await keyboard.press("w");
  const [movedLeft, movedTop] = await pixelOf(page, [0, 1, 0]);
  assert.ok(movedLeft < left && movedTop > top);
  await keyboard.press("p");
  await until(async () => (await tickOf(page)) > 61);
});

test("in a herd of 390, over 100 have their names on the map", async (context) => {
  const scenario = join(scratchFolder(context), "herd.toml");
  writeFileSync(scenario, 'ticks = 9\nworld = { size = [64, 4, 48] }\nspawn = [{ name = "s", kind = "sheep", count = 390 }]');
  const { page } = await open(context, browser, scenario);
  await until(async () => (await labelsOn(page)).length > 100);
});

test("in a small window the legend folds away, counts everyone, and keeps its colours", async (context) => {
  const { page } = await open(context, browser, "scenarios/village.toml", SMALL);
  await stepSeconds(page, 10);
  assert.ok((await page.locator("#legend").boundingBox()).height < 40);
  await screenshot(page, "small");
  const read = async () => {
    await page.click("#legend summary");
    return page.locator("#legend .entry").evaluateAll((rows) =>
      rows.map(({ children: [dot, text, size] }) => [dot.style.background, text.textContent, Number(size.textContent)]),
    );
  };
  const rows = await read();
  const total = rows.reduce((sum, [, , size]) => sum + size, 0);
  assert.ok(rows.length > 1);
  assert.equal(new Set(rows.map(([colour]) => colour)).size, rows.length);
  assert.equal(total, parseInt(await page.textContent("#legend summary")));
  await page.reload();
  await untilFitted(page);
  await shows(page, "#legend summary", new RegExp(`^${total} in view`));
  assert.deepEqual(await read(), rows);
});
