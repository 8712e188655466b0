// The buttons that say what is drawn over the world.

import { camera } from "./camera.js";
import { element } from "./dom.js";

/** @type {Record<string, boolean>} */
export const overlays = { paths: true, targets: true, sight: true, names: true, follow: false };

export function showOverlays() {
  for (const button of element("overlays").querySelectorAll("button")) {
    button.ariaPressed = String(overlays[button.dataset.overlay ?? ""]);
    button.disabled = camera.is3d && button.dataset.overlay === "sight";
  }
}
