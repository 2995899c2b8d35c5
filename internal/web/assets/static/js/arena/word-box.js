import { gameField, h, icon, isTouch, offerCaret, shake } from "../dom.js";
import { fold } from "../fold.js";
import { t } from "../page.js";
import { tilesFor } from "./spelling.js";
import { TileRack } from "./tile-rack.js";

/** A box to spell a word in, by typing or by tapping the tiles of its rack, which its owner places. */
export class WordBox extends HTMLElement {
  /** @type {TileRack} */
  rack;
  input = h("input", {
    ...gameField(),
    maxlength: 24,
    lang: "en",
    "aria-label": t("match.word"),
    placeholder: t(isTouch() ? "match.word.tap" : "match.word.type"),
    oninput: () => this.#changed(),
  });
  #erase = h("button", { tabindex: -1, "data-repeats": true, onclick: () => this.#edit(this.word.slice(0, -1)) });
  /** Whether a used tile takes its letter back. It must not where a masked player cannot see which are used. */
  takesBack = true;
  #letters = "";
  /** @type {number[]} */
  #spent = [];
  #onChange;

  /**
   * @param {number} size of the rack
   * @param {() => void} onChange
   */
  constructor(size, onChange) {
    super();
    this.rack = new TileRack(size, (index) => this.#tap(index));
    this.#onChange = onChange;
    this.append(this.input, this.#erase);
    this.locked = false;
  }

  get word() {
    return fold(this.input.value);
  }

  /** @param {string} word */
  set word(word) {
    this.input.value = word;
    this.#match();
  }

  /** @param {string} letters */
  set letters(letters) {
    this.#letters = letters;
    this.rack.deal(letters);
    this.#match();
  }

  /** @param {boolean} locked */
  set locked(locked) {
    if (this.#erase.firstChild && locked === this.input.readOnly) return;
    this.input.readOnly = this.#erase.disabled = locked;
    this.#erase.ariaLabel = t(locked ? "match.locked" : "match.erase");
    this.#erase.replaceChildren(icon(locked ? "lock" : "erase"));
  }

  /** Says what is wrong with the word's letters, or "" if the rack can make it. */
  get problem() {
    const letter = [...this.word][this.#spent.indexOf(-1)];
    if (letter === undefined) return "";
    const id = this.#letters.includes(letter) ? "match.word.overused" : "match.word.undealt";
    return t(id, { letter: letter.toUpperCase() });
  }

  focus() {
    offerCaret(this.input);
  }

  clear() {
    this.#edit("");
  }

  /** @param {number} index a free tile adds its letter, and a used one takes it back or else stands for its twin */
  #tap(index) {
    const at = this.#spent.indexOf(index);
    if (this.input.readOnly) return;
    if (at >= 0 && !this.takesBack) {
      const longer = this.word + this.#letters[index];
      return tilesFor(longer, this.#letters).at(-1) === -1 ? shake(this) : this.#edit(longer);
    }
    this.#spent = at < 0 ? [...this.#spent, index] : this.#spent.toSpliced(at, 1);
    this.#edit(at < 0 ? this.word + this.#letters[index] : [...this.word].toSpliced(at, 1).join(""));
  }

  /** @param {string} word */
  #edit(word) {
    this.input.value = word;
    this.#changed();
    this.focus();
  }

  #changed() {
    this.#match();
    this.#onChange();
  }

  #match() {
    this.#spent = tilesFor(this.word, this.#letters, this.#spent);
    this.rack.sink((index) => this.#spent.includes(index));
    this.input.ariaInvalid = String(this.#spent.includes(-1));
  }
}

customElements.define("word-box", WordBox);
