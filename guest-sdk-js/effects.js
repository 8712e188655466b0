// Writes the stream of effects that a call returns. `brain.wit` gives the encoding.

import { VERB } from "./codes.js";
import { goals, indexOf } from "./manifest.js";
import { encode, isPosition, typeOf } from "./values.js";

/** @import { Entity, Plan, Reply, Type, Vec3 } from "./types.js" */

const PLAN_FIELDS = new Set("goal score urgency minCommit maxCommit interruptible target destination reason".split(" "));
const URGENCIES = ["low", "normal", "high", "emergency"];

/** @implements {Reply} */
export class Effects {
  /** @type {bigint[]} */ integers = [];
  /** @type {number[]} */ numbers = [];
  /** @type {number[]} */ bytes = [];

  /** @param {number} answers */
  constructor(answers) {
    /** @type {number[]} */
    this.answers = new Array(answers).fill(0);
  }

  /** @param {number} row @param {bigint} verb */
  begin(row, verb) {
    this.integers.push(BigInt(row), verb);
    return this;
  }

  /** @param {number | boolean} whole */
  integer(whole) {
    this.integers.push(BigInt.asUintN(64, BigInt(whole)));
    return this;
  }

  /** @param {Entity} entity */
  entity(entity) {
    this.integers.push(checked(entity));
    return this;
  }

  /** @param {Vec3} point */
  position(point) {
    if (!isPosition(point)) throw new TypeError("a position is an { x, y, z }");
    this.numbers.push(point.x, point.y, point.z);
    return this;
  }

  /** @param {string | Uint8Array} contents */
  text(contents) {
    const bytes = typeof contents === "string" ? encode(contents) : contents;
    this.integers.push(BigInt(bytes.length));
    this.bytes.push(...bytes);
    return this;
  }

  /** @param {string} key @param {Type} type @param {any} value */
  value(key, type, value) {
    if (type === "integer" ? !Number.isInteger(value) : typeOf(value) !== type) {
      throw new TypeError(`the key \`${key}\` holds values of type ${type}`);
    }
    if (type === "number") this.numbers.push(value);
    else if (type === "position") this.position(value);
    else if (type === "text" || type === "bytes") this.text(value);
    else this.integer(value);
  }

  /** @param {number} row @param {Plan} plan */
  plan(row, plan) {
    const { urgency = "normal", minCommit = 20, maxCommit = 200, interruptible = true, destination } = plan;
    for (const field in plan) if (!PLAN_FIELDS.has(field)) indexOf("field of a plan", [...PLAN_FIELDS], field);
    if (typeof plan.score !== "number") throw new TypeError(`the plan for \`${plan.goal}\` needs a \`score\``);
    this.integers.push(
      BigInt(row),
      VERB.offer,
      BigInt(indexOf("goal", goals, plan.goal)),
      BigInt(indexOf("urgency", URGENCIES, urgency)),
      BigInt(minCommit),
      BigInt(maxCommit),
      interruptible ? 1n : 0n,
      checked(plan.target ?? 0n),
      destination ? 1n : 0n,
    );
    this.numbers.push(plan.score);
    if (destination) this.position(destination);
    this.text(plan.reason ?? "");
  }
}

/** @param {Entity} entity */
export function checked(entity) {
  if (typeof entity !== "bigint") throw new TypeError("an entity is needed here, such as `mob.target.entity`");
  return entity;
}
