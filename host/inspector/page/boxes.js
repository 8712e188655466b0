// Many coloured boxes in one draw, for the bodies and paths of the 3D view.

/** @import { Point } from "./types.js" */
import { BoxGeometry, Color, GreaterDepth, Group, InstancedMesh, MeshLambertMaterial, Object3D } from "./vendor/three.js";

const UNIT = new BoxGeometry();
const pose = new Object3D();
/** @type {Map<string, Color>} */
const parsed = new Map();

export class Boxes extends Group {
  /** The place in the world that the scene counts from. @type {Point} */
  origin = [0, 0, 0];
  #materials;
  /** One for each material, which share their boxes. @type {InstancedMesh[]} */
  #meshes = [];
  #count = 0;

  /**
   * @param {number} opacity
   * @param {number} opacityBehind Where something is in front of a box.
   */
  constructor(opacity, opacityBehind) {
    super();
    this.#materials = [
      new MeshLambertMaterial({ opacity, transparent: opacity < 1, depthWrite: opacity === 1 }),
      new MeshLambertMaterial({ opacity: opacityBehind, transparent: true, depthWrite: false, depthFunc: GreaterDepth }),
    ];
    this.#makeRoom(64);
  }

  /** @param {number} room */
  #makeRoom(room) {
    const [old, meshes] = [this.#meshes, this.#materials.map((material) => new InstancedMesh(UNIT, material, room))];
    const [first] = meshes;
    first.setColorAt(0, new Color());
    first.instanceMatrix.array.set(old[0]?.instanceMatrix.array ?? []);
    first.instanceColor?.array.set(old[0]?.instanceColor?.array ?? []);
    const { instanceMatrix, instanceColor } = first;
    for (const mesh of meshes) Object.assign(mesh, { instanceMatrix, instanceColor, frustumCulled: false });
    for (const mesh of old) mesh.dispose();
    this.clear().add(...meshes);
    this.#meshes = meshes;
  }

  /** Adds the box that `pose` describes. @param {string} colour */
  #add(colour) {
    if (this.#count === this.#meshes[0].instanceMatrix.count) this.#makeRoom(this.#count * 2);
    const known = parsed.get(colour) ?? new Color(colour);
    parsed.set(colour, known);
    pose.position.x -= this.origin[0];
    pose.position.y -= this.origin[1];
    pose.position.z -= this.origin[2];
    pose.updateMatrix();
    this.#meshes[0].setMatrixAt(this.#count, pose.matrix);
    this.#meshes[0].setColorAt(this.#count++, known);
  }

  /** @type {(feet: Point, width: number, height: number, bearing: number, colour: string) => void} */
  addUpright([x, y, z], width, height, bearing, colour) {
    pose.position.set(x, y + height / 2, z);
    pose.rotation.set(0, -bearing, 0);
    pose.scale.set(width, height, width);
    this.#add(colour);
  }

  /** @type {(from: Point, to: Point, thickness: number, colour: string) => void} */
  addRod(from, to, thickness, colour) {
    pose.position.set((from[0] + to[0]) / 2, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2);
    pose.lookAt(...to);
    pose.scale.set(thickness, thickness, Math.hypot(to[0] - from[0], to[1] - from[1], to[2] - from[2]) + thickness / 2);
    this.#add(colour);
  }

  /** Shows those that were added since the last call, in place of the ones before. */
  flush() {
    const [{ instanceMatrix, instanceColor }] = this.#meshes;
    for (const mesh of this.#meshes) mesh.count = this.#count;
    for (const buffer of [instanceMatrix, instanceColor]) if (buffer) buffer.needsUpdate = true;
    this.#count = 0;
  }
}
