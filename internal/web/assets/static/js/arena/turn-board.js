import { h, write } from "../dom.js";
import { t } from "../page.js";
import { KINDS } from "./kinds.js";
import { promptLine } from "./lines.js";

/** @import { Kind } from "./kinds.js" */
/** @import { Table, View } from "./types.js" */

/** One player's turn to declare at a shared screen. The first to go is masked, unless they choose to look. */
export class TurnBoard extends HTMLElement {
  #view;
  #entry;
  #peek = h("button", { class: "button peek", onclick: () => this.#toggle() });

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    this.#view = view;
    this.#entry = /** @type {NonNullable<Kind["turn"]>} */ (KINDS[view.round.kind].turn)(table, view);
    const prompt = promptLine(table);
    prompt.say(t(`match.pair.turn.${view.round.kind}`, { name: table.names[view.seat] }), true);
    if (view.concealed) prompt.element.append(this.#peek);
    this.append(prompt.element, ...this.#entry.parts);
    this.#conceal(Boolean(view.concealed));
  }

  enter() {
    this.#entry.focus();
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    this.#entry.show(view);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    return this.#entry.press(event);
  }

  #toggle() {
    this.#conceal(!this.#entry.rack.concealed);
    this.show(this.#view);
    this.enter();
  }

  /** @param {boolean} concealed */
  #conceal(concealed) {
    this.#entry.rack.concealed = concealed;
    this.classList.toggle("concealed", concealed);
    write(this.#peek, t(concealed ? "match.pair.show" : "match.pair.hide"));
  }
}

customElements.define("turn-board", TurnBoard);
