import { h, verbatim } from "../dom.js";
import { t } from "../page.js";
import { turned } from "./marks.js";
import { tileRow } from "./tiles.js";

/** @import { Row, Rules } from "./types.js" */

/**
 * Sets each guess beside a rotating word as it then stood, with the word's first letter picked out.
 * @param {Row[]} rows
 * @param {string} word
 * @param {Rules} rules
 */
export function turning(rows, word, rules) {
  const steps = rows.map((row, i) => {
    const letters = [...turned(word, i).toUpperCase()];
    const label = t("fives.turning.stood", { letters: letters.join(" ") });
    const drawn = letters.map((letter, place) => h(place === i % word.length ? "b" : "span", verbatim, letter));
    return h("li", {}, tileRow(row, i, rules), h("p", { role: "img", "aria-label": label }, drawn));
  });
  return h("ol", { class: "turns" }, steps);
}
