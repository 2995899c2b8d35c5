import { claim } from "./account/claim.js";
import { t } from "./page.js";

/**
 * Calls the server and returns its JSON. It throws an Error whose message is fit to show the player.
 * @param {string} method
 * @param {string} path
 * @param {object} [body] a form's fields, or a value to send as JSON
 * @returns {Promise<any>}
 */
export async function call(method, path, body) {
  const isForm = body instanceof URLSearchParams;
  let response;
  let answer;
  try {
    response = await fetch(path, {
      method,
      headers: { ...claim, Accept: "application/json", ...(!isForm && { "Content-Type": "application/json" }) },
      body: isForm ? body : JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new Error(t("common.unreachable"));
  }
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** @param {unknown} error what a call threw */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
