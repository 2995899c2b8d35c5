import { claim } from "./account/claim.js";
import { t } from "./page.js";
import { request, Unanswered } from "./request.js";

/**
 * Calls the server and returns its JSON. It throws an Error whose message is fit to show the player.
 * @param {string} method
 * @param {string} path
 * @param {object} [body] a form's fields, or a value to send as JSON
 * @param {{ quiet?: boolean }} [options] as for request
 * @returns {Promise<any>}
 */
export async function call(method, path, body, options) {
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
