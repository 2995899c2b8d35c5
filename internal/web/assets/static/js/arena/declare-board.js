import { h, kbd, verbatim } from "../dom.js";
import { explain, t } from "../page.js";
import { distance } from "./line-values.js";
import { promptLine } from "./lines.js";
import { puzzleOf } from "./puzzle.js";
import { printed } from "./sums.js";

/** @import { Round, Table, Verdict, View } from "./types.js" */

/** The five seconds after the clock, in which a player with two candidates picks one. */
export class DeclareBoard extends HTMLElement {
  #prompt;
  #buttons;
  #options;

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, { round, entry }) {
    super();
    this.#prompt = promptLine(table);
    this.#buttons = (entry.choices ?? []).map((choice, index) =>
      h(
        "button",
        {
          class: index ? "button" : "button primary",
          onclick: () => table.send({ type: "declare", text: choice.text }),
        },
        h(
          "span",
          { class: round.kind === "L" && "word", ...verbatim },
          round.kind === "L" ? choice.text : printed(choice.text),
        ),
        h(
          "small",
          {},
          worth(choice, round),
          index === 0 && ` · ${t("match.declare.default")}`,
          " ",
          kbd(String(index + 1)),
        ),
      ),
    );
    this.#options = h("div", { class: "options" }, this.#buttons);
    this.append(this.#prompt.element, puzzleOf(round), this.#options);
  }

  enter() {
    this.#buttons[0]?.focus();
  }

  /** @param {View} view */
  show({ round, entry }) {
    const choosing = (entry.choices?.length ?? 0) > 1;
    this.#options.hidden = !choosing;
    this.#prompt.say(t(choosing ? `match.declare.${round.kind}` : "match.hint.waiting"), choosing);
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    const button = this.#buttons[Number(key) - 1];
    button?.click();
    return Boolean(button);
  }
}

/**
 * @param {Verdict} choice
 * @param {Round} round
 */
function worth({ text, value, reason }, { target }) {
  if (reason) return explain(reason);
  return value && target ? `${value}, ${distance(value, target)}` : t("match.letters", { count: text.length });
}

customElements.define("declare-board", DeclareBoard);
