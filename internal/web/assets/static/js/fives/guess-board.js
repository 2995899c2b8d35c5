import { h, shake } from "../dom.js";
import { t } from "../page.js";
import { flip } from "../sound.js";
import { isSolved } from "./marks.js";
import { paintRow, tileRow } from "./tiles.js";

/** @import { Row, Rules } from "./types.js" */

const BLANK = { guess: "", marks: "" };

/** Seconds between one tile's turn and the next, as in tiles.css. */
const STAGGER = 0.16;

/** The rows of a game in play, as large as their space allows. */
export class GuessBoard extends HTMLElement {
  #rows = h("div", { class: "guesses", role: "group", "aria-label": t("fives.board") });

  #rules;
  #least;

  /**
   * @param {Rules} rules
   * @param {number} least the rows to draw, unless there are more to show
   */
  constructor(rules, least) {
    super();
    this.#rules = rules;
    this.#least = least;
    this.style.setProperty("--columns", String(rules.length));
    this.append(this.#rows);
    this.show([]);
  }

  /**
   * Draws the board afresh.
   * @param {Row[]} rows
   * @param {(tile: number) => void} [onTap] lets the last row's tiles be pressed
   */
  show(rows, onTap) {
    const length = Math.max(this.#least, rows.length);
    const draw = (/** @type {number} */ i) =>
      tileRow(rows[i] ?? BLANK, i, this.#rules, i === rows.length - 1 ? onTap : undefined);
    // Many short rows are far larger in two stacks, side by side.
    const stacks = this.#rules.length <= 4 && length > 8 ? 2 : 1;
    this.style.setProperty("--stacks", String(stacks));
    this.style.setProperty("--rows", String(Math.ceil(length / stacks)));
    this.#rows.replaceChildren(...Array.from({ length }, (_, i) => draw(i)));
  }

  /**
   * Changes one row, and leaves the others to go on turning.
   * @param {number} index
   * @param {Row} row
   */
  paint(index, row) {
    paintRow(this.#rows.children[index], row, this.#rules);
  }

  /**
   * Turns a row's tiles over to show their marks. It resolves when they are still.
   * @param {number} index
   * @param {Row} row
   */
  async reveal(index, row) {
    const element = this.#rows.children[index];
    paintRow(element, row, this.#rules);
    element.classList.add("turning");
    element.classList.toggle("winning", isSolved(row.marks));
    for (let tile = 0; tile < this.#rules.length; tile++) flip((tile + 1) * STAGGER);
    await Promise.allSettled(element.getAnimations({ subtree: true }).map(({ finished }) => finished));
  }

  /** @param {number} index */
  refuse(index) {
    shake(this.#rows.children[index]);
  }
}

customElements.define("guess-board", GuessBoard);
