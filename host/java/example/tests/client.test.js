// Starts the example server on 127.0.0.1, and plays on it with a real client. MOBWRIGHT_EXAMPLE is the server's jar.

import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import mineflayer from "mineflayer";
import { PATIENCE, Server } from "./server.js";

const mods = mkdtempSync(join(tmpdir(), "mobwright-mods-"));
const server = new Server(["-jar", process.env.MOBWRIGHT_EXAMPLE, "--port", "0", "--mods", mods]);
const until = (what, check) => server.until(what, check);
const chat = [];
const tracks = new Map();
let bot, home, zombies;

/** Sends a command, and waits for an answer that fits the pattern. */
function command(line, pattern) {
  const read = chat.length;
  bot.chat(line);
  return until(`answer to ${line}`, () => chat.slice(read).join("\n").match(pattern));
}

/** Spawns mobs, and returns the id of each with a `track` of all the places where the client has seen it. */
async function summon(name, count, at) {
  const seen = new Map();
  const notice = ({ id, name: kind, position }) => {
    if (kind === name && position.distanceTo(at) < 2 && !tracks.has(id)) {
      tracks.set(id, [position.clone()]);
      seen.set(id, { id, track: tracks.get(id) });
    }
  };
  bot.on("entitySpawn", notice);
  await command(`/spawn ${name} ${count} ${at.x} ${at.y} ${at.z}`, /Spawned/);
  await until(`sight of ${count} ${name}`, () => seen.size === count);
  bot.off("entitySpawn", notice);
  return [...seen.values()];
}

const distanceOf = (mob) => mob.track.at(-1).distanceTo(bot.entity.position);
const blockAt = (point) => bot.blockAt(point)?.name;

before(async () => {
  const [, port] = await until("server", () => server.log.match(/Join at 127\.0\.0\.1:(\d+)\s/));

  bot = mineflayer.createBot({
    host: "127.0.0.1", port: Number(port), username: "tester", auth: "offline", version: "26.1", checkTimeoutInterval: PATIENCE,
  });
  bot.on("error", (error) => (server.failure = error.stack)).on("end", (why) => (server.failure ??= `the client was dropped: ${why}`));
  bot.on("messagestr", (line) => {
    chat.push(line);
    server.log += `[chat] ${line}\n`;
  });
  bot.on("entityMoved", (entity) => tracks.get(entity.id)?.push(entity.position.clone()));
  bot.once("forcedMove", () => (home = bot.entity.position.clone()));
  await until("spawn", () => home);
  await until("terrain", () => [-16, 16].every((x) => [-16, 0, 24].every((z) => blockAt(home.offset(x, -1, z)))));
});

after(async () => {
  bot?.end();
  await server.stop();
  rmSync(mods, { recursive: true, force: true });
});

test("the village has its people, its animals and its monsters", async () => {
  const names = () => new Set(Object.values(bot.entities).map((entity) => entity.name));
  await until("villagers, sheep and wolves", () => ["villager", "sheep", "wolf"].every((name) => names().has(name)));
  // The village's own monsters might stray into the other tests.
  for (const brain of ["zombie", "skeleton", "creeper"]) await command(`/swap ${brain} coward`, /[1-9] mobs now run/);
});

test("zombies come round a wall and through the wheat, and hurt the player", async () => {
  const wall = home.offset(0, 1, 14);
  assert.equal(blockAt(wall), "stone_bricks");
  let isHurt = false;
  bot.on("health", () => (isHurt ||= bot.health < 20));

  zombies = await summon("zombie", 3, home.offset(0, 0, 18));
  await until("zombies at the player", () => zombies.filter((zombie) => (zombie.hasCome ||= distanceOf(zombie) < 3)).length === 3);
  for (const { track } of zombies) {
    const abreast = track.filter((place) => Math.floor(place.z) === Math.floor(wall.z));
    assert.ok(abreast.length > 0 && abreast.every((place) => Math.abs(place.x - wall.x) > 5), "it went round the wall");
    assert.ok(track.filter((place) => blockAt(place.offset(0, 0.5, 0)) === "wheat").length > 10, "it crossed the wheat");
  }
  await until("damage", () => isHurt);
});

test("they kill the player, and hunt again after the respawn", async () => {
  await once(bot, "death", { signal: AbortSignal.timeout(PATIENCE) });
  let isHurt = false;
  bot.on("health", () => (isHurt ||= bot.health > 0 && bot.health < 20));
  await until("damage", () => isHurt);
});

test("the player hits a zombie", async () => {
  const key = bot.registry.entitiesByName.zombie.metadataKeys.indexOf("health");
  await until("wounded zombie", () => {
    if (zombies.some((zombie) => bot.entities[zombie.id]?.metadata[key] < 20)) return true;
    const near = zombies.find((zombie) => bot.entities[zombie.id] && distanceOf(zombie) < 3);
    if (near && !(near.struckAt > Date.now() - 1000)) {
      near.struckAt = Date.now();
      bot.attack(bot.entities[near.id]);
    }
  });
});

test("a zombie says why, and the inspector opens", async () => {
  await command("/why", /has the brain `\w+`[^]*On: /);
  const [url] = await command("/inspect", /http:\/\/127\.0\.0\.1:\S+/);
  assert.match(await (await fetch(url)).text(), /<html/i);
  await command("/inspect off", /closed/);
});

test("the zombies flee after a swap", async () => {
  await command("/swap zombie coward", /3 mobs now run coward/);
  const starts = zombies.map((zombie) => zombie.track.at(-1));
  const hasFled = (zombie, i) => (zombie.hasFled ||= distanceOf(zombie) > 14 && zombie.track.at(-1).distanceTo(starts[i]) > 3);
  await until("flight", () => zombies.filter(hasFled).length === 3);
});

test("a wrong command gets its usage", async () => {
  await command("/spawn zombie 999", /Usage: \/spawn/);
});

test("a creeper blows a hole", async () => {
  const broken = [];
  bot.on("blockUpdate", (old, block) => old?.name !== "air" && block.name === "air" && broken.push(block.position));
  const [creeper] = await summon("creeper", 1, home.offset(-6, 0, -6));
  await until("blast", () => !bot.entities[creeper.id] && broken.filter((at) => at.distanceTo(creeper.track.at(-1)) < 5).length >= 5);
});

test("a brain that is saved in the folder of mods can be swapped in", async () => {
  await command("/swap coward statue", /no brain "statue"/);
  writeFileSync(join(mods, "statue.lua"), "return {");
  await until("complaint", () => /statue\.lua:1/.test(server.log));
  writeFileSync(join(mods, "statue.lua"), 'return { name = "statue" }');
  await until("reload", () => server.log.includes("Loaded the brain statue"));
  await command("/swap coward statue", /mobs now run statue/);
  assert.doesNotMatch(server.log, /Exception/);
});
