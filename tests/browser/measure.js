// Prints how the page and the world keep pace with 10,000 mobs in view. Run it after `make test-page`.

import { find, launch, open, reachesTick, screenshot, shows, tickOf } from "./support.js";

const SECONDS = 10;

const browser = await launch();
const cleanups = [];
const { page } = await open({ after: (cleanup) => cleanups.push(cleanup) }, browser, "tests/browser/crowd.toml");
const tick = () => tickOf(page);

async function timed(what, work) {
  const start = performance.now();
  await work();
  console.log(`${what}: ${Math.round(performance.now() - start)} ms`);
}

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
  await timed("choosing a mob while paused", () => find(page, "z-77").then(() => page.waitForSelector(".candidate")));
  await screenshot(page, "crowd");
  const now = await tick();
  await timed("going back a tick", () => page.keyboard.press("ArrowLeft").then(() => reachesTick(page, now - 1)));
} finally {
  for (const cleanup of cleanups) await cleanup();
  await browser.close();
}
