import { h, icon, shake } from "../dom.js";
import { explain, t } from "../page.js";
import { isKey, keyCap } from "../shortcuts.js";
import { EntryActions, isClosed, isWriting } from "./entry-actions.js";
import { closedHint, hintLine, pickPrompt, promptLine } from "./lines.js";
import { ThinkPanel } from "./think-panel.js";
import { rackSize } from "./variations.js";
import { WordBox } from "./word-box.js";

/** @import { Table, View } from "./types.js" */

/** A letters round, from the first call to the end of the clock. */
export class LettersBoard extends HTMLElement {
  #table;
  #view;
  #prompt;
  #hint = hintLine();
  #box;
  #actions;
  #vowel = h(
    "button",
    { class: "button primary", onclick: () => this.#call("vowel") },
    t("match.vowel"),
    keyCap("vowel"),
  );
  #consonant = h("button", { class: "button primary", onclick: () => this.#call("consonant") });
  #fill = h("button", { class: "button", onclick: () => this.#table.send({ type: "fill" }) });
  #shuffle = h("button", { class: "button", onclick: () => this.#mix() }, icon("shuffle"), t("match.shuffle"));
  /** The slot of the next call. It runs ahead of the rack, so that quick calls are not taken for repeats. */
  #slot = 0;
  #flipped = false;

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    this.#table = table;
    this.#view = view;
    this.#box = new WordBox(rackSize(view.round), () => this.#changed());
    this.#prompt = promptLine(table);
    const submit = () => this.#submit();
    this.#actions = view.shared
      ? new ThinkPanel(table)
      : new EntryActions(table, { label: t("match.submit"), submit, clear: () => this.#box.clear() });
    this.#consonant.append(t("match.consonant"), keyCap("consonant"));
    this.#fill.append(t("match.fill"), keyCap("deal"));
    this.#shuffle.append(keyCap("deal"));
    for (const key of [this.#vowel, this.#consonant, this.#shuffle]) key.toggleAttribute("data-repeats");
    this.#box.word = (view.entry.locked ? view.entry.submitted?.text : table.drafted().lines[0]) ?? "";
    this.append(
      this.#prompt.element,
      this.#box.rack,
      h("div", { class: "calls" }, this.#vowel, this.#consonant, this.#fill, this.#shuffle),
      view.shared ? this.#actions : h("div", { class: "entry" }, this.#hint.element, this.#box, this.#actions),
    );
  }

  get #choosing() {
    return Boolean(this.#view.open) && this.#view.round.chooser === this.#view.seat;
  }

  enter() {
    if (!this.#choosing) this.#box.focus();
  }

  /** @param {View} view */
  show(view) {
    const wasWaiting = this.#choosing || isClosed(this.#view) !== isClosed(view);
    this.#view = view;
    const { open = [], round } = view;
    this.#box.letters = round.rack ?? "";
    this.#box.locked = !isWriting(view) || isClosed(view);
    this.#vowel.hidden = this.#consonant.hidden = this.#fill.hidden = !this.#choosing;
    this.#vowel.disabled = !open.includes("vowel");
    this.#consonant.disabled = !open.includes("consonant");
    this.#shuffle.hidden = open.length > 0;

    if (this.#choosing) this.#prompt.say(pickPrompt(this.#table, view, t("match.pick.letters")), true);
    else if (open.length > 0) this.#prompt.say(t("match.picking", { name: this.#table.names[round.chooser] }));
    else this.#prompt.say(t("match.task.letters"));
    this.#advise();
    if (wasWaiting) this.enter();
  }

  /**
   * A letter calls tiles until the chooser starts on a word, and after that it is a letter like any other.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const key = event.key.toLowerCase();
    const typing = event.target === this.#box.input && /^\p{L}$/u.test(key);
    if (isKey(event, "deal")) (this.#choosing ? this.#fill : this.#shuffle).click();
    else if (this.#choosing && (key === "1" || (isKey(event, "vowel") && !typing))) this.#call("vowel");
    else if (this.#choosing && (key === "2" || (isKey(event, "consonant") && !typing))) this.#call("consonant");
    else if (this.#actions.press(event)) return true;
    else {
      if (/^(\p{L}|backspace)$/u.test(key) && this.#view.phase === "play") this.#box.input.focus();
      return false;
    }
    return true;
  }

  /** @param {string} pile */
  #call(pile) {
    this.#slot = Math.max(this.#slot, this.#view.round.rack?.length ?? 0);
    this.#flipped = !this.#view.open?.includes(pile);
    if (this.#slot < rackSize(this.#view.round)) this.#table.send({ type: "call", pile, slot: this.#slot++ });
  }

  #mix() {
    if (this.#view.open) return;
    this.#box.rack.shuffle();
    this.#box.focus();
  }

  #changed() {
    this.#flipped = false;
    this.#table.draft([this.#box.word]);
    this.#advise();
  }

  #submit() {
    if (this.#box.word && !this.#box.problem) this.#table.send({ type: "submit", text: this.#box.word });
    else shake(this.#box);
  }

  #advise() {
    const view = this.#view;
    const { submitted, locked } = view.entry;
    const { word, problem } = this.#box;
    this.#actions.show(view, word !== "");
    if (locked && submitted?.reason) this.#hint.say(explain(submitted.reason), "bad");
    else if (locked && submitted?.valid) this.#hint.say(t("match.hint.valid"), "good");
    else if (isClosed(view) && (locked || !submitted)) this.#hint.say(closedHint(view));
    else if (problem) this.#hint.say(problem, "bad");
    else if (this.#choosing && view.open?.length === 1) this.#hint.say(t(`match.need.${view.open[0]}`));
    else if (this.#flipped) this.#hint.say(t("match.hint.flipped"));
    else if (submitted) this.#hint.say(t("match.hint.standing", { text: submitted.text.toUpperCase() }));
    else this.#hint.say(word ? t("match.letters", { count: word.length }) : "");
  }
}

customElements.define("letters-board", LettersBoard);
