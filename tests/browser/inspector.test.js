// The panel and the tools, in a real browser. These tests and those beside them leave screenshots in target/browser.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { clickAt, find, launch, open, pointAt, reachesTick, root, screenshot, shows, stepSeconds, swap, whyNot } from "./support.js";

const MARKUP = `<img src=x onerror="document.title='pwned'"><b id="pwned">bold</b> &amp;`;

const browser = await launch();
after(() => browser.close());

test("a modder picks a mob, asks why not, steps, rewinds and swaps", async (context) => {
  const { page } = await open(context, browser, "scenarios/demo.toml");
  await clickAt(page, [12.5, 1, 5.5], "north");
  await shows(page, ".who h2", "north");

  await page.click("#step");
  await reachesTick(page, 2);
  await shows(page, "#reason", "prey in range");
  await stepSeconds(page, 6);
  await page.click("#rewind");
  await reachesTick(page, 102);
  await shows(page, "#status", "Past");
  await whyNot(page, "goal:wander", /It scored 10 on tick \d+, and hunt_target won with 50/);
  await shows(page, ".branch.failed", "when the goal is wander");
  await page.click("#present");
  await reachesTick(page, 122);
  await shows(page, "#status", "Paused");
  await page.click("[data-view='3d']");
  await page.click("[data-cut=none]");
  for (const key of ["q", "q", "q", "Shift+E", "f"]) await page.keyboard.press(key);
  await pointAt(page, [33.5, 4, 16.5], "oak_planks at 33, 3, 16");
  await page.click("h1");
  await screenshot(page, "inspector");
  await page.click("[data-view=flat]");
  await whyNot(page, "action:eat", /The condition .*eat_to_heal.* failed: the goal is hunt_target/);

  await page.locator("#scrub").fill("60");
  await reachesTick(page, 60);
  await swap(page, async () => {
    await page.selectOption("#swap-brain", "coward");
    await page.check("#swap-all");
  });
  await shows(page, "#brain", "coward");
  await stepSeconds(page, 1);
  await shows(page, "#legend", "zombie · flee");
  assert.doesNotMatch(await page.textContent("#legend"), /hunt_target/);
  await shows(page, "#timeline", "flee");
  await screenshot(page, "swapped");
});

test("markup from a brain is shown as text, and a file that is no brain is refused", async (context) => {
  const { page } = await open(context, browser, "scenarios/demo.toml");
  await find(page, "south");
  const junk = { name: "junk.wasm", mimeType: "application/wasm", buffer: Buffer.from("junk") };
  await swap(page, () => page.setInputFiles("#swap-file", junk));
  await shows(page, "#swap-error", "junk.wasm");
  await page.setInputFiles("#swap-file", join(root, "target/brains/heckler.wasm"));
  await page.click("#swap-go");
  await shows(page, "#brain", "heckler");
  await page.click("#step");
  await shows(page, "#reason", "bold");
  assert.equal(await page.textContent("#reason"), MARKUP);
  await whyNot(page, "action:<u>action</u>", "running since tick 1");
  await shows(page, "#group", "<u>group</u>");
  await screenshot(page, "markup");
  for (const tab of ["Memory", "Parameters", "Events", "Log", "Mind"]) {
    await page.click(`[data-tab=${tab}]`);
    await shows(page, ".sheet", MARKUP);
    assert.equal(await page.locator("#pwned, main img, u").count(), 0, tab);
  }
  assert.equal(await page.title(), "Mobwright inspector");
});

test("the tools hurt a mob, move a player and place a block", async (context) => {
  const { page } = await open(context, browser, "scenarios/demo.toml");
  await find(page, "field");
  await page.click("[data-tool=hurt]");
  await clickAt(page, [36.5, 1, 8.5], "field");
  await shows(page, "#health", "16 / 20");
  await page.click("[data-tool=move]");
  await clickAt(page, [22.5, 1, 11.5], "alex");
  await clickAt(page, [30.5, 1, 11.5], "stone at 30, 0, 11");
  await find(page, "alex");
  await shows(page, ".who", /player at 30\.\d, 1\.0, 11\.\d/);
  await page.click("[data-tool=block]");
  await page.fill("#block", "glass");
  await clickAt(page, [20.5, 1, 21.5], "stone at 20, 0, 21");
  await page.click("#up");
  await page.click("[data-tool=choose]");
  await clickAt(page, [20.5, 1, 21.5], "glass at 20, 2, 21");
});

