// Turns blocks into faces with their light painted on. The viewer is always above, so nothing has an underside.

/** @import { Block } from "./types.js" */
/** @import { Box, Volume } from "./volume.js" */
import { nameOf, tintOf } from "./colours.js";

/**
 * Four corners to a face, counted from the volume's low corner, and red, green and blue from 0 to 1 for each.
 * @typedef {{corners: number[], colours: number[]}} Faces
 * @typedef {{boxes: number[][], tint: number[], isClear: boolean, isCube: boolean, isWater: boolean, isBuilt: boolean}} Model
 */

const CUBE = [0, 0, 0, 1, 1, 1];
/** Stands for what nothing collides with, such as a torch or a flower. */
const TUFT = [0.38, 0, 0.38, 0.62, 0.35, 0.62];
/** The axis that each side faces along, which way, its light, and its corners, anticlockwise. */
const SIDES = [
  { axis: 1, sign: 1, light: 0.82, corners: [[0, 1, 0], [0, 1, 1], [1, 1, 1], [1, 1, 0]] },
  { axis: 2, sign: 1, light: 0.66, corners: [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]] },
  { axis: 2, sign: -1, light: 0.6, corners: [[1, 0, 0], [0, 0, 0], [0, 1, 0], [1, 1, 0]] },
  { axis: 0, sign: 1, light: 0.48, corners: [[1, 0, 1], [1, 0, 0], [1, 1, 0], [1, 1, 1]] },
  { axis: 0, sign: -1, light: 0.52, corners: [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]] },
];
/** The share of its light that a face has where the cut has laid it bare, so that rooms and caves stand out. */
const CUT_LIGHT = 0.36;
/** As in the flat view, what is below the layer is darker, so that a wall shows against a floor of the same stuff. */
const [LIGHT_BELOW, LIGHT_ABOVE] = [0.76, 1.15];
/** What each block beside a corner takes of its light. */
const SHADOW = 0.16;

/** @type {(block: Block) => Model | undefined} */
function modelOf(block) {
  if (block.air) return undefined;
  const isWater = block.water && block.boxes.length === 0;
  const boxes = block.boxes.length > 0 ? block.boxes : [isWater || nameOf(block) === "lava" ? CUBE : TUFT];
  const isCube = boxes.some((box) => box.every((edge, index) => edge === CUBE[index]));
  const isClear = isWater || /glass|barrier/.test(nameOf(block));
  return { boxes, tint: tintOf(block).map((band) => band / 255), isClear, isCube, isWater, isBuilt: block.solid && !isClear };
}

/** Whether a neighbour leaves nothing to see of the side that touches it. @type {(model: Model, neighbour?: Model) => boolean} */
const isHiddenBy = (model, neighbour) =>
  Boolean(neighbour?.isCube && (!neighbour.isClear || (model.isClear && model.isWater === neighbour.isWater)));

/** @type {(volume: Volume, kept: Box, layer: number) => {solid: Faces, clear: Faces}} */
export function facesOf({ low, size, palette, cells }, kept, layer) {
  const models = [undefined, ...palette.map(modelOf)];
  const isWall = Uint8Array.from(models, (model) => Number(Boolean(model?.isCube && !model.isClear)));
  const [from, to] = [kept.low, kept.high].map((corner) => corner.map((part, axis) => part - low[axis]));
  const strides = [1, size[0] * size[2], size[0]];
  /** @type {{solid: Faces, clear: Faces}} */
  const faces = { solid: { corners: [], colours: [] }, clear: { corners: [], colours: [] } };
  const at = [0, 0, 0];

  /** Whether the cell one step from `at` is kept. @type {(axis: number, sign: number) => boolean} */
  const isKept = (axis, sign) => at[axis] + sign >= from[axis] && at[axis] + sign < to[axis];

  /**
   * The walls round a corner of a face, which opens on the cell `front`.
   * @type {(front: number, axis: number, corner: number[]) => number}
   */
  function wallsBeside(front, axis, corner) {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    const [alongU, alongV] = [corner[u] * 2 - 1, corner[v] * 2 - 1];
    const [stepU, stepV] = [isKept(u, alongU) ? alongU * strides[u] : 0, isKept(v, alongV) ? alongV * strides[v] : 0];
    return isWall[cells[front + stepU]] + isWall[cells[front + stepV]] + isWall[cells[front + stepU + stepV]];
  }

  /** @type {(model: Model, index: number) => void} */
  function addBlock(model, index) {
    const { corners, colours } = model.isClear ? faces.clear : faces.solid;
    // A faint chequer shows where one block ends.
    const chequer = (at[0] + at[1] + at[2] + low[0] + low[1] + low[2]) & 1 ? 1 : 0.955;
    const daylight = at[1] + low[1] < layer ? LIGHT_BELOW : LIGHT_ABOVE;
    for (const side of SIDES) {
      const { axis, sign } = side;
      const [front, isOpen] = [index + sign * strides[axis], isKept(axis, sign)];
      const isLoaded = at[axis] + sign >= 0 && at[axis] + sign < size[axis];
      const neighbour = isLoaded ? models[cells[front]] : undefined;
      const isCovered = isOpen ? isHiddenBy(model, neighbour) : !isLoaded || Boolean(neighbour?.isBuilt);
      if (isOpen && isCovered && model.isCube) continue;
      for (const box of model.boxes) {
        const isBared = isCovered && (sign > 0 ? box[axis + 3] === 1 : box[axis] === 0);
        if (isOpen && isBared) continue;
        for (const corner of side.corners) {
          const shadow = isOpen && model.isCube ? SHADOW * wallsBeside(front, axis, corner) : 0;
          const light = side.light * chequer * (model.isClear ? LIGHT_ABOVE : isBared ? CUT_LIGHT : daylight * (1 - shadow));
          for (let part = 0; part < 3; part++) {
            corners.push(at[part] + box[part + corner[part] * 3]);
            colours.push(model.tint[part] * light);
          }
        }
      }
    }
  }

  for (at[1] = from[1]; at[1] < to[1]; at[1]++) {
    for (at[2] = from[2]; at[2] < to[2]; at[2]++) {
      for (at[0] = from[0]; at[0] < to[0]; at[0]++) {
        const index = at[0] + at[1] * strides[1] + at[2] * strides[2];
        const model = models[cells[index]];
        if (model) addBlock(model, index);
      }
    }
  }
  return faces;
}
