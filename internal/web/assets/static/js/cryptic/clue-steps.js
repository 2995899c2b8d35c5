import { fill, h, verbatim } from "../dom.js";
import { t } from "../page.js";
import { mark, sentence } from "./marks.js";

/** @import { Puzzle, Step } from "./types.js" */

const spelt = (letters = "") => h("b", { class: "word", ...verbatim }, letters);

/** @param {Step} step */
function line({ code, text, indicator = "", inputs = [], result }) {
  const words = sentence(`cryptic.step.${code}`, {
    text: text ? mark(code === "definition" ? code : "fodder", text) : spelt(inputs[0]),
    indicator: mark("indicator", indicator),
    first: spelt(inputs[0]),
    second: spelt(inputs[1]),
    result: spelt(result),
    pieces: spelt(inputs.join(" + ")),
  });
  return h("li", {}, h("span", {}, words), " ", h("b", { class: "word made", ...verbatim }, result));
}

/** Explains a clue a step at a time, each with the letters that it makes. */
export class ClueSteps extends HTMLElement {
  /** @param {Puzzle} puzzle */
  constructor({ steps }) {
    super();
    const lines = steps.map(line);
    for (const [index, item] of lines.entries()) item.style.setProperty("--index", String(index));
    fill(this, lines.length > 0 ? h("ol", {}, lines) : h("p", {}, t("cryptic.steps.none")));
  }
}

customElements.define("clue-steps", ClueSteps);
