// The dialog that swaps a brain, when things change under it.

import assert from "node:assert/strict";
import { appendFileSync, copyFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { ask, find, launch, open, root, scratchFolder, shows, swap, worldOf } from "./support.js";

const browser = await launch();
after(() => browser.close());

const brainsIn = async (url) =>
  Object.fromEntries((await ask(url, { do: "search", text: "" })).found.map(({ name, brain }) => [name, brain]));

test("Cancel during Compiling… swaps nothing", async (context) => {
  const { page, url } = await open(context, browser, "scenarios/demo.toml");
  await find(page, "north");
  // The request is held, so that Cancel is in time on any machine.
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route("**/internal/swap?*", (route) => hold(route));
  await swap(page, () => page.selectOption("#swap-brain", "coward"));
  const route = await held;
  await shows(page, "#swap-go", "Compiling…");
  await page.click("#swap-cancel");
  await shows(page, "#toast", /cancel/i);
  await route.continue();
  assert.equal((await route.request().response()).status(), 409);
  assert.equal((await worldOf(url)).mob.mind.brain, "zombie");
});

test("every mob that runs zombie means those that run it when Swap is pressed", async (context) => {
  const { page, url } = await open(context, browser, "scenarios/demo.toml");
  await find(page, "north");
  await swap(page, async () => {
    await page.selectOption("#swap-brain", "skeleton");
    await page.check("#swap-all");
    await fetch(`${url}internal/swap?who=north&brain=coward`, { method: "POST", headers: { "X-Mobwright-Inspector": "1" } });
    await shows(page, "#brain", "coward");
  });
  await shows(page, "#toast", "3 mobs took skeleton");
  assert.deepEqual(await brainsIn(url), { alex: null, north: "coward", south: "skeleton", east: "skeleton", field: "skeleton" });
});

test("a file that changed after it was picked is named, and can be picked again", async (context) => {
  const { page } = await open(context, browser, "scenarios/demo.toml");
  const [built, file] = [join(root, "target/brains/coward.wasm"), join(scratchFolder(context), "timid.wasm")];
  copyFileSync(built, file);
  utimesSync(file, 1e9, 1e9);
  await find(page, "north");
  await swap(page, async () => {
    await page.setInputFiles("#swap-file", file);
    // As a browser's own picker does, this notes the file's size and time.
    await page.locator("#swap-file").evaluate((input) => input.files[0].size);
    appendFileSync(file, "more");
  });
  await shows(page, "#swap-error", "timid.wasm has changed");
  copyFileSync(built, file);
  await page.setInputFiles("#swap-file", file);
  await page.click("#swap-go");
  await shows(page, "#toast", "1 mob took");
});
