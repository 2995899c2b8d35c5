/** The panel beneath a reveal that shows what could have been done. */
import { call } from "../api.js";
import { h, icon } from "../dom.js";

/** @import { Best, View } from "./types.js" */

/**
 * @param {string} symbol
 * @param {string} title
 * @param {...(Node | undefined)} content
 */
export function panel(symbol, title, ...content) {
  return h("section", { class: "corner" }, h("h3", { class: "cap" }, icon(symbol), title), content);
}

/**
 * Fills in the first definition that the server has for the best words. It is an extra, so a failure leaves it blank.
 * @param {View} view
 * @param {Best} best
 */
export function meaningOf({ options: { pack = "" } }, best) {
  const words = [...new Set([best.words?.[0], best.everyday])];
  const line = h("p", { class: "meaning", lang: "en" });
  const lookUp = async () => {
    for (const word of words.filter(Boolean)) {
      const { definition } = await call("GET", `/api/v1/words/${word}?${new URLSearchParams({ pack })}`);
      if (definition) return line.append(h("b", {}, `${word}: `), definition);
    }
  };
  lookUp().catch(() => {});
  return line;
}
