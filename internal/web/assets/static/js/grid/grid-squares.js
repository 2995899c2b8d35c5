import { h, icon, verbatim, write } from "../dom.js";
import { t } from "../page.js";
import { nameOf } from "./clue-list.js";

/** @import { Crossword, GridPlay } from "./types.js" */

/** @type {(play: GridPlay, square: number) => string} */
function kindOf({ state, given, wrong, pencilled, typed }, square) {
  if (given.includes(square)) return "given";
  if (state !== "playing") return "typed";
  if (wrong.includes(square)) return "wrong";
  if (pencilled.includes(square)) return "pencil";
  return typed[square] ? "typed" : "empty";
}

/** The crossword's squares. One too large for its frame scrolls inside it, following the cursor. */
export class GridSquares extends HTMLElement {
  #grid;
  /** @type {Map<number, HTMLButtonElement>} */
  #squares = new Map();

  /**
   * @param {Crossword} grid
   * @param {(square: number) => void} onTap
   */
  constructor(grid, onTap) {
    super();
    this.#grid = grid;
    const cells = grid.solution.map((letter, square) => {
      if (!letter) return h("i");
      const number = grid.entries.find(({ squares }) => squares[0] === square)?.number;
      const attributes = { class: grid.looks?.[square], onclick: () => onTap(square) };
      const button = h("button", attributes, h("span", verbatim), icon("lock"));
      if (number) button.dataset.number = String(number);
      this.#squares.set(square, button);
      return button;
    });
    this.append(h("div", { "data-repeats": true, "data-game-keys": true }, cells));
    this.style.setProperty("--columns", String(grid.width));
    this.style.setProperty("--rows", String(grid.height));
    this.role = "group";
    this.ariaLabel = t("grid.squares");
  }

  /** @param {GridPlay} play */
  show(play) {
    const { entries, solution } = this.#grid;
    const current = entries[play.entry];
    const hadFocus = this.contains(document.activeElement);
    this.className = play.state;
    for (const entry of [...entries, current]) {
      for (const [i, square] of entry.squares.entries()) {
        const button = /** @type {HTMLButtonElement} */ (this.#squares.get(square));
        const letter = play.state === "playing" ? play.typed[square] : solution[square];
        const kind = kindOf(play, square);
        const place = t("grid.place", { entry: nameOf(entry), number: i + 1, total: entry.squares.length });
        write(button.children[0], letter);
        button.dataset.kind = kind;
        button.classList.toggle("lit", entry === current);
        button.ariaLabel = t(`grid.square.${kind}`, { place, letter });
        button.ariaCurrent = square === play.cursor ? "true" : null;
        button.tabIndex = square === play.cursor ? 0 : -1;
      }
    }
    this.#squares.get(play.cursor)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (hadFocus) this.focus();
  }

  /** @override */
  focus() {
    /** @type {HTMLElement | null} */ (this.querySelector("[aria-current]"))?.focus();
  }
}

customElements.define("grid-squares", GridSquares);
