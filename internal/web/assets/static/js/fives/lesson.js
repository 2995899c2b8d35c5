import { h } from "../dom.js";
import { t } from "../page.js";
import { tileRows } from "./tiles.js";
import { turning } from "./turning.js";

/** @import { Row, Rules } from "./types.js" */

const WORD = "cold";

/** @type {Record<string, Row[]>} */
const EXAMPLES = {
  plain: [{ guess: "clap", marks: "gy--" }],
  blind: [{ guess: "clap", marks: "yy--" }],
  rotating: [
    { guess: "clap", marks: "gy--" },
    { guess: "duck", marks: "g-y-" },
  ],
};

/**
 * Teaches a mode with one example.
 * @param {Rules} rules
 */
export function lesson({ mode }) {
  const rules = { length: WORD.length, mode };
  const example = mode === "rotating" ? turning(EXAMPLES[mode], WORD, rules) : tileRows(EXAMPLES[mode], rules);
  const attributes = { class: "lesson", role: "note", "aria-label": t("fives.lesson") };
  return h("div", attributes, example, h("p", {}, t(`fives.lesson.${mode}`)));
}