test("goal lists and activities answer too", async (context) => {
  const { page } = await open(context, browser, "scenarios/village.toml");
  await stepSeconds(page, 5);
  await find(page, "adult-1");
  await whyNot(page, "activity:rest", "At time 100 the schedule calls for idle.");
  await whyNot(page, "action:sleep", "go_to_bed can delegate to it, but is not running. It is a task of rest");
  await screenshot(page, "villager");
  await find(page, "guard-0");
  await whyNot(page, "action:eat", "It needs meal to be set");
  await screenshot(page, "playermob");
  await page.click("[data-tab=Fuel]");
  await shows(page, ".sheet td", "with 4 more");
  await screenshot(page, "fuel");
});

test("the panel shows a mob's group, parameters, powers and signals", async (context) => {
  const { page } = await open(context, browser, "tests/browser/watch.toml");
  await stepSeconds(page, 2);
  await find(page, "beta");
  await shows(page, "#group", "Group wild of 2: place 1, led by alpha");
  await whyNot(page, "power:teleport", "Using it does nothing: the game has not granted it to wolf.");
  await screenshot(page, "wolf");
  await page.click("[data-tab=Parameters]");
  await shows(page, ".sheet tr", /chase_speed = 0.6.*its own/);
  await shows(page, ".sheet tr", /range = 24How far it notices a target.*its brain's/);
  await screenshot(page, "wolf-parameters");
  await page.click("[data-tab=Memory]");
  await shows(page, ".sheet tr", /quarry shared.*ewe/);
  await find(page, "sentry");
  await shows(page, ".sheet tr", "from the game at 30.5, 1, 8.5");
  await screenshot(page, "guard");
  await page.click("[data-tab=Events]");
  await shows(page, ".sheet tr", "The game sent the signal noise from 30.5, 1, 8.5");
});

test("what a mob does with its powers reads as sentences, and its offspring knows its descent", async (context) => {
  const { page } = await open(context, browser, "tests/browser/troll.toml");
  await stepSeconds(page, 2);
  await find(page, "elder");
  await page.click("[data-tab=Events]");
  for (const sentence of [
    "It gave the cue roar with 20, “loud”, (8.5, 1, 8.5), elder, true.",
    "It set dirt at 8, 0, 8.",
    "It teleported to 8.5, 1, 18.5.",
    "It took the kind skeleton.",
    "It was denied the power blast.",
  ]) {
    await shows(page, ".sheet tr", sentence);
  }
  await screenshot(page, "events");
  const birth = await page.locator(".sheet td", { hasText: "It spawned" }).textContent();
  await find(page, birth.match(/spawned (\S+),/)[1]);
  await shows(page, "#descent", "Offspring of elder, in the line of the brain troll");
  await swap(page, () => page.selectOption("#swap-brain", "creeper"));
  await page.click("[data-tab=Mind]");
  await whyNot(page, "power:blast", "its parent lacked it");
  await shows(page, '[data-why="power:blocks"]', "granted");
});

test("another page can neither read, drive nor frame it", async (context) => {
  const { page, url } = await open(context, browser, "scenarios/demo.toml");
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end("<body>"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const other = await browser.newPage();
  context.after(() => other.close().then(() => server.close()));
  await other.goto(`http://127.0.0.1:${server.address().port}/`);
  const outcomes = await other.evaluate(async (url) => {
    const order = { method: "POST", body: JSON.stringify({ do: "hurt", who: "north", amount: 1 }) };
    const tries = [{ headers: { "X-Mobwright-Inspector": "1" } }, { mode: "no-cors" }, {}];
    const frame = Object.assign(globalThis.document.createElement("iframe"), { src: url });
    await new Promise((loaded) => globalThis.document.body.appendChild(Object.assign(frame, { onload: loaded })));
    return Promise.all(tries.map((how) => fetch(`${url}internal`, { ...order, ...how }).then((it) => it.ok, () => false)));
  }, url);
  assert.deepEqual(outcomes, [false, false, false]);
  assert.notEqual(other.frames()[1].url(), url);
  await find(page, "north");
  assert.equal(await page.textContent("#health"), "20 / 20");
});
