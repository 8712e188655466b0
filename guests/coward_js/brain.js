// Runs from players, and otherwise wanders. It gives the same events as the Rust coward.

import { defineBrain, param, provided, selector, when } from "../sdk/mobwright.js";
export * from "../sdk/component.js";

/** @import { Mob, Plan } from "../sdk/mobwright.js" */

/** @type {(mob: Mob) => Plan} */
function plan(mob) {
  const threat = mob.target;
  return threat
    ? { goal: "flee", score: 50, target: threat.entity, reason: "a player is near" }
    : { goal: "wander", score: 10, urgency: "low", reason: "nothing to fear" };
}

defineBrain({
  name: "coward",
  version: "0.2.0",
  goals: { wander: { passive: true }, flee: {} },
  params: {
    range: { default: 16, min: 1, max: 64, help: "How far it keeps from players" },
    flee_speed: { default: 1.2, min: 0.01, max: 3, help: "Its speed when it runs away" },
    wander_speed: { default: 1, min: 0.01, max: 3, help: "Its speed on a stroll" },
    wander_radius: { default: 10, min: 1, max: 64, help: "How far it strolls at a time" },
  },
  sensors: [{ type: "target", range: param("range"), kind: "players" }],
  planner: plan,
  actions: {
    idle: {},
    wander: { speed: param("wander_speed"), radius: param("wander_radius") },
    flee: { distance: param("range"), speed: param("flee_speed") },
  },
  tree: selector(
    "idle",
    when("wander", "wander"),
    when("flee", provided({ test: "has", key: "@target.id" }, "flee")),
  ),
});
