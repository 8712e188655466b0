// The dialog that gives a mob another brain.

/** @import { Mob } from "./api.js" */
import { orders, request, toast } from "./api.js";
import { control, element, h, render } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (element("swap"));
let who = "";

/** @param {unknown} error */
const showError = (error) => (element("swap-error").textContent = error instanceof Error ? error.message : "");

/** @param {Mob} mob */
export async function openSwap({ name, mind }) {
  who = name;
  element("swap-title").textContent = `Swap the brain of ${name}`;
  element("swap-scope").textContent = mind ? `for every mob that runs ${mind.brain}` : "";
  Object.assign(control("swap-all"), { checked: false, hidden: !mind });
  control("swap-file").value = "";
  showError(null);
  try {
    /** @type {{names: string[], takes_uploads: boolean}} */
    const { names, takes_uploads } = await request("internal/brains");
    render(element("swap-brain"), names.map((name) => h("option", { value: name }, name)));
    control("swap-brain").value = mind && names.includes(mind.brain) ? mind.brain : names[0];
    element("swap-upload").hidden = !takes_uploads;
    if (names.length === 0 && !takes_uploads) throw new Error("This game offers no brains to swap in.");
  } catch (error) {
    showError(error);
  }
  dialog.showModal();
}

element("swap-cancel").onclick = () => dialog.close();
element("swap-brain").onchange = () => (control("swap-file").value = "");
element("swap-go").onclick = async () => {
  const file = control("swap-file").files?.[0];
  const brain = file?.name.replace(/\.wasm$/i, "") ?? control("swap-brain").value;
  const everyone = String(control("swap-all").checked);
  const query = new URLSearchParams({ who, brain, everyone, upload: String(Boolean(file)) });
  Object.assign(control("swap-go"), { disabled: true, textContent: "Compiling…" });
  try {
    toast((await request(`internal/swap?${query}`, file ?? "")).message);
    dialog.close();
  } catch (error) {
    showError(error);
  }
  Object.assign(control("swap-go"), { disabled: false, textContent: "Swap" });
  orders.dispatchEvent(new Event("done"));
};
