/** The panel beneath a reveal that shows what could have been done. */
import { call } from "../api.js";
import { h, icon, verbatim } from "../dom.js";
import { t } from "../page.js";
import { printed } from "./sums.js";

/** @import { Best, Round, View } from "./types.js" */

/**
 * @param {View} view
 * @param {Best} best
 */
export function cornerOf({ round, options }, best) {
  if (round.kind === "N") return method(round, best);
  const words = best.words ?? [];
  const meaning = meaningOf([...new Set([words[0], best.everyday])], options.pack ?? "");
  if (round.kind === "C") return h("section", { class: "corner brief" }, meaning);
  const line = (/** @type {string} */ label, /** @type {string[]} */ list) =>
    h(
      "p",
      {},
      h("span", { class: "word", ...verbatim }, list.join(", ")),
      h("small", {}, t(label, { count: list[0].length })),
    );
  return panel(
    "book",
    t("match.corner"),
    words.length > 0 ? line("match.corner.longest", words) : h("p", {}, t("match.corner.none")),
    best.everyday && !words.includes(best.everyday) ? line("match.corner.everyday", [best.everyday]) : undefined,
    meaning,
  );
}

/**
 * @param {string} symbol
 * @param {string} title
 * @param {...(Node | undefined)} content
 */
function panel(symbol, title, ...content) {
  return h("section", { class: "corner" }, h("h3", { class: "cap" }, icon(symbol), title), content);
}

/**
 * @param {Round} round
 * @param {Best} best
 */
function method({ target, verdicts }, { value, method = "", steps = [] }) {
  const hit = verdicts.some((verdict) => verdict?.value === target);
  const title = value !== target ? "match.method.nearest" : hit ? "match.method.shortest" : "match.method.exact";
  return panel(
    "target",
    t(title),
    h("p", { class: "method" }, `${printed(method)} = ${value}`),
    h("ol", { class: "steps" }, ...steps.map(({ a, op, b, result }) => h("li", {}, `${a} ${op} ${b} = ${result}`))),
  );
}

/**
 * Fills in the first definition that the server has for the words. It is an extra, so a failure leaves it blank.
 * @param {(string | undefined)[]} words
 * @param {string} pack
 */
function meaningOf(words, pack) {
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
