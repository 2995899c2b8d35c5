import { EntryActions, isClosed, isWriting } from "../arena/entry-actions.js";
import { closedHint, hintLine, promptLine } from "../arena/lines.js";
import { WordBox } from "../arena/word-box.js";
import { h, shake } from "../dom.js";
import { t } from "../page.js";

/** @import { Table, View } from "../arena/types.js" */

/** A conundrum with no buzzers: everyone spells an answer, and hears at the reveal whether it was right. */
export class TypedBoard extends HTMLElement {
  #table;
  #view;
  #prompt;
  #hint = hintLine();
  #box;
  #actions;

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    this.#table = table;
    this.#view = view;
    this.#prompt = promptLine(table);
    this.#box = new WordBox(view.round.rack?.length ?? 0, () => {
      table.draft([this.#box.word]);
      this.#advise();
    });
    const [submit, clear] = [() => this.#submit(), () => this.#box.clear()];
    this.#actions = new EntryActions(table, { label: t("match.submit"), submit, clear });
    this.#box.word = (view.entry.locked ? view.entry.submitted?.text : table.drafted().lines[0]) ?? "";
    this.#prompt.say(t("room.task.C"));
    const entry = h("div", { class: "entry" }, this.#hint.element, this.#box, this.#actions);
    this.append(this.#prompt.element, this.#box.rack, entry);
  }

  enter() {
    this.#box.focus();
  }

  /** @param {View} view */
  show(view) {
    this.#view = view;
    this.#box.letters = view.round.rack ?? "";
    this.#box.locked = !isWriting(view) || isClosed(view);
    this.#advise();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (/^(\p{L}|Backspace)$/u.test(event.key)) this.#box.input.focus();
    return this.#actions.press(event);
  }

  #submit() {
    const { word, problem, rack } = this.#box;
    if (word.length === rack.tiles.length && !problem) this.#table.send({ type: "submit", text: word });
    else shake(this.#box);
  }

  #advise() {
    const { word, problem } = this.#box;
    this.#actions.show(this.#view, word !== "");
    if (isClosed(this.#view)) this.#hint.say(closedHint(this.#view));
    else this.#hint.say(problem || t("room.conundrum.bonus"), problem ? "bad" : "");
  }
}

customElements.define("typed-board", TypedBoard);
