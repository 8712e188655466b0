// Draws the entities over the ground, gliding from one answer of the server to the next.

/** @import { Crowd, Look, Mob, Point, World } from "./api.js" */
import { across, camera, down } from "./camera.js";
import { colourOf, element, figure, h, render } from "./dom.js";
import { drawGround } from "./ground.js";

/** The numbers for one body: slot, x, y, z, bearing, health, look. Positions are in 32nds of a block. */
const STRIDE = 7;
const GRAIN = 32;
/** A longer move than this, in blocks, is a jump and not a walk. */
const LONGEST_GLIDE = 6;
const MOST_NAMES = 60;

export const canvas = /** @type {HTMLCanvasElement} */ (element("map"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @type {Record<string, boolean>} */
export const overlays = { paths: true, targets: true, sight: true, names: true, follow: false };

/** @type {Crowd} */
let crowd = { total: 0, in_view: 0, bodies: [], looks: [], details: [] };
/** @type {?Mob} */
let mob = null;
/** The x and z of each body: where its glide began, and where it is drawn now. */
let [origins, places] = [new Float64Array(), new Float64Array()];
/** The bodies of each look. @type {number[][]} */
let byLook = [];
let [tick, glideStart, glideTime, isDue] = [0, 0, 1, false];

/** @param {Look} look */
const colourFor = ({ has_brain, doing }) => (doing ? colourOf(doing) : has_brain ? "#97a3b6" : "#f4f7fb");

/** @param {World} world */
export function showWorld(world) {
  const [old, oldPlaces, now] = [crowd.bodies, places, performance.now()];
  [crowd, mob] = [world.crowd ?? crowd, world.mob];
  const { bodies } = crowd;
  origins = new Float64Array((bodies.length / STRIDE) * 2);
  byLook = crowd.looks.map(() => []);
  // Both answers are in the order of slots.
  for (let index = 0, match = 0; index * STRIDE < bodies.length; index++) {
    const at = index * STRIDE;
    while (old[match * STRIDE] < bodies[at]) match++;
    const [x, z] = [bodies[at + 1] / GRAIN, bodies[at + 3] / GRAIN];
    const [oldX, oldZ] = [oldPlaces[match * 2], oldPlaces[match * 2 + 1]];
    const glides = old[match * STRIDE] === bodies[at] && Math.abs(x - oldX) + Math.abs(z - oldZ) < LONGEST_GLIDE;
    origins[index * 2] = glides ? oldX : x;
    origins[index * 2 + 1] = glides ? oldZ : z;
    byLook[bodies[at + 6]].push(index);
  }
  places = origins.slice();
  const isStill = world.clock.paused && world.clock.tick === tick;
  [glideTime, glideStart, tick] = [isStill ? 1 : Math.min(now - glideStart + 10, 250), now, world.clock.tick];
  showLegend();
  redraw();
}

function showLegend() {
  const groups = crowd.looks.map((look, index) => ({ look, count: byLook[index].length }));
  /** @param {Look} look */
  const label = ({ kind, doing }) => (doing ? `${kind} · ${doing}` : kind);
  const commonest = groups.sort((a, b) => b.count - a.count).slice(0, 8);
  const drawn = crowd.bodies.length / STRIDE;
  render(
    element("legend"),
    commonest
      .sort((a, b) => label(a.look).localeCompare(label(b.look)))
      .map(({ look, count }) =>
        h("div", {}, h("i.dot", { $background: colourFor(look) }), label(look), h("small", {}, figure(count))),
      ),
    drawn < crowd.total && h("div.dim", {}, `${figure(drawn)} of ${figure(crowd.total)} on show`),
    drawn > crowd.details.length && h("div.dim", {}, "Zoom in for paths and targets"),
  );
}

export function redraw() {
  if (!isDue) requestAnimationFrame(draw);
  isDue = true;
}

new ResizeObserver(() => {
  [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
  [canvas.width, canvas.height] = [camera.width * devicePixelRatio, camera.height * devicePixelRatio];
  draw();
}).observe(canvas);

function draw() {
  isDue = false;
  const { bodies } = crowd;
  const progress = Math.min((performance.now() - glideStart) / glideTime, 1);
  let chosen = -1;
  for (let index = 0; index * 2 < places.length; index++) {
    const [at, pair] = [index * STRIDE, index * 2];
    places[pair] = origins[pair] + (bodies[at + 1] / GRAIN - origins[pair]) * progress;
    places[pair + 1] = origins[pair + 1] + (bodies[at + 3] / GRAIN - origins[pair + 1]) * progress;
    if (bodies[at] === mob?.slot) chosen = index;
  }
  /** @type {Point | undefined} */
  const centre = chosen < 0 ? mob?.at : [places[chosen * 2], 0, places[chosen * 2 + 1]];
  if (overlays.follow && centre) [camera.x, , camera.z] = centre;

  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.fillStyle = "#0c0f14";
  pen.fillRect(0, 0, camera.width, camera.height);
  pen.lineJoin = pen.lineCap = "round";
  drawGround(pen);
  if (mob && centre && overlays.sight) drawSight(mob.mind?.sight ?? [], centre);
  drawIntentions(chosen);
  if (mob && centre) drawChosen(mob, centre, chosen);
  crowd.looks.forEach((look, index) => drawBodies(look, byLook[index]));
  drawLabels(chosen);
  if (progress < 1) redraw();
}

/** @type {(points: Point[], colour: string, width: number, dashes?: number[]) => void} */
function line(points, colour, width, dashes = []) {
  pen.beginPath();
  for (const [x, , z] of points) pen.lineTo(across(x), down(z));
  [pen.strokeStyle, pen.lineWidth] = [colour, width];
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

/** @type {(at: Point, radius: number, colour: string) => void} */
function ring([x, , z], radius, colour) {
  pen.beginPath();
  pen.arc(across(x), down(z), radius, 0, 2 * Math.PI);
  [pen.strokeStyle, pen.lineWidth] = [colour, 2];
  pen.stroke();
}

/** @type {(reaches: number[], from: Point) => void} */
function drawSight(reaches, [x, , z]) {
  pen.beginPath();
  reaches.forEach((reach, ray) => {
    const bearing = (ray / reaches.length) * 2 * Math.PI;
    pen.lineTo(across(x + Math.cos(bearing) * reach), down(z + Math.sin(bearing) * reach));
  });
  pen.fillStyle = "#ffeeb414";
  pen.fill();
}

/** @param {number} index */
const lookOf = (index) => crowd.looks[crowd.bodies[index * STRIDE + 6]];
/** @param {number} index */
const isInLayer = (index) => Math.abs(crowd.bodies[index * STRIDE + 2] / GRAIN - camera.layer) < 2.5;
/** @param {Look} look */
const radiusOf = (look) => Math.max((look.width / 2) * camera.scale, look.has_brain ? 1.2 : 2.5);

/** @param {number} chosen */
function drawIntentions(chosen) {
  crowd.details.forEach(({ target, path }, index) => {
    if (index === chosen || !isInLayer(index)) return;
    /** @type {Point} */
    const from = [places[index * 2], 0, places[index * 2 + 1]];
    if (overlays.paths && path.length > 0) line([from, ...path], `${colourFor(lookOf(index))}70`, 1.5);
    if (overlays.targets && target) line([from, target], "#ff7d7d48", 1, [2, 4]);
  });
}

/** @type {(mob: Mob, centre: Point, index: number) => void} */
function drawChosen({ mind }, centre, index) {
  if (overlays.paths && mind?.path.length) {
    line([centre, ...mind.path], "#5fd3a2", 2.5);
    ring(mind.path[mind.path.length - 1], 3, "#5fd3a2");
  }
  const radius = index < 0 ? 4 : radiusOf(lookOf(index));
  if (overlays.targets && mind?.target) {
    const [, at, isInSight] = mind.target;
    line([centre, at], "#ff7d7d", 1.5, isInSight ? [] : [5, 6]);
    ring(at, radius + 5, "#ff7d7d");
  }
  ring(centre, radius + 5, "#ffffff");
}

/** Those on other layers are faint. @type {(look: Look, indices: number[]) => void} */
function drawBodies(look, indices) {
  const radius = radiusOf(look);
  const isRound = radius >= 3 && indices.length < 2000;
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colourFor(look), "#0c0f14", 1.5];
  for (const index of indices) {
    const left = across(places[index * 2]);
    const top = down(places[index * 2 + 1]);
    pen.globalAlpha = isInLayer(index) ? 1 : 0.25;
    if (!isRound) {
      pen.fillRect(left - radius, top - radius, radius * 2, radius * 2);
      continue;
    }
    // A drop, with its point the way that it faces.
    const bearing = (crowd.bodies[index * STRIDE + 4] * Math.PI) / 180;
    pen.beginPath();
    pen.arc(left, top, radius, bearing + 0.9, bearing - 0.9);
    pen.lineTo(left + Math.cos(bearing) * radius * 1.6, top + Math.sin(bearing) * radius * 1.6);
    pen.closePath();
    pen.stroke();
    pen.fill();
  }
  pen.globalAlpha = 1;
}

/** @param {number} chosen */
function drawLabels(chosen) {
  [pen.font, pen.textAlign] = ["11px system-ui, sans-serif", "center"];
  [pen.strokeStyle, pen.lineWidth] = ["#0c0f14c0", 3];
  /** @type {number[][]} */
  const taken = [];
  const others = crowd.details.length <= MOST_NAMES ? [...crowd.details.keys()] : [];
  for (const index of [chosen, ...others.filter((index) => index !== chosen && isInLayer(index))]) {
    if (index < 0) continue;
    const [left, top] = [across(places[index * 2]), down(places[index * 2 + 1])];
    const [gap, health] = [radiusOf(lookOf(index)) + 9, crowd.bodies[index * STRIDE + 5]];
    if (health < 100) {
      pen.fillStyle = "#ff7d7d";
      pen.fillRect(left - 10, top + gap, 20, 2);
      pen.fillStyle = "#5fd3a2";
      pen.fillRect(left - 10, top + gap, health / 5, 2);
    }
    const name = (index === chosen ? mob?.name : crowd.details[index].name) ?? "";
    const half = pen.measureText(name).width / 2;
    const overlaps = taken.some(([x, y, other]) => Math.abs(x - left) < half + other && Math.abs(y - top) < 12);
    if (!overlays.names || overlaps) continue;
    taken.push([left, top, half]);
    pen.fillStyle = index === chosen ? "#ffffff" : "#c4cddb";
    pen.strokeText(name, left, top - gap);
    pen.fillText(name, left, top - gap);
  }
}

/**
 * The entity under a pixel. One in the layer goes before one that is not.
 * @type {(left: number, top: number) => {slot: number, name?: string} | undefined}
 */
export function bodyAt(left, top) {
  let [nearest, least] = [-1, Infinity];
  for (let index = 0; index * 2 < places.length; index++) {
    const distance = Math.hypot(across(places[index * 2]) - left, down(places[index * 2 + 1]) - top);
    const rank = distance + (isInLayer(index) ? 0 : 1000);
    if (distance <= radiusOf(lookOf(index)) + 8 && rank < least) [nearest, least] = [index, rank];
  }
  return nearest < 0 ? undefined : { slot: crowd.bodies[nearest * STRIDE], name: crowd.details[nearest]?.name };
}
