import { fill, h, icon, isTouch, offerCaret, shake, write } from "../dom.js";
import { explain, t } from "../page.js";
import { isKey, keyCap } from "../shortcuts.js";
import { EntryActions, isClosed } from "./entry-actions.js";
import { closedHint, hintLine } from "./lines.js";
import { finished, slotsOf, tap } from "./working.js";

/** @import { TileRack } from "./tile-rack.js" */
/** @import { Table, View } from "./types.js" */

/** @typedef {{ text: string, built: boolean }} Edition a line at one point in its making */

const KEYS = { "+": "plus", "−": "minus", "×": "times", "÷": "divide", "(": "open", ")": "close", "=": "equals" };

/** The two scratch lines of a numbers round, built by tapping, dragging or typing. */
export class LineBuilder extends HTMLElement {
  #table;
  #view;
  #rack;
  /** @type {Edition[][]} every edition of each line, the latest last, which is all that Undo needs */
  #histories;
  #active = 0;
  /** Why the latest tap was turned away. */
  #refusal = "";
  #hint = hintLine();
  #actions;
  #tabs = [0, 1].map((line) =>
    h("button", { class: "button", onclick: () => this.#switchTo(line) }, h("span"), keyCap("line")),
  );
  #value = h("output");
  /** @type {HTMLTextAreaElement} */
  #field = h("textarea", {
    "data-game-keys": true,
    maxlength: 300,
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
    spellcheck: "false",
    inputmode: isTouch() ? "none" : undefined,
    "aria-label": t("match.working"),
    placeholder: t(isTouch() ? "match.working.tap" : "match.working.type"),
    oninput: () => this.#revise({ text: this.#field.value, built: false }),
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
    const texts = [0, 1].map((line) => table.drafted().lines[line] ?? "");
    const locked = view.entry.locked ? view.entry.submitted?.text : undefined;
    this.#active = locked !== undefined && locked === texts[1] ? 1 : 0;
    texts[this.#active] = locked ?? texts[this.#active];
    this.#histories = texts.map((text) => [{ text, built: false }]);
    const clear = () => this.#revise({ text: "", built: false });
    const label = t(view.shared ? "match.pair.declare" : "match.lock");
    this.#actions = new EntryActions(table, { label, submit: () => this.#lock(), clear });
    this.#undo.addEventListener("click", () => this.#stepBack());
    const working = h("div", { class: "working" }, this.#field, this.#value);
    acceptDrags(working, [...rack.tiles, ...this.#keys]);
    this.append(
      h("div", { class: "lines" }, this.#tabs),
      working,
      h("div", { class: "operators" }, this.#keys, this.#undo),
      this.#hint.element,
      this.#actions,
    );
  }

  get #editions() {
    return this.#histories.map((history) => history[history.length - 1]);
  }

  get #text() {
    return this.#editions[this.#active].text;
  }

  /** The lines as the judge gets them. */
  get #lines() {
    return this.#editions.map(({ text, built }) => finished(text, built));
  }

  /** The rack's tiles as the line leaves them or, if that is to be concealed, as they were dealt. */
  get #slots() {
    return slotsOf(this.#rack.concealed ? "" : this.#text, this.#view.round.tiles ?? []);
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
    const slot = this.#slots[index];
    if (slot.used) shake(this.#rack.tiles[index]);
    else this.#tap(String(slot.value));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const stated = Number(this.#text.match(/=\s*(\d+)\s*$/)?.[1]);
    // Enter after a step's result begins the next step, unless that result is the target.
    const midWorking = stated !== this.#view.round.target && stated > 0 && !this.#text.endsWith("\n");
    if (event.key === "Enter" && midWorking && !isClosed(this.#view)) return false;
    if (this.#actions.press(event)) return true;
    if (isKey(event, "line") && !this.#view.shared) {
      this.#switchTo(1 - this.#active);
      return true;
    }
    if (event.key.length === 1 || event.key === "Backspace") this.#field.focus();
    return false;
  }

  /** @param {string} key */
  #tap(key) {
    if (isClosed(this.#view)) return;
    const { text, problem } = tap(this.#text, key);
    if (text !== this.#text) {
      this.#revise({ text, built: true });
      return;
    }
    this.#refusal = problem ? explain(problem) : t("match.hint.order");
    shake(this.#field);
    this.#draw();
  }

  /** @param {Edition} edition */
  #revise(edition) {
    this.#histories[this.#active].push(edition);
    this.#changed();
  }

  #stepBack() {
    const history = this.#histories[this.#active];
    history.pop();
    if (history.length === 0) history.push({ text: "", built: false });
    this.#changed();
  }

  /** @param {number} line */
  #switchTo(line) {
    if (isClosed(this.#view)) return;
    this.#active = line;
    this.#changed();
  }

  #changed() {
    this.#refusal = "";
    this.#table.draft(this.#lines);
    this.#draw();
    this.focus();
  }

  #lock() {
    const text = this.#lines[this.#active];
    const verdict = this.#view.entry.lines?.[this.#active];
    if (text === "" || (verdict?.text === text && verdict.reason)) shake(this.#field);
    else this.#table.send({ type: "submit", text });
  }

  #draw() {
    const view = this.#view;
    const closed = isClosed(view);
    if (this.#field.value !== this.#text) {
      this.#field.value = this.#text;
      this.#field.scrollTop = this.#field.scrollHeight;
    }
    this.#field.readOnly = closed;
    for (const key of [...this.#keys, ...this.#tabs]) key.disabled = closed;
    this.#undo.disabled = closed || (this.#text === "" && this.#histories[this.#active].length === 1);
    this.#actions.show(view, this.#text !== "");

    const slots = this.#slots;
    this.#rack.deal(slots.map((slot) => slot.value));
    this.#rack.sink((index) => slots[index].used);
    slots.forEach(({ made, used, value }, index) => {
      this.#rack.tiles[index].classList.toggle("gold", made && !used);
      this.#rack.tiles[index].classList.toggle("long", value > 999);
    });
    this.#drawValues();
  }

  #drawValues() {
    const { entry, round } = this.#view;
    const verdicts = this.#lines.map((text, line) => (text === "" ? undefined : entry.lines?.[line]));
    this.#tabs.forEach((tab, line) => {
      const unopened = line === 1 && line !== this.#active && !verdicts[line];
      const value = verdicts[line]?.value;
      const name = unopened ? t("match.line.another") : t("match.line", { number: line + 1 });
      write(tab.children[0], value ? `${name} · ${value}` : name);
      tab.ariaPressed = String(line === this.#active);
    });
    const verdict = entry.locked ? entry.submitted : verdicts[this.#active];
    const value = verdict?.value;
    fill(this.#value, h("b", {}, value ?? "–"), value && distance(value, round.target ?? 0));
    this.#value.classList.toggle("exact", value === round.target);

    const problem = this.#refusal || (verdict?.reason && explain(verdict.reason));
    if (this.#rack.concealed) this.#hint.say(problem ? t("match.pair.problem") : "", "bad");
    else if (problem) this.#hint.say(problem, "bad");
    else if (isClosed(this.#view)) this.#hint.say(closedHint(this.#view));
    else this.#hint.say(value === round.target ? t("match.hint.exact") : "", "good");
  }
}

/**
 * @param {number} value
 * @param {number} target
 */
export function distance(value, target) {
  return value === target ? t("match.exact") : t("match.away", { count: Math.abs(value - target) });
}

/**
 * Makes dropping a tile or key on the working the same as tapping it.
 * @param {HTMLElement} zone
 * @param {HTMLElement[]} sources
 */
function acceptDrags(zone, sources) {
  /** @type {HTMLElement | undefined} */
  let dragged;
  for (const source of sources) {
    source.draggable = true;
    source.addEventListener("dragstart", (event) => {
      dragged = source;
      event.dataTransfer?.setData("text/plain", source.textContent ?? "");
      zone.classList.add("dropping");
    });
    source.addEventListener("dragend", () => {
      dragged = undefined;
      zone.classList.remove("dropping");
    });
  }
  zone.addEventListener("dragover", (event) => dragged && event.preventDefault());
  zone.addEventListener("drop", (event) => {
    if (dragged) event.preventDefault();
    dragged?.click();
  });
}

customElements.define("line-builder", LineBuilder);
