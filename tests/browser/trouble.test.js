// What the page tells of mobs that fault or die.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { ask, find, launch, open, pixelsNear, reachesTick, screenshot, shows, stepSeconds, until, whyNot, worldOf } from "./support.js";

const RED = [255, 125, 125];

const browser = await launch();
after(() => browser.close());

async function placeOf(url, name) {
  const { found } = await ask(url, { do: "search", text: name });
  return found[0].at;
}

test("a fault shows with nobody chosen, and a click goes to its mob and tick", async (context) => {
  const { page, url } = await open(context, browser, "tests/browser/faults.toml");
  await shows(page, "#trouble", "No trouble");
  assert.equal(await pixelsNear(page, await placeOf(url, "spinner"), 24, RED), 0);

  await stepSeconds(page, 4);
  await shows(page, "#trouble summary", /\d+ faults/);
  await shows(page, ".welcome", "Choose a mob");
  const traps = page.locator(".problem", { hasText: "this mob was told to trap" });
  assert.equal(await traps.count(), 1);
  assert.match(await traps.locator(".cases").textContent(), /(?=.*tripper)(?=.*stumbler)/);
  assert.doesNotMatch(await page.textContent("#trouble"), /healthy/);
  await until(async () => (await pixelsNear(page, await placeOf(url, "spinner"), 24, RED)) > 20);
  await screenshot(page, "trouble");

  const link = page.locator(".cases button", { hasText: "spinner" });
  const tick = Number((await link.textContent()).match(/tick (\d+)/)[1]);
  await page.locator(".problem", { has: link }).locator(".row").click();
  await reachesTick(page, tick + 1);
  await shows(page, ".who h2", "spinner");
  await whyNot(page, "goal:wander", /held/i);
  assert.equal(await page.locator('[data-why^="goal:"].on').count(), 0);
  await screenshot(page, "held");

  await page.click("[data-tab=Fuel]");
  await shows(page, ".sheet td", "failed");
  const { limit } = (await worldOf(url)).mob.mind.fuel;
  const most = (await page.textContent(".sheet h3")).match(/most ([\d,]+)/)[1];
  assert.ok(Number(most.replaceAll(",", "")) >= limit * 0.9, `${most} of ${limit}`);
  await screenshot(page, "failed-fuel");
});

test("an entity that dies keeps its history, and names its killer", async (context) => {
  const { page } = await open(context, browser, "tests/browser/faults.toml");
  await find(page, "victim");
  await stepSeconds(page, 5);
  await shows(page, "#end", /killed by healthy.*tick \d+/);
  await shows(page, ".sheet tr", "healthy");
  await screenshot(page, "death");
  const tick = Number((await page.textContent("#end")).match(/tick (\d+)/)[1]);
  await page.click("[data-seek]");
  await reachesTick(page, tick);
  await page.locator("#health").waitFor();
});
