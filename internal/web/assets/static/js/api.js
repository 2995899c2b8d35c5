import { claim } from "./account/claim.js";
import { player, t } from "./page.js";
import { request, Unanswered } from "./request.js";

/** A visitor's first change makes them a guest. Two at once would make two guests, so later ones wait for it. */
let isGuestToCome = player === "visitor";
/** @type {Promise<unknown>} */
let firstChange = Promise.resolve();

/**
 * Calls the server and returns its JSON. It throws an Error whose message is fit to show the player.
 * @param {string} method
 * @param {string} path
 * @param {object} [body] a form's fields, or a value to send as JSON
 * @param {{ quiet?: boolean }} [options] as for request
 * @returns {Promise<any>}
 */
export function call(method, path, body, options) {
  if (method === "GET" || !isGuestToCome) return send(method, path, body, options);
  const answer = firstChange.then(() => send(method, path, body, options));
  firstChange = answer.then(
    () => (isGuestToCome = false),
    () => {},
  );
  return answer;
}

/** @type {typeof call} */
async function send(method, path, body, options) {
  const isForm = body instanceof URLSearchParams;
  const { ok, text } = await request(path, {
    ...options,
    method,
    headers: { ...claim, Accept: "application/json", ...(!isForm && { "Content-Type": "application/json" }) },
    body: isForm ? body : JSON.stringify(body),
  });
  let answer;
  try {
    answer = JSON.parse(text);
  } catch {
    throw new Unanswered(t("common.unreachable")); // a proxy has answered in the server's place
  }
  if (!ok) throw new Error(answer.error);
  return answer;
}

/** @param {unknown} error what a call threw */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
