// Runs a Java server for a test, and stops it however the test ends.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** How long anything may take, in milliseconds, on a machine that is busy. */
export const PATIENCE = 120_000;

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

export class Server {
  log = "";
  /** Once this is set, nothing is waited for. */
  failure;
  #child;

  constructor(args, cwd) {
    this.#child = spawn(process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java", args, { cwd });
    process.on("exit", () => this.#child.kill("SIGKILL"));
    this.#child.on("error", (error) => (this.failure = error.message));
    this.#child.on("close", (code) => (this.failure = `the server ended with ${code}`));
    for (const stream of [this.#child.stdout, this.#child.stderr]) stream.on("data", (text) => (this.log += text));
  }

  /** Waits until `check` gives something, and returns that. */
  async until(what, check) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      const found = check();
      if (found) return found;
      if (Date.now() > deadline) this.failure ??= `there was no ${what} in time`;
      assert.ok(!this.failure, `No ${what}: ${this.failure}.\n${this.log}`);
      await sleep(25);
    }
  }

  async stop() {
    if (this.#child.kill("SIGKILL")) await once(this.#child, "exit");
  }
}
