// The part of the tour that takes several mobs: parameters, powers, signals and groups. `band.c` does the same.

import { committedSteps, fallback, param, provided } from "../sdk/mobwright.js";

const NEST = { x: 6.5, y: 1, z: 4.5 };
const LOOKOUT = { x: 4.5, y: 3, z: 10.5 };

const say = (mob, ...words) => mob.log(words.map((word) => (typeof word === "boolean" ? +word : (word ?? "-"))).join(" "));
const nearest = (mob, kind) => mob.nearby(16, kind)[0];

function showParams(mob) {
  const [bold, fuse, range, den, prey, odds, route] = "bold fuse range den prey odds route".split(" ").map((it) => mob.param(it));
  say(mob, "params", bold, fuse, range, den.z, prey.length, prey.at(-1), odds.length, odds.at(-1) ?? 0, route.length, route.at(-1).x);
}

function showGroup(mob) {
  say(mob, "group", mob.get("@group"), mob.get("@group.size") ?? 0, mob.isLeader, mob.get("order"), mob.isAlive(mob.get("caller")));
}

function showSignals(mob) {
  const chief = mob.get("@group.leader");
  say(mob, "alarm", mob.get("@heard.alarm"), mob.get("caller") === chief, mob.get("scene").x, mob.get("threat"));
  for (const { name, tick, sender, place, about, number } of mob.signals()) {
    say(mob, "heard", name, tick, sender === chief, place.z, about !== undefined, number ?? -1);
  }
  const [rank, goal, target] = ["rank", "active_goal", "target"].map((key) => mob.inspect(chief, key));
  say(mob, "chief", rank, goal, target === nearest(mob, "player"));
}

/** What each role does on each tick. */
const ROLES = {
  chief: {
    1(mob) {
      const player = nearest(mob, "player");
      showParams(mob);
      mob.cue("hush");
      mob.cue("roar", true, { integer: -3 }, 0.5, "grr é", NEST, player);
      mob.signal("alarm", { radius: 8, about: player, number: 2.5 });
      mob.set("order", "charge");
      mob.set("rank", 3);
    },
    2: (mob) => mob.signal("psst", { to: nearest(mob, "guard") }),
    3: (mob) => mob.signal("rally", { to: "group", number: 0 }),
    5(mob) {
      const keys = { rank: 1, order: undefined, caller: mob.id };
      const params = { role: "child", fuse: 9, odds: [1, 0.75], route: [NEST] };
      mob.spawn({ kind: "lamb", at: NEST, brain: "tour", group: "young", keys, params });
    },
    8: (mob) => mob.teleport(mob.standingSpot(LOOKOUT)),
    9(mob) {
      mob.setBlock({ x: 5, y: 1, z: 10 }, "dirt");
      mob.breakBlock({ x: 3, y: 1, z: 10 });
      mob.become("creeper");
    },
    10(mob) {
      mob.blast(mob.param("bold"));
      mob.despawn();
    },
  },
  mate: {
    4(mob) {
      showSignals(mob);
      showGroup(mob);
      mob.leaveGroup();
    },
    6(mob) {
      showGroup(mob);
      mob.joinGroup(mob.startGroup());
    },
    12: showGroup,
  },
  child: {
    7(mob) {
      showParams(mob);
      showGroup(mob);
      say(mob, "child", mob.get("rank"));
    },
  },
};

/** What a mob does while the key of that name is true. */
const ERRANDS = {
  follows: "follow",
  patrols: "patrol",
  paces: "pace",
  leaps: "leap",
  shuns: "keep_distance",
  slams: committedSteps("wind_up", "slam"),
};

export const band = {
  params: {
    role: { default: "", help: "What it does in the band" },
    band: { default: "" },
    bold: { default: true },
    fuse: { type: "integer", default: 4, min: 1 },
    range: { default: 16, min: 0, max: 64 },
    den: { default: NEST },
    prey: { default: ["players"] },
    odds: { type: "numbers", default: [] },
    route: { default: [NEST, LOOKOUT] },
  },
  powers: {
    spawn: { kind: "lamb", brain: "tour" },
    despawn: {},
    become: { kind: "creeper" },
    teleport: {},
    blocks: { block: "dirt" },
    blast: {},
  },
  group: param("band"),
  keys: {
    order: { type: "text", shared: true },
    rank: { type: "integer", persistent: true, public: true },
    caller: "entity",
    scene: "position",
    intruder: "entity",
    threat: "number",
    doorway: "position",
    ...Object.fromEntries(Object.keys(ERRANDS).map((key) => [key, "bool"])),
  },
  signals: {
    alarm: { sender: "caller", place: "scene", about: "intruder", number: "threat", memory: 50, wakes: true },
    psst: {},
    rally: {},
  },
  sensors: [
    { type: "doorway", key: "doorway" },
    { type: "common_sense", leaves_hazards: false },
  ],
  hooks: {
    play: {
      callback: (mob) => ROLES[mob.param("role")]?.[mob.tick]?.(mob),
      // Some are sent ahead, and the rest are asked for.
      reads: [..."role prey odds den fuse".split(" ").map(param), ..."@heard.alarm @group @group.size @group.place @group.leader".split(" ")],
    },
  },
  actions: {
    follow: { start_beyond: 3, spreads: false },
    patrol: { route: param("route"), pause: 0 },
    pace: { type: "patrol", route: [30.5, 36.5].map((x) => ({ x, y: 1, z: 4.5 })) },
    leap: {},
    keep_distance: {},
    wind_up: { type: "wait", duration: param("fuse") },
    slam: { type: "game", verb: "slam", with: { times: { integer: 2 } }, from: { reach: param("range"), rank: "rank" } },
  },
  tree: fallback(...Object.entries(ERRANDS).map(([key, child]) => provided({ test: "is_true", key }, child))),
};
