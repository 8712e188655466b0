// Runs from players, and otherwise wanders. It gives the same events as the Rust coward.

import { defineBrain, provided, selector, when } from "../sdk/mobwright.js";
export * from "../sdk/component.js";

/** @import { Mob, Plan } from "../sdk/mobwright.js" */

const TOO_CLOSE = 16;

/** @type {(mob: Mob) => Plan} */
function plan(mob) {
  const threat = mob.target;
  return threat
    ? { goal: "flee", score: 50, target: threat.entity, reason: "a player is near" }
    : { goal: "wander", score: 10, urgency: "low", reason: "nothing to fear" };
}

defineBrain({
  name: "coward",
  version: "0.1.0",
  goals: { wander: { passive: true }, flee: {} },
  sensors: [{ type: "target", range: TOO_CLOSE, kind: "players" }],
  planner: plan,
  actions: { idle: {}, wander: { radius: 10 }, flee: { distance: TOO_CLOSE } },
  tree: selector(
    "idle",
    when("wander", "wander"),
    when("flee", provided({ test: "has", key: "@target.id" }, "flee")),
  ),
});
