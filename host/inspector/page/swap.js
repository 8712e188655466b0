// The dialog that gives a mob another brain.

/** @import { Mob } from "./types.js" */
import { ask, refresh, request } from "./api.js";
import { control, element, h, render } from "./dom.js";
import { toast } from "./toast.js";

const dialog = /** @type {HTMLDialogElement} */ (element("swap"));
/** The mob, and the brain that it ran when the dialog opened, which is the one that the label names. */
let [who, runs] = ["", ""];
/** Names the swap that is under way, so that it can be called off. */
let ticket = "";

/** @param {unknown} error */
const showError = (error) => (element("swap-error").textContent = error instanceof Error ? error.message : "");

/** @param {string} fresh */
function setTicket(fresh) {
  ticket = fresh;
  // Not `disabled`, which would drop the focus.
  Object.assign(element("swap-go"), { ariaDisabled: String(Boolean(ticket)), textContent: ticket ? "Compiling…" : "Swap" });
}

/** @param {Mob} mob */
export async function openSwap({ name, mind }) {
  [who, runs] = [name, mind?.brain ?? ""];
  element("swap-title").textContent = `Swap the brain of ${name}`;
  element("swap-scope").textContent = mind ? `for every mob that runs ${runs}` : "";
  Object.assign(control("swap-all"), { checked: false, hidden: !mind });
  control("swap-file").value = "";
  showError(null);
  try {
    /** @type {{names: string[], takes_uploads: boolean}} */
    const { names, takes_uploads } = await request("internal/brains");
    render(element("swap-brain"), names.map((name) => h("option", { value: name }, name)));
    control("swap-brain").value = names.includes(runs) ? runs : names[0];
    element("swap-upload").hidden = !takes_uploads;
    if (names.length === 0 && !takes_uploads) throw new Error("This game offers no brains to swap in.");
  } catch (error) {
    showError(error);
  }
  dialog.showModal();
}

/** A browser will not read a file that has changed since it was picked. @param {File} file */
const bytesOf = (file) =>
  file.arrayBuffer().catch(() => {
    control("swap-file").value = "";
    throw new Error(`${file.name} has changed or gone since you picked it. Pick it again.`);
  });

async function swap() {
  if (ticket) return;
  const [file, mine] = [control("swap-file").files?.[0], crypto.randomUUID()];
  const brain = file?.name.replace(/\.wasm$/i, "") ?? control("swap-brain").value;
  const scope = control("swap-all").checked && { everyone: "true", runs };
  const query = new URLSearchParams({ who, brain, upload: String(Boolean(file)), ticket: mine, ...scope });
  setTicket(mine);
  showError(null);
  try {
    const body = file ? await bytesOf(file) : "";
    if (ticket !== mine) return;
    const { message } = await request(`internal/swap?${query}`, body);
    if (ticket !== mine) return;
    setTicket("");
    toast(message);
    dialog.close();
  } catch (error) {
    if (ticket !== mine) return;
    setTicket("");
    showError(error);
  } finally {
    refresh();
  }
}

async function cancel() {
  const pending = ticket;
  setTicket("");
  dialog.close();
  if (!pending) return;
  const { cancelled, message } = await ask("cancel_swap", { ticket: pending }).catch((error) => error);
  toast(message, !cancelled);
}

element("swap-go").onclick = swap;
element("swap-cancel").onclick = dialog.oncancel = cancel;
element("swap-brain").onchange = () => (control("swap-file").value = "");
