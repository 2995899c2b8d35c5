import { h, shake, write } from "../dom.js";
import { t } from "../page.js";
import { EntryActions } from "./entry-actions.js";
import { LineBuilder } from "./line-builder.js";
import { hintLine, promptLine } from "./lines.js";
import { SevenSegment } from "./seven-segment.js";
import { TileRack } from "./tile-rack.js";
import { WordBox } from "./word-box.js";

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
    this.#entry = (view.round.kind === "N" ? lineEntry : wordEntry)(table, view);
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

/**
 * @typedef {object} Entry
 * @property {TileRack} rack
 * @property {Node[]} parts
 * @property {(view: View) => void} show
 * @property {() => void} focus
 * @property {(event: KeyboardEvent) => boolean} press
 */

/** @type {(table: Table, view: View) => Entry} */
function lineEntry(table, view) {
  const rack = new TileRack(6, (index) => builder.tapTile(index));
  const builder = new LineBuilder(table, view, rack);
  const target = new SevenSegment();
  target.value = view.round.target;
  rack.deal(view.round.tiles ?? [], { still: true });
  return {
    rack,
    parts: [h("div", { class: "puzzle" }, rack, target), builder],
    show: (latest) => builder.show(latest),
    focus: () => builder.focus(),
    press: (event) => builder.press(event),
  };
}

/** @type {(table: Table, view: View) => Entry} */
function wordEntry(table, view) {
  const letters = view.round.rack ?? "";
  const hint = hintLine();
  const box = new WordBox(letters.length, () => {
    table.draft([box.word]);
    advise();
  });
  const submit = () => (box.word && !box.problem ? table.send({ type: "submit", text: box.word }) : shake(box));
  const actions = new EntryActions(table, { label: t("match.pair.declare"), submit, clear: () => box.clear() });
  const advise = () => {
    actions.show(view, box.word !== "");
    hint.say(box.problem && box.rack.concealed ? t("match.pair.problem") : box.problem, "bad");
  };
  box.takesBack = false;
  box.rack.deal(letters, { still: true });
  box.word = table.drafted().lines[0] ?? "";
  return {
    rack: box.rack,
    parts: [box.rack, h("div", { class: "entry" }, hint.element, box, actions)],
    show() {
      box.letters = letters;
      advise();
    },
    focus: () => box.focus(),
    press(event) {
      if (/^(\p{L}|Backspace)$/u.test(event.key)) box.input.focus();
      return actions.press(event);
    },
  };
}

customElements.define("turn-board", TurnBoard);
