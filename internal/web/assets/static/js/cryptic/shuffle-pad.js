import { closer, openDialog } from "../dialog.js";
import { fill, h, icon, verbatim, write } from "../dom.js";
import { fold } from "../fold.js";
import { t } from "../page.js";

/** @import { Puzzle, Span } from "./types.js" */

/** The most letters that the ring has room for, unless the answer is longer. */
const RING = 18;

const lettersOf = (/** @type {string} */ word) => fold(word).toUpperCase().match(/[A-Z]/g) ?? [];

/** Jumbles whichever of the clue's words the player picks. It is offered for every clue, so it gives nothing away. */
class ShufflePad extends HTMLElement {
  /** @type {HTMLButtonElement[]} the tiles tapped so far */
  #tried = [];
  #length;
  #words;
  #ring = h("div", { class: "ring", ...verbatim });
  #count = h("span", { class: "cap", role: "status" });
  #trial = h("output", { class: "word", ...verbatim });
  #undo = h(
    "button",
    {
      class: "tool",
      "data-repeats": true,
      "aria-label": t("cryptic.pad.undo"),
      onclick: () => this.#try(this.#tried.slice(0, -1)),
    },
    icon("erase"),
  );
  #use = closer(t("cryptic.pad.use"), { value: "use" });

  /**
   * @param {Puzzle} puzzle
   * @param {Span[]} picked the stretches of the clue to start with
   */
  constructor({ clue, letters }, picked) {
    super();
    this.#length = letters.length;
    this.#words = [...clue.matchAll(/['’]s\b|\p{L}+/gu)].map(({ 0: word, index }) => {
      const isPicked = picked.some(({ start, end }) => start <= index && index < end);
      return h("button", { "aria-pressed": String(isPicked), onclick: (event) => this.#pick(event.target) }, word);
    });
    const shuffle = h(
      "button",
      { class: "tool", "data-repeats": true, "aria-label": t("cryptic.tool.shuffle"), onclick: () => this.#shuffle() },
      icon("shuffle"),
    );
    this.#use.classList.add("primary");
    this.append(
      h("p", {}, t("cryptic.pad.words")),
      h("div", { class: "picks", ...verbatim }, this.#words),
      h("div", { class: "wheel" }, this.#ring, h("div", { class: "hub" }, shuffle, this.#count)),
      h("div", { class: "trial" }, this.#trial, this.#undo),
      h("div", { class: "actions" }, closer(t("common.close")), this.#use),
    );
    this.#deal();
  }

  get letters() {
    return this.#tried.map((tile) => tile.value);
  }

  /** @param {HTMLElement} word */
  #pick(word) {
    word.ariaPressed = String(word.ariaPressed !== "true");
    this.#deal();
  }

  #deal() {
    const picked = this.#words.filter((word) => word.ariaPressed === "true");
    const letters = lettersOf(picked.map((word) => word.textContent).join(""));
    const room = Math.max(RING, this.#length) - letters.length;
    for (const word of this.#words) word.disabled = !picked.includes(word) && lettersOf(word.textContent).length > room;
    const tile = (/** @type {string} */ value) =>
      h("button", { value, onclick: (event) => this.#try([...this.#tried, event.target]) }, value);
    fill(this.#ring, letters.map(tile));
    this.#ring.style.setProperty("--count", String(letters.length));
    write(this.#count, t("cryptic.pad.count", { count: letters.length, total: this.#length }));
    this.#shuffle();
  }

  #shuffle() {
    const tiles = [...this.#ring.querySelectorAll("button")];
    while (tiles.length > 0) {
      const [tile] = tiles.splice(Math.floor(Math.random() * tiles.length), 1);
      tile.style.setProperty("--index", String(tiles.length));
    }
    this.#try([]);
  }

  /** @param {HTMLButtonElement[]} tiles */
  #try(tiles) {
    this.#tried = [...new Set(tiles)].slice(0, this.#length);
    for (const tile of this.#ring.querySelectorAll("button")) tile.ariaDisabled = String(this.#tried.includes(tile));
    write(this.#trial, this.letters.join(""));
    this.#use.disabled = this.#undo.disabled = this.#tried.length === 0;
  }
}

customElements.define("shuffle-pad", ShufflePad);

/**
 * Resolves with the letters to write in the squares, if the player chose any.
 * @param {Puzzle} puzzle
 * @param {Span[]} picked
 */
export async function openPad(puzzle, picked) {
  const pad = new ShufflePad(puzzle, picked);
  return (await openDialog(t("cryptic.pad.title"), pad)) === "use" ? pad.letters : undefined;
}
