// What the server says. A tick on the clock is the one that runs next, and a `seek` is the tick that shows an event.

/**
 * @typedef {[number, number, number]} Point
 * @typedef {{kind: string, width: number, height: number, has_brain: boolean, doing: ?string}} Look
 * @typedef {{name: string, target: ?Point, path: Point[]}} Detail
 * @typedef {{total: number, in_view: number, bodies: number[], looks: Look[], details: Detail[],
 *   troubled: [number, string][]}} Crowd
 * @typedef {{tick: number, bound_for: number, earliest: ?number, latest: number, end: ?number,
 *   no_rewind: ?string, paused: boolean, speed: number, recalling: boolean}} Clock
 * @typedef {{state: string, solid: boolean, water: boolean, hazard: boolean}} Swatch
 * @typedef {Swatch & {air: boolean, opaque: boolean, boxes: number[][]}} Block
 * @typedef {{name: string, kind: string, brain: ?string, doing: ?string}} Found
 * @typedef {{mob: ?string, tick: number, seek: ?number, message: string}} Case
 * @typedef {{id: string, kind: string, title: string, message: string, count: number, mobs: number, first: number,
 *   last: number, cases: Case[]}} Trouble
 * @typedef {{list: string, number: number, flags: string[], activities: string[]}} Listing
 * @typedef {{name: string, on: boolean, why: string[], listing: ?Listing}} Answer
 * @typedef {{goal: string, score: number, penalty: number, reason: string, won: boolean}} Candidate
 * @typedef {{depth: number, label: string, state: string, note: string}} Branch
 * @typedef {{tick: number, event: string, text: string, mob?: string, by?: string}} Happening
 * @typedef {{name: string, from: number, to: number, ending: string, text: string}} Span
 * @typedef {{calls: Record<string, {tick: number, fuel: number, mobs: number, failed: boolean}>, recent: number[],
 *   limit: number, last_failure: ?{callback: string, tick: number, fuel: number}}} Fuel
 * @typedef {{name: string, sender: ?string, about: ?string, at: Point, number: ?number, heard: number,
 *   until: number}} Heard
 * @typedef {object} Mind
 * @property {string} brain
 * @property {string[]} add_ons
 * @property {?string} absence
 * @property {?number} thought_on
 * @property {?{goal: string, score: number, urgency: string, reason: string, destination: ?Point}} plan
 * @property {?string} trouble_text
 * @property {?{row: ?number, asks: boolean, why: string}} gate
 * @property {?{tick: number, trigger: string, candidates: Candidate[]}} planning
 * @property {Answer[]} goals
 * @property {Answer[]} activities
 * @property {Answer[]} actions
 * @property {Branch[]} tree
 * @property {Answer[]} powers
 * @property {?string} founder
 * @property {{name: string, value: string, whose: string, help: string}[]} params
 * @property {?{name: string, brain: ?string, size: number, place: number, leader: string}} group
 * @property {Heard[]} signals
 * @property {{key: string, value: string, written: number, expires: ?number, marks: string[]}[]} blackboard
 * @property {[string, number][]} cooldowns
 * @property {[string, number][]} rests
 * @property {?number} data_bytes
 * @property {Fuel} fuel
 * @property {?[string, Point, boolean]} target
 * @property {Point[]} path
 * @property {number[]} sight
 * @typedef {{name: string, kind: string, at: Point, events: Happening[],
 *   log: {tick: number, level: string, message: string}[],
 *   timeline: {goals: Span[], activities: Span[], actions: Span[]}}} Life
 * @typedef {Life & {slot: number, floor: number, health: number, max_health: number, carried: [string, string][],
 *   mind: ?Mind}} Mob
 * @typedef {Life & {tick: number, seek: ?number, text: string}} Gone
 * @typedef {{number: number, ground: string, time_of_day: number, clock: Clock, read_only: ?string,
 *   warning: ?string, trouble: {groups: Trouble[], more: number}, chosen: ?string, crowd: ?Crowd, mob: ?Mob,
 *   gone: ?Gone}} World
 * @typedef {{run: string, notice: ?string, closable: boolean, world: ?World}} State
 */

export {};
