// Builds the server of docs/minestom.md outside the checkout, against the installed jars, and runs its hunt.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { Server } from "./server.js";

const page = readFileSync(new URL("../../../../docs/minestom.md", import.meta.url), "utf8");
const example = (language) => page.split("```" + language)[1].split("```")[0];

test("the manual's server builds, and its zombie kills the villager", async (context) => {
  const project = mkdtempSync(join(tmpdir(), "mobwright-project-"));
  let server = null;
  context.after(async () => {
    await server?.stop();
    rmSync(project, { recursive: true, force: true });
  });
  mkdirSync(join(project, "src/main/java"), { recursive: true });
  writeFileSync(join(project, "pom.xml"), example("xml").trim());
  assert.match(example("java"), /"127\.0\.0\.1", 25565/);
  writeFileSync(join(project, "src/main/java/Server.java"), example("java").replace("25565", "0"));
  execSync(page.match(/^mvn .*/m)[0], { cwd: project, stdio: "inherit" });

  const classes = ["target/classes", "target/dependency/*"].join(delimiter);
  server = new Server(["--enable-native-access=ALL-UNNAMED", "-cp", classes, "Server"], project);
  await server.until("kill", () => server.log.includes("Died: minecraft:villager"));
  assert.doesNotMatch(server.log, /Exception/);
});
