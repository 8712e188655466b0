import type { Mob } from "./mob.js";

/** A point or a direction, in blocks. `y` is up. */
export type Vec3 = { x: number; y: number; z: number };

/** A handle to an entity. */
export type Entity = bigint;

export type Type = "bool" | "integer" | "number" | "text" | "position" | "entity" | "bytes";
export type Value = boolean | number | string | Vec3 | Entity | Uint8Array;
export type Slot = "mainhand" | "offhand" | "head" | "chest" | "legs" | "feet";
export type Stack = { name: string; count: number; enchantment: number };

/** A goal that the planner puts forward. */
export interface Plan {
  goal: string;
  score: number;
  /** By default `normal`. */
  urgency?: "low" | "normal" | "high" | "emergency";
  /** For this many ticks, by default 20, only an emergency reopens the choice. */
  minCommit?: number;
  /** After this many, by default 200, it is always reopened. */
  maxCommit?: number;
  interruptible?: boolean;
  target?: Entity;
  destination?: Vec3;
  reason?: string;
}

/** What a custom node asks for: an action by name, or nothing. */
export type Proposal =
  | string
  | { action: string; priority?: number; category?: "normal" | "locked" | "emergency" }
  | Nothing;

/** What a custom action says on a tick. With nothing, it goes on. */
export type Step = "success" | { failed: string } | { blocked: string } | { delegate: string } | Nothing;

type Nothing = void | undefined | null | false;

/** An item's properties. An array is a list. `reads` names what is sent ahead to its functions. */
export interface Properties {
  reads?: string[];
  [property: string]: unknown;
}

export type Code<Answer> = (mob: Mob) => Answer;

/** A function of one mob, alone or with its item's properties. */
export type Callback<Answer> = Code<Answer> | (Properties & { callback: Code<Answer> });

export interface Action extends Properties {
  /** By default `custom` if it has a function of its own, and otherwise its name. */
  type?: string;
  start?: Code<void>;
  tick?: Code<Step>;
  stop?: Code<void>;
  check?: Code<boolean>;
  while?: Code<boolean>;
}

/** A string is the action of that name. */
export type Node = string | (Properties & { type: string; name?: string; children?: Node[] });

export interface Brain {
  name: string;
  version?: string;
  goals?: Record<string, { passive?: boolean }>;
  /** `target` and `destination` are declared already. */
  keys?: Record<string, Type | { type: Type; persistent?: boolean }>;
  /** Those of the game's facts that it reads, as `@game.NAME`. */
  facts?: Record<string, Type>;
  sensors?: (Properties & { type: string; name?: string; callback?: Code<void> })[];
  filters?: Record<string, Callback<boolean>>;
  planner?: Callback<Plan | (Plan | Nothing)[] | Nothing>;
  probes?: Record<string, Callback<boolean>>;
  hooks?: Record<string, Callback<void>>;
  actions?: Record<string, Action>;
  /** An add-on may give several branches. */
  tree?: Node | Node[];
  activities?: Record<string, Properties>;
  schedules?: Record<string, Properties>;
  movement?: Properties;
  /** Makes it an add-on for the brain of this name. */
  extends?: string;
  remove?: string[];
}

// The rest are the records of `brain.wit`, as jco has them.

export type Tagged = { tag: string; val: any };
export type Item = { section: string; name: string; properties: { key: string; value: Tagged }[] };
export type Reply = { answers: number[]; integers: bigint[]; numbers: number[]; bytes: number[] };

export interface Batch {
  tick: bigint;
  mobs: number;
  present: ArrayLike<bigint>;
  numbers: ArrayLike<number>;
  integers: ArrayLike<bigint>;
  bytes: Uint8Array;
}
