// Starts the command and a headless Chromium. MOBWRIGHT and CHROMIUM name other programs than the usual.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or set CHROMIUM to the path of a browser");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Runs a scenario, paused, and opens its page. `complaints` gathers errors, and requests that go elsewhere. */
export async function inspect(browser, scenario) {
  const program = process.env.MOBWRIGHT ?? "target/release/mobwright";
  const args = ["run", scenario, "--inspect", "--paused", "--port", "0", "--cache-dir", "target/browser/cache"];
  const command = spawn(program, args, { cwd: root, stdio: ["ignore", "ignore", "pipe"] });
  const [line] = await once(createInterface(command.stderr), "line");
  const url = line.match(/http:\S+/)?.[0];
  if (!url) throw new Error(line);

  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const complaints = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.text().includes("Policy") && complaints.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || complaints.push(request.url()));
  await page.goto(url);
  return { page, url, complaints, stop: () => page.close().finally(() => command.kill()) };
}

export const reachesTick = (page, tick) => page.locator("#tick").getByText(String(tick), { exact: true }).waitFor();

export const shows = (page, selector, text) => page.locator(selector, { hasText: text }).first().waitFor();

export async function find(page, name) {
  await page.fill("#find", name);
  await page.press("#find", "Enter");
  await shows(page, ".who h2", name);
}
