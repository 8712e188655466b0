// One mob, as a brain's functions see it.

/// <reference path="./host.d.ts" />

import blackboard from "mobwright:brain/blackboard@0.1.0";
import items from "mobwright:brain/items@0.1.0";
import log from "mobwright:brain/log@0.1.0";
import world from "mobwright:brain/world@0.1.0";

import { VERB } from "./codes.js";
import { read } from "./columns.js";
import { checked } from "./effects.js";
import { goals, indexOf, keys, params } from "./manifest.js";
import { fromSent, param } from "./params.js";
import { heardIn } from "./signals.js";
import { tagged, untagged } from "./values.js";

/** @import { Columns } from "./columns.js" */
/** @import { Effects } from "./effects.js" */
/** @import { Batch, Entity, Heard, Offspring, Signal, Slot, Stack, Value, Vec3, Whole } from "./types.js" */

const SLOTS = ["mainhand", "offhand", "head", "chest", "legs", "feet"];

/** It is good only until the function that was given it returns. */
export class Mob {
  #batch;
  #columns;
  #effects;
  #row = 0;
  /** What this mob has written, so that it reads its own writes. @type {Map<string, unknown> | undefined} */
  #written;
  /** @type {number | undefined} */
  #randomState;

  /** @param {Batch} batch @param {Columns} columns @param {Effects} effects */
  constructor(batch, columns, effects) {
    this.#batch = batch;
    this.#columns = columns;
    this.#effects = effects;
  }

  /** Makes it the next mob of its batch. @param {Mob} mob @param {number} row */
  static turn(mob, row) {
    mob.#row = row;
    mob.#written = mob.#randomState = undefined;
  }

