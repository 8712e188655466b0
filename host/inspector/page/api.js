// How to ask the server.

import { toast } from "./toast.js";

/** Nothing listens at the page's address. */
export class Stopped extends Error {
  constructor() {
    super("The command or game that served this page has stopped.");
  }
}

/** The run that this page shows. Every request names it, so that none can change a later run on the same port. */
export const served = { run: "" };

const changes = new EventTarget();

/** Has the state fetched at once, as after an order or a move of the view. */
export const refresh = () => void changes.dispatchEvent(new Event("change"));
/** @param {() => void} handle */
export const onRefresh = (handle) => changes.addEventListener("change", handle);

/**
 * Throws the server's own message if it refuses.
 * @param {string} path
 * @param {BodyInit} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const method = body === undefined ? "GET" : "POST";
  const headers = { "X-Mobwright-Inspector": "1", ...(served.run && { "X-Mobwright-Run": served.run }) };
  let response, answer;
  try {
    response = await fetch(path, { method, body, headers });
    answer = await response.json();
  } catch {
    throw new Stopped();
  }
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * @param {string} verb
 * @param {object} [details]
 */
export function ask(verb, details) {
  return request("internal", JSON.stringify({ do: verb, ...details }));
}

let queue = Promise.resolve(true);

/**
 * Sends an order after those before it, shows what came of it, and says whether it was carried out.
 * @param {string} verb
 * @param {object} [details]
 */
export function order(verb, details) {
  queue = queue.then(async () => {
    try {
      const { message } = await ask(verb, details);
      if (message) toast(message);
      return true;
    } catch (error) {
      toast(/** @type {Error} */ (error).message, true);
      return false;
    } finally {
      refresh();
    }
  });
  return queue;
}

const MILLISECONDS_BETWEEN_FETCHES = 100;

/**
 * Makes a function that asks for blocks again, if other ones are wanted or their revision has changed.
 * @type {(verb: string, take: (answer: any) => void) => (wanted: object, revision: string) => Promise<boolean>}
 */
export function blockFetcher(verb, take) {
  let [fetched, isResting] = ["", false];
  return async (wanted, revision) => {
    const key = JSON.stringify([wanted, revision]);
    if (isResting || key === fetched) return false;
    isResting = true;
    // The status in the header tells of a server that is gone.
    const answer = await ask(verb, wanted).catch(() => null);
    setTimeout(() => (isResting = false), MILLISECONDS_BETWEEN_FETCHES);
    if (!answer) return false;
    take(answer);
    fetched = key;
    return true;
  };
}
