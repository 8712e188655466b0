// Prints how the page and the world keep pace with 10,000 mobs in view. Run it after `make test-page`.

import { launch, open, screenshot, shows, tickOf, until, worldOf } from "./support.js";

const SECONDS = 10;
const TRIES = 5;

const browser = await launch();
const cleanups = [];
const { page, url } = await open({ after: (cleanup) => cleanups.push(cleanup) }, browser, "tests/browser/crowd.toml");
const tick = () => tickOf(page);

/** The time from pressing a key to the frame that shows what it did, by the page's own clock. */
async function timed(key, selector, text) {
  await page.evaluate(([selector, text]) => {
    const { document, requestAnimationFrame } = globalThis;
    globalThis.taken = new Promise((resolve) => {
      globalThis.addEventListener("keydown", async ({ timeStamp }) => {
        while (!document.querySelector(selector)?.textContent.includes(text)) await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        resolve(Math.round(performance.now() - timeStamp));
      }, { once: true, capture: true });
    });
  }, [selector, text]);
  await page.keyboard.press(key);
  const taken = await page.evaluate(() => globalThis.taken);
  await until(async () => !(await worldOf(url)).clock.recalling);
  return taken;
}

const summary = (times) => `${times.toSorted((a, b) => a - b)[TRIES >> 1]} ms, the median of ${times.join(", ")}`;

try {
  await shows(page, "#legend", "Zoom in");
  await page.click("#play");
  await page.waitForTimeout(3000);
  const first = await tick();
  const gaps = await page.evaluate(async (seconds) => {
    const times = [await new Promise(globalThis.requestAnimationFrame)];
    while (times.at(-1) < times[0] + seconds * 1000) times.push(await new Promise(globalThis.requestAnimationFrame));
    return times.slice(1).map((time, index) => time - times[index]).sort((a, b) => a - b);
  }, SECONDS);
  console.log(`the world: ${((await tick()) - first) / SECONDS} ticks a second`);
  console.log(`the page: ${gaps.length / SECONDS} frames a second`);
  console.log(`99 frames in 100 take at most ${gaps[Math.floor(gaps.length * 0.99)].toFixed(0)} ms`);

  await page.click("#play");
  await shows(page, "#status", "Paused");
  const [choosing, goingBack] = [[], []];
  for (let tries = 0; tries < TRIES; tries++) {
    await page.fill("#find", `z-${7700 + tries}`);
    choosing.push(await timed("Enter", "#panel:has(.candidate) h2", `z-${7700 + tries}`));
  }
  await screenshot(page, "crowd");
  for (let tries = 0; tries < TRIES; tries++) goingBack.push(await timed("ArrowLeft", "#tick", String((await tick()) - 1)));
  console.log(`choosing a mob while paused, on tick ${(await tick()) + TRIES}: ${summary(choosing)}`);
  console.log(`going back a tick: ${summary(goingBack)}`);
} finally {
  for (const cleanup of cleanups) await cleanup();
  await browser.close();
}