  /**
   * A key, or a fact such as `@light`; undefined if it has no value. One that is not in `reads` costs a call to the host.
   * @param {string} name
   * @returns {any}
   */
  get(name) {
    if (this.#written?.has(name)) return this.#written.get(name);
    const column = this.#columns.get(name);
    return column ? read(this.#batch, this.#row, column) : untagged(blackboard.get(this.#row, name));
  }

  /**
   * This mob's value of a parameter. A list is an array. To have it sent ahead, put `param(name)` in `reads`.
   * @param {string} name
   * @returns {any}
   */
  param(name) {
    const type = params.get(name);
    if (!type) indexOf("parameter", [...params.keys()], name);
    return fromSent(type, this.get(param(name)));
  }

  /** Its own handle. Reads `@id`. @returns {Entity} */
  get id() {
    return this.get("@id");
  }

  /** The tick being run. */
  get tick() {
    return Number(this.#batch.tick);
  }

  /** The centre of its feet. @returns {Vec3} */
  get position() {
    return this.get("@position");
  }

  /** Whom it is after. @returns {{ entity: Entity, position: Vec3, distance: number } | undefined} */
  get target() {
    const isNew = this.#written?.has("target");
    const entity = this.get(isNew ? "target" : "@target.id");
    const position = entity && (isNew ? this.inspect(entity, "@position") : this.get("@target.position"));
    return position && { entity, position, distance: this.distanceTo(position) };
  }

  /** @param {Vec3} point */
  distanceTo(point) {
    const here = this.position;
    const x = point.x - here.x, y = point.y - here.y, z = point.z - here.z;
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** From 0 up to 1, from this mob's own stream. `Math.random` gives the same. */
  random() {
    this.#randomState = ((this.#randomState ?? this.#seed()) + 0x9e3779b9) | 0;
    let bits = Math.imul(this.#randomState ^ (this.#randomState >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** A number keeps only the high bits of the fact. */
  #seed() {
    return this.get("@random") / 2 ** 32;
  }

  /**
   * Writes a key, which expires after `ticks` if that is given. Undefined removes it.
   * @param {string} key @param {Value | undefined} value @param {number} [ticks]
   */
  set(key, value, ticks) {
    if (value === undefined || ticks === 0) return this.remove(key);
    const declared = keys.get(key);
    if (!declared) return void blackboard.set(this.#row, key, tagged(value), ticks);
    this.#do(VERB.set).integer(declared.index).integer(ticks ?? 0).value(key, declared.type, value);
    this.#remember(key, value);
  }

  /** @param {string} key */
  remove(key) {
    const declared = keys.get(key);
    if (!declared) return void blackboard.remove(this.#row, key);
    this.#do(VERB.remove).integer(declared.index);
    this.#remember(key, undefined);
  }

  /** Starts a cooldown, or with 0 ends it. `@cooldown.NAME` reads it. @param {string} name @param {number} ticks */
  startCooldown(name, ticks) {
    this.#do(VERB.cooldown).text(name).integer(ticks);
    this.#remember(`@cooldown.${name}`, ticks || undefined);
  }

  /** Costs a goal points, which fade over `ticks`. @param {string} goal @param {number} [ticks] */
  recordFailure(goal, ticks) {
    this.#do(VERB.failure).integer(indexOf("goal", goals, goal)).integer(ticks ?? 0);
  }

  /** `console.log` does the same. @param {string} message @param {"debug" | "info" | "warn" | "error"} [level] */
  log(message, level = "info") {
    log.write(this.#row, level, String(message));
  }

  // The world, as it stood at the start of the tick. `brain.wit` says how far each of these reaches.

  /** @param {Vec3} at @returns {string | undefined} */
  blockAt(at) {
    return world.block(this.#row, at) ?? undefined;
  }

  /** @param {Vec3} at @returns {number | undefined} */
  lightAt(at) {
    return world.light(this.#row, at) ?? undefined;
  }

  /** @param {Vec3} from @param {Vec3} to @returns {boolean} */
  canSee(from, to) {
    return world.canSee(this.#row, from, to);
  }

  /** How far a ray gets, if it is stopped. @param {Vec3} from @param {Vec3} to @returns {number | undefined} */
  ray(from, to) {
    return world.ray(this.#row, from, to) ?? undefined;
  }

  /** @param {Entity} other @returns {boolean} */
  canStrike(other) {
    return world.canStrike(this.#row, checked(other));
  }

  /** Nearest first. @param {number} radius @param {string} [kind] a kind or a tag @returns {Entity[]} */
  nearby(radius, kind) {
    return Array.from(world.nearby(this.#row, radius, kind));
  }

  /**
   * A fact of another's body. Of a mob also `target`, `active_goal`, `@action`, its group's facts and its public keys.
   * @param {Entity} other @param {string} fact
   */
  inspect(other, fact) {
    return untagged(world.inspect(this.#row, checked(other), fact));
  }

  /** @param {Entity} other @param {string} kind a kind or a tag @returns {boolean} */
  isA(other, kind) {
    return world.isA(this.#row, checked(other), kind);
  }

  /** At any distance. @param {Entity} other */
  isAlive(other) {
    return this.inspect(other, "@alive") === true;
  }

  /** Nearest first. @param {number} radius @param {string[]} names @returns {[at: Vec3, state: string][]} */
  findBlocks(radius, names, unclaimed = false) {
    return world.findBlocks(this.#row, radius, names, unclaimed);
  }

  /** @param {Vec3} near @returns {Vec3 | undefined} */
  standingSpot(near) {
    return world.standingSpot(this.#row, near) ?? undefined;
  }

  /** @returns {Stack[]} */
  backpack() {
    return items.backpack(this.#row);
  }

  /** @param {Slot} slot @param {Entity} [other] @returns {Stack | undefined} */
  equipped(slot, other) {
    return items.equipped(this.#row, other, indexOf("slot", SLOTS, slot)) ?? undefined;
  }

  /** @param {Vec3} at @returns {Stack[]} */
  container(at) {
    return items.container(this.#row, at);
  }

  /** @param {number} radius @returns {[at: Vec3, stack: Stack][]} */
  onGround(radius) {
    return items.onGround(this.#row, radius);
  }

  /** @param {string} name @returns {{ tags: string[], numbers: Record<string, number> }} */
  describeItem(name) {
    const [tags, numbers] = items.describe(this.#row, name);
    return { tags, numbers: Object.fromEntries(numbers) };
  }

  // Deeds. Each does nothing if it is out of reach.

  /** Sets a key to the first that passes every target filter. @param {string} key @param {Entity[]} candidates */
  pickTarget(key, candidates) {
    const first = candidates.slice(0, 16);
    const effects = this.#do(VERB.pick).integer(indexOfKey(key)).integer(first.length);
    first.forEach((candidate) => effects.entity(candidate));
  }

  /** For this tick. @param {Vec3} point */
  lookAt(point) {
    this.#do(VERB.lookAt).position(point);
  }

  jump() {
    this.#do(VERB.jump);
  }

  crouch(down = true) {
    this.#do(VERB.crouch).integer(down);
  }

  raiseShield(up = true) {
    this.#do(VERB.shield).integer(up);
  }

  /** From the backpack. With no item, it stows what is there. @param {Slot} slot */
  equip(slot, item = "") {
    this.#do(VERB.equip).integer(indexOf("slot", SLOTS, slot)).text(item);
  }

  /** @param {string} item @param {number} count @param {Vec3} towards */
  drop(item, count, towards) {
    this.#do(VERB.drop).text(item).integer(count).position(towards);
  }

  /** @param {Vec3} container @param {string} item @param {number} count */
  take(container, item, count) {
    this.#do(VERB.take).position(container).text(item).integer(count);
  }

  /** With an armour stand. @param {Entity} stand @param {Slot} slot */
  trade(stand, slot) {
    this.#do(VERB.trade).entity(stand).integer(indexOf("slot", SLOTS, slot));
  }

  /** @param {Vec3} door @param {boolean} open */
  setDoor(door, open) {
    this.#do(VERB.door).position(door).integer(open);
  }

  /** @param {Vec3} crop */
  harvest(crop) {
    this.#do(VERB.harvest).position(crop);
  }

  /** If the claim is won, the key holds the block. @param {string} key @param {Vec3} block */
  claim(key, block) {
    this.#do(VERB.claim).integer(indexOfKey(key)).position(block);
  }

  /** @param {Vec3} block */
  release(block) {
    this.#do(VERB.release).position(block);
  }

  /**
   * Tells the game to show or play something. It needs no power.
   * @param {string} name @param {...(Exclude<Value, Uint8Array> | Whole)} values up to 8
   */
  cue(name, ...values) {
    const effects = this.#do(VERB.cue).text(name).integer(values.length);
    values.forEach((value) => effects.typed(value));
  }

  // Powers. Each is a fault unless it is among the brain's `powers`. One that the game has not granted, or that is out
  // of its bounds, does nothing.

  /** Makes another mob. @param {Offspring} offspring */
  spawn(offspring) {
    this.#effects.spawn(this.#row, offspring);
  }

  /** Removes itself, with no death or drops, once all else that it does in this tick is done. */
  despawn() {
    this.#do(VERB.despawn);
  }

  /** It keeps its handle, its mind and its share of health. @param {string} kind */
  become(kind) {
    this.#do(VERB.become).text(kind);
  }

  /** To a point within 64 where its body fits. `standingSpot` finds one. @param {Vec3} to */
  teleport(to) {
    this.#do(VERB.teleport).position(to);
  }

  /** Within its reach, to a state that the power `blocks` names. @param {Vec3} at @param {string} state */
  setBlock(at, state) {
    this.#do(VERB.block).position(at).text(state);
  }

  /** It drops nothing. @param {Vec3} at */
  breakBlock(at) {
    this.setBlock(at, "air");
  }

  /** Its kind gives the radius and the damage. Breaking blocks needs the power `blocks` too. */
  blast(breaksBlocks = false) {
    if (typeof breaksBlocks !== "boolean") throw new TypeError("`blast` takes a boolean: whether it breaks blocks");
    this.#do(VERB.blast).integer(breaksBlocks);
  }

  // Signals and groups. Others see each change from the next tick.

  /** As in `mob.signal("alarm", { radius: 32, about: enemy })`. @param {string} name @param {Signal} signal */
  signal(name, signal) {
    this.#effects.signal(this.#row, name, signal);
  }

  /** Up to 16 that it remembers, newest first. It calls the host, so look at `@heard.NAME` first. @returns {Heard[]} */
  signals() {
    return heardIn(this.get("@signals") ?? new Uint8Array());
  }

  /** It leaves any other. @param {string} name */
  joinGroup(name) {
    this.#do(VERB.join).text(name);
  }

  /** Joins a group that is named after this one mob, and returns the name. Offspring in it have this mob for leader. */
  startGroup() {
    const name = `of ${this.id.toString(16)}`;
    this.joinGroup(name);
    return name;
  }

  /** It forgets the shared keys. */
  leaveGroup() {
    this.joinGroup("");
  }

  /** Whether it is the oldest living member of its group, or is in none. Reads `@group.place`. */
  get isLeader() {
    return !this.get("@group.place");
  }

  /** @param {bigint} verb */
  #do(verb) {
    return this.#effects.begin(this.#row, verb);
  }

  /** @param {string} name @param {unknown} value */
  #remember(name, value) {
    (this.#written ??= new Map()).set(name, value);
  }
}

/** @param {string} key */
const indexOfKey = (key) => indexOf("key", [...keys.keys()], key);
