import { h, kbd } from "../dom.js";
import { explain, t } from "../page.js";
import { KINDS } from "./kinds.js";
import { promptLine } from "./lines.js";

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
    const kind = KINDS[round.kind];
    this.#prompt = promptLine(table);
    this.#buttons = (entry.choices ?? []).map((choice, index) =>
      h(
        "button",
        {
          class: index ? "button" : "button primary",
          onclick: () => table.send({ type: "declare", text: choice.text }),
        },
        kind.written("span", choice.text),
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
    this.append(this.#prompt.element, kind.record(round), this.#options);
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
function worth(choice, round) {
  if (choice.reason) return explain(choice.reason);
  const kind = KINDS[round.kind];
  const measure = kind.measure(choice, round);
  return kind.result ? `${kind.sayEntry(choice)}, ${measure}` : measure;
}

customElements.define("declare-board", DeclareBoard);
