import { gameField, h, icon, isTouch, offerCaret, shake } from "../dom.js";
import { explain, t } from "../page.js";
import { isKey } from "../shortcuts.js";
import { acceptDrags } from "./drags.js";
import { EntryActions, isClosed } from "./entry-actions.js";
import { LineValues } from "./line-values.js";
import { Scratch } from "./scratch.js";
import { printed } from "./sums.js";
import { LONGEST } from "./working.js";

/** @import { TileRack } from "./tile-rack.js" */
/** @import { Table, View } from "./types.js" */

const KEYS = { "+": "plus", "−": "minus", "×": "times", "÷": "divide", "(": "open", ")": "close", "=": "equals" };

/** The two scratch lines of a numbers round, built by tapping, dragging or typing. */
export class LineBuilder extends HTMLElement {
  #table;
  #view;
  #rack;
  #scratch;
  /** Why the latest tap was turned away. */
  #refusal = "";
  #values = new LineValues((line) => this.#change(() => this.#scratch.turnTo(line)));
  #actions;
  /** @type {HTMLTextAreaElement} */
  #field = h("textarea", {
    ...gameField(),
    maxlength: LONGEST,
    "aria-label": t("match.working"),
    oninput: () => this.#change(() => this.#scratch.type(this.#field.value)),
  });
  #keys = Object.entries(KEYS).map(([sign, name]) => {
    const label = t(`match.sign.${name}`);
    return h(
      "button",
      {
        class: "button",
        "aria-label": label,
        title: label,
        "data-repeats": "()".includes(sign),
        onclick: () => this.#tap(sign),
      },
      sign,
    );
  });
  #undo = h(
    "button",
    { class: "button", "data-repeats": true, "aria-label": t("match.undo"), title: t("match.undo") },
    icon("undo"),
  );

  /**
   * @param {Table} table
   * @param {View} view
   * @param {TileRack} rack
   */
  constructor(table, view, rack) {
    super();
    this.#table = table;
    this.#view = view;
    this.#rack = rack;
    this.#scratch = new Scratch(view.round, table.drafted());
    if (view.entry.locked) this.#scratch.showLocked(view.entry.submitted?.text ?? "");
    const clear = () => this.#change(() => this.#scratch.type(""));
    const label = t(view.shared ? "match.pair.declare" : "match.lock");
    this.#actions = new EntryActions(table, { label, submit: () => this.#lock(), clear });
    this.#undo.addEventListener("click", () => this.#change(() => this.#scratch.undo()));
    const working = h("div", { class: "working" }, this.#field, this.#values.output);
    acceptDrags(working, [...rack.tiles, ...this.#keys]);
    this.append(
      h("div", { class: "lines" }, this.#values.tabs),
      working,
      h("div", { class: "operators" }, this.#keys, this.#undo),
      this.#values.hint.element,
      this.#actions,
    );
  }

  focus() {
    offerCaret(this.#field);
  }

  /** @param {View} view */
  show(view) {
    const changed = isClosed(view) !== isClosed(this.#view);
    this.#view = view;
    this.#draw();
    if (changed) this.focus();
  }

  /** @param {number} index */
  tapTile(index) {
    const slot = this.#scratch.slots[index];
    if (slot.used) shake(this.#rack.tiles[index]);
    else this.#tap(String(slot.value));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { text, active } = this.#scratch;
    const stated = Number(text.match(/=\s*(\d+)\s*$/)?.[1]);
    // Enter after a step's result begins the next step, unless that result is the target.
    const midWorking = stated !== this.#view.round.target && stated > 0 && !text.endsWith("\n");
    if (event.key === "Enter" && midWorking && !isClosed(this.#view)) return false;
    if (this.#actions.press(event)) return true;
    if (isKey(event, "line") && !this.#view.shared) {
      this.#change(() => this.#scratch.turnTo(1 - active));
      return true;
    }
    if (event.key.length === 1 || event.key === "Backspace") this.#field.focus();
    return false;
  }

  /** @param {string} key */
  #tap(key) {
    if (isClosed(this.#view)) return;
    const { changed, problem } = this.#scratch.tap(key);
    if (changed) return this.#publish();
    this.#refusal = problem ? explain(problem) : t("match.hint.order");
    shake(this.#field);
    this.#draw();
  }

  /** @param {() => void} edit */
  #change(edit) {
    if (isClosed(this.#view)) return;
    edit();
    this.#publish();
  }

  #publish() {
    this.#refusal = "";
    this.#table.draft(this.#scratch.lines, this.#scratch.notes);
    this.#draw();
    this.focus();
  }

  #lock() {
    const { line, problem } = this.#scratch.judged(this.#view.entry)[this.#scratch.active];
    if (line === "" || problem) shake(this.#field);
    else this.#table.send({ type: "submit", text: line });
  }

  #draw() {
    const view = this.#view;
    const { text, canUndo } = this.#scratch;
    const closed = isClosed(view);
    if (this.#field.value !== text) {
      this.#field.value = text;
      this.#field.scrollTop = this.#field.scrollHeight;
    }
    this.#field.readOnly = closed;
    // A line that was locked and then cleared still stands, so it stays in sight.
    this.#field.placeholder =
      printed(view.entry.submitted?.text ?? "") || t(isTouch() ? "match.working.tap" : "match.working.type");
    for (const key of this.#keys) key.disabled = closed;
    this.#undo.disabled = closed || !canUndo;
    this.#actions.show(view, text !== "");
    this.#drawTiles();
    this.#values.show(view, this.#scratch, { refusal: this.#refusal, concealed: this.#rack.concealed });
  }

  /** A masked player's result is a tile like anyone's, but face down. */
  #drawTiles() {
    const { slots } = this.#scratch;
    const faces = slots.map(({ made, value }) => (made && this.#rack.concealed ? "?" : String(value)));
    this.#rack.deal(faces);
    this.#rack.sink((index) => slots[index].used);
    slots.forEach(({ made, used }, index) => {
      this.#rack.tiles[index].classList.toggle("gold", made && !used);
      this.#rack.tiles[index].classList.toggle("long", faces[index].length > 3);
    });
  }
}

customElements.define("line-builder", LineBuilder);
