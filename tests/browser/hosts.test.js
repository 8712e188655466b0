// The page under each thing that serves it, and when that stops or starts again.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  cache, find, game, launch, mobwright, open, pointAt, reachesTick, root, run, scratchFolder, screenshot, serve, shows,
  stepSeconds, swap, tickOf, until, visit, whyNot, worldOf,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const opacityOf = (page, selector) => page.locator(selector).evaluate((it) => Number(globalThis.getComputedStyle(it).opacity));

/** Lets it play past a tick, and returns the tick on which it was paused. */
async function pauseAfter(page, tick) {
  await until(async () => (await tickOf(page)) > tick);
  await page.click("#play");
  await shows(page, "#status", "Paused");
  return tickOf(page);
}

test("a stopped command is named as the cause, and another world on its port is drawn afresh", async (context) => {
  const { page, port, stop } = await open(context, browser, "scenarios/demo.toml");
  await pointAt(page, [13.5, 1, 8.5], "stone at 13, 0, 8");
  await find(page, "north");
  await stop();
  await shows(page, "#notice", "has stopped");
  assert.ok((await opacityOf(page, "#tools")) < 0.5);
  await page.keyboard.press("ArrowRight");
  await shows(page, "#toast", "has stopped");
  await screenshot(page, "stopped");

  await run(context, "tests/browser/loft.toml", port);
  await shows(page, ".welcome", "Choose a mob");
  await reachesTick(page, 1);
  await find(page, "caller");
  await pointAt(page, [13.5, 1, 8.5], "glass at 13, 1, 8");
  assert.ok(await page.locator("#notice").isHidden());
});

test("after Close the page cannot change the next run, until it shows that run", async (context) => {
  const { page, port, url, ended } = await open(context, browser, "tests/browser/watch.toml");
  await page.click("#close");
  await shows(page, "#status", "Closed");
  await ended;

  // The page is kept from learning of the new run, as it is until it next asks.
  await page.route("**/internal", (route) => (route.request().postDataJSON().do === "state" ? route.abort() : route.continue()));
  await run(context, "tests/browser/watch.toml", port);
  await until(async () => (await worldOf(url))?.clock.tick === 1);
  const [answer] = await Promise.all([page.waitForResponse("**/internal"), page.keyboard.press("p")]);
  assert.equal(answer.status(), 412);
  assert.equal((await worldOf(url)).clock.paused, true);

  await page.unroute("**/internal");
  await shows(page, "#status", "Paused");
  await stepSeconds(page, 1);
});

test("a save in dev while the past is shown takes over from that tick", async (context) => {
  const project = join(scratchFolder(context), "ghoul");
  execFileSync(mobwright, ["new", project, "--lang", "lua"]);
  const { url } = await serve(context, mobwright, ["dev", "--port", "0", ...cache], project);
  const page = await visit(context, browser, url);
  await find(page, "pip");
  await pauseAfter(page, 30);
  await page.locator("#scrub").fill("10");
  await reachesTick(page, 10);
  await shows(page, "#status", "Past");
  await shows(page, '[data-why="action:approach"]', "running");

  const file = join(project, "src/ghoul.lua");
  const source = readFileSync(file, "utf8");
  writeFileSync(file, `${source}\nthis is not Lua`);
  await shows(page, "#notice", "ghoul.lua");
  assert.match(await page.textContent("#status"), /Past/);

  writeFileSync(file, source.replaceAll("approach", "creep"));
  await shows(page, "#status", "Paused");
  await page.locator("#notice").waitFor({ state: "hidden" });
  assert.deepEqual([await tickOf(page), await page.getAttribute("#scrub", "max")], [10, "10"]);
  await page.click("#step");
  await shows(page, '[data-why="action:creep"]', "running");
  await shows(page, "#timeline", /approach.*creep/);
});

test("in a game it pauses the game's bodies, shows the past, and changes only the present", async (context) => {
  const { url } = await serve(context, game, [join(root, "target/brains"), "0"]);
  const page = await visit(context, browser, url);
  assert.ok(await page.locator("#close").isHidden());
  await find(page, "runner");
  const tick = await pauseAfter(page, 40);
  const place = () => page.textContent(".who .dim");
  const atPause = await place();
  await stepSeconds(page, 1);
  assert.notEqual(await place(), atPause);
  await page.click("#rewind");
  await reachesTick(page, tick);
  assert.equal(await place(), atPause);

  await find(page, "chaser");
  await whyNot(page, "goal:wander", "hunt_target won");
  for (const change of ["[data-swap]", "#branch", "[data-tool=hurt]"]) assert.ok(await page.locator(change).isDisabled(), change);
  await screenshot(page, "game");

  await page.keyboard.press("End");
  await swap(page, async () => {
    assert.deepEqual(await page.locator("#swap-brain option").allTextContents(), ["coward", "zombie"]);
    assert.ok(await page.locator("#swap-upload").isHidden());
    await page.selectOption("#swap-brain", "coward");
  });
  await page.locator("#swap").waitFor({ state: "hidden" });
  await stepSeconds(page, 1);
  await shows(page, "#timeline", "flee");
});

test("in a replay the tools look disabled, and say why", async (context) => {
  const recording = join(scratchFolder(context), "watch.recording");
  execFileSync(mobwright, ["run", "tests/browser/watch.toml", "--record", recording, ...cache], { cwd: root });
  const { url } = await serve(context, mobwright, ["replay", recording, "--inspect", "--paused", "--port", "0", ...cache]);
  const page = await visit(context, browser, url);
  assert.equal(await opacityOf(page, "[data-tool=choose]"), 1);
  assert.ok((await opacityOf(page, "[data-tool=hurt]")) < 0.5);
  await page.keyboard.press("3");
  await shows(page, "#toast", "not changed");
  assert.equal(await page.getAttribute("[data-tool=choose]", "aria-pressed"), "true");
  await screenshot(page, "replay");
});
