// The canvas that the flat view is drawn on, and that lies over the 3D view for its names and marks.

/** @import { Point } from "./types.js" */
import { project } from "./camera.js";
import { INK } from "./colours.js";
import { element } from "./dom.js";

/** The opacity of what is on another floor. */
export const FAINT = 0.3;

export const canvas = /** @type {HTMLCanvasElement} */ (element("map"));
export const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {(legs: Point[][], colour: string, width: number, dashes?: number[]) => void} */
export function lines(legs, colour, width, dashes = []) {
  pen.beginPath();
  for (const leg of legs) leg.forEach((point, index) => (index ? pen.lineTo(...project(point)) : pen.moveTo(...project(point))));
  [pen.strokeStyle, pen.lineWidth] = [colour, width];
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

/** @type {(at: Point, radius: number, colour: string) => void} */
export function ring(at, radius, colour) {
  pen.beginPath();
  pen.arc(...project(at), radius, 0, 2 * Math.PI);
  [pen.strokeStyle, pen.lineWidth] = [colour, 2];
  pen.stroke();
}

/** It points up, or with a negative size down. @type {(left: number, top: number, size: number, colour: string) => void} */
export function triangle(left, top, size, colour) {
  pen.beginPath();
  pen.moveTo(left, top - size);
  pen.lineTo(left + size, top + size * 0.8);
  pen.lineTo(left - size, top + size * 0.8);
  pen.closePath();
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colour, INK.deep, 3];
  if (Math.abs(size) > 4) pen.stroke();
  pen.fill();
}

/** The middle, baseline and half-width of each label in this frame. @type {number[][]} */
let taken = [];

/** Clears the canvas for a frame. */
export function startFrame() {
  pen.reset();
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.lineJoin = pen.lineCap = "round";
  [pen.font, pen.textAlign, taken] = ["11px system-ui, sans-serif", "center", []];
}

/**
 * Writes unless that would cover another label, and says whether it did.
 * @type {(text: string, left: number, top: number, colour: string) => boolean}
 */
export function label(text, left, top, colour) {
  const half = pen.measureText(text).width / 2 + 2;
  if (taken.some(([x, y, other]) => Math.abs(x - left) < half + other && Math.abs(y - top) < 12)) return false;
  taken.push([left, top, half]);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [colour, INK.deep, 3.5];
  pen.strokeText(text, left, top);
  pen.fillText(text, left, top);
  return true;
}
