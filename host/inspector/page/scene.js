// The 3D view: the blocks that the cut leaves, with the bodies and paths among them.

/** @import { Faces } from "./mesh.js" */
/** @import { Point } from "./types.js" */
/** @import { View } from "./view.js" */
/** @import { Box, Volume } from "./volume.js" */
import { camera, towardViewer } from "./camera.js";
import { INK, nameOf } from "./colours.js";
import { element } from "./dom.js";
import { figures, placeFigures } from "./figures.js";
import { drawMarks } from "./marks.js";
import { facesOf } from "./mesh.js";
import { FAINT } from "./pen.js";
import * as three from "./vendor/three.js";
import { blockIn, boxInView, keptOf, refreshVolume, volume } from "./volume.js";

/** In blocks: from the viewer to the middle, which is well outside the volume. */
const DISTANCE = 400;
/** The corners of a face that make its triangles. */
const TWO_TRIANGLES = [0, 1, 2, 0, 2, 3];
const NO_WEBGL = "The 3D view needs WebGL 2, which this browser lacks or has turned off. In the flat view, [ and ] go through the floors.";

// The colours are those of the flat view, and are to reach the screen unchanged.
three.ColorManagement.enabled = false;

const lens = new three.OrthographicCamera();
const walls = new three.Mesh(new three.BufferGeometry(), new three.MeshBasicMaterial({ vertexColors: true }));
const panes = new three.Mesh(
  new three.BufferGeometry(),
  new three.MeshBasicMaterial({ vertexColors: true, transparent: true, opacity: 0.45, depthWrite: false }),
);
const sun = new three.DirectionalLight("white", 1.5);
sun.position.set(0.25, 1, 0.55);
const world = new three.Scene().add(walls, panes, sun, new three.AmbientLight("white", 2), ...figures);

/** @type {three.WebGLRenderer | undefined} */
let renderer;
/** What the meshes were made from. @type {{volume: Volume, kept: Box, key: string} | undefined} */
let built;

/** @type {(mesh: three.Mesh, faces: Faces) => void} */
function reshape(mesh, { corners, colours }) {
  const triangles = new Uint32Array(corners.length / 2);
  for (let face = 0; face * 6 < triangles.length; face++) {
    for (let part = 0; part < 6; part++) triangles[face * 6 + part] = face * 4 + TWO_TRIANGLES[part];
  }
  mesh.geometry.dispose();
  mesh.geometry = new three.BufferGeometry()
    .setAttribute("position", new three.BufferAttribute(new Float32Array(corners), 3))
    .setAttribute("color", new three.BufferAttribute(new Float32Array(colours), 3))
    .setIndex(new three.BufferAttribute(triangles, 1));
}

/** @param {Volume} volume */
function build(volume) {
  const kept = keptOf(volume);
  const key = JSON.stringify([kept, camera.layer]);
  if (built?.volume === volume && built.key === key) return;
  const { solid, clear } = facesOf(volume, kept, camera.layer);
  reshape(walls, solid);
  reshape(panes, clear);
  built = { volume, kept, key };
}

/** The scene counts from the volume's corner, as a GPU's numbers are too coarse far from the origin. @param {Point} origin */
function aim(origin) {
  const [across, up] = [camera.width, camera.height].map((pixels) => pixels / 2 / camera.scale);
  const middle = new three.Vector3(camera.x, camera.y, camera.z).sub(new three.Vector3(...origin));
  Object.assign(lens, { left: -across, right: across, top: up, bottom: -up, far: 2 * DISTANCE });
  lens.position.set(...towardViewer()).multiplyScalar(DISTANCE).add(middle);
  lens.lookAt(middle);
  lens.updateProjectionMatrix();
}

function draw() {
  if (!renderer || !volume) return;
  const [width, height] = [camera.width, camera.height].map((pixels) => Math.floor(pixels * devicePixelRatio));
  if (renderer.domElement.width !== width || renderer.domElement.height !== height) renderer.setSize(width, height, false);
  build(volume);
  aim(volume.low);
  placeFigures(volume, scene.strengthAt);
  renderer.render(world, lens);
  drawMarks(scene);
}

/** @type {View} */
const scene = {
  draw,
  refresh: refreshVolume,
  area() {
    const { low, size } = boxInView();
    return [[low[0], low[2]], [low[0] + size[0], low[2] + size[2]]];
  },
  // One whose floor was cut away is faint, and one below the volume is not drawn.
  strengthAt([x, y, z]) {
    if (!built || y < built.volume.low[1]) return 0;
    const { low, high } = built.kept;
    const isKept = x >= low[0] && x < high[0] && z >= low[2] && z < high[2];
    const { volume } = built;
    const isFlying = () => [0.5, 1.5].every((drop) => blockIn(volume, [x, y - drop, z])?.air);
    return isKept && (y < high[1] + 0.5 || isFlying()) ? 1 : FAINT;
  },
  spotAt(left, top) {
    const ray = new three.Raycaster();
    ray.setFromCamera(new three.Vector2((2 * left) / camera.width - 1, 1 - (2 * top) / camera.height), lens);
    const [hit] = ray.intersectObjects([walls, panes]);
    if (!built || !hit?.face) return undefined;
    const [point, { normal }] = [hit.point.add(new three.Vector3(...built.volume.low)), hit.face];
    const [filled, free] = [-0.01, 0.99].map((by) => point.clone().addScaledVector(normal, by).toArray());
    const block = blockIn(built.volume, filled);
    return { free, filled, text: block && !block.air ? `${nameOf(block)} at ${filled.map(Math.floor).join(", ")}` : "" };
  },
};

/** Throws where there is no WebGL. @param {() => void} redraw For when the browser has taken the picture away. */
export function openScene(redraw) {
  const canvas = /** @type {HTMLCanvasElement} */ (element("scene"));
  try {
    renderer ??= new three.WebGLRenderer({ canvas, antialias: true });
  } catch {
    throw new Error(NO_WEBGL);
  }
  renderer.outputColorSpace = three.LinearSRGBColorSpace;
  renderer.setClearColor(INK.deep);
  canvas.addEventListener("webglcontextrestored", redraw);
  return scene;
}
