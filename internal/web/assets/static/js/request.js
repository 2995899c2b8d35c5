/** The one way to the server. Every request has a time limit, and a slow one says that it is waiting. */
import { h, write } from "./dom.js";
import { t } from "./page.js";

/** Milliseconds before a request says that it is waiting, and before it is given up. */
const SLOW = 1500;
const LIMIT = 10_000;

/** No answer came, so what was asked may or may not have been done. Its message is fit to show the player. */
export class Unanswered extends Error {}

const sign = h("p", { class: "waiting", role: "status" });
let waiting = 0;

/** @param {number} change in the number of slow requests */
function showWaiting(change) {
  waiting += change;
  if (waiting === 0) return sign.remove();
  if (sign.isConnected) return;
  write(sign, "");
  (document.querySelector("dialog[open]") ?? document.body).append(sign); // a dialog covers all that is outside it
  setTimeout(() => write(sign, t("common.waiting")), 50); // a live region speaks only of changes
}

/**
 * Fetches a whole answer, or throws Unanswered.
 * @param {string | URL} address
 * @param {RequestInit & { quiet?: boolean, limit?: number }} [options] quiet is for work that nobody is waiting on
 */
export async function request(address, { quiet = false, limit = LIMIT, ...options } = {}) {
  const patience = new AbortController();
  let isSlow = false;
  const slow = setTimeout(() => {
    isSlow = !quiet;
    if (isSlow) showWaiting(1);
  }, SLOW);
  const late = setTimeout(() => patience.abort(), limit);
  try {
    // biome-ignore lint/style/noRestrictedGlobals: this is what the rest of the site calls instead
    const response = await fetch(address, { ...options, signal: patience.signal });
    return { ok: response.ok, status: response.status, text: await response.text() };
  } catch {
    throw new Unanswered(t(patience.signal.aborted ? "common.timed-out" : "common.unreachable"));
  } finally {
    clearTimeout(slow);
    clearTimeout(late);
    if (isSlow) showWaiting(-1);
  }
}
