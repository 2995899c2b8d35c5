import { markedClue } from "../cryptic/marks.js";
import { h, verbatim } from "../dom.js";
import { t } from "../page.js";

/** @import { Crossword, Entry, GridPlay } from "./types.js" */

/** @param {Entry} entry is named like "5 across" */
export const nameOf = ({ number, direction }) => t(`grid.entry.${direction}`, { number });

/** Every clue, under its direction. */
export class ClueList extends HTMLElement {
  #grid;
  #buttons;

  /**
   * @param {Crossword} grid
   * @param {(entry: number) => void} onChoose
   */
  constructor(grid, onChoose) {
    super();
    this.#grid = grid;
    this.#buttons = grid.entries.map(({ number, puzzle }, i) =>
      h("button", { onclick: () => onChoose(i) }, h("b", {}, number), " ", h("span", verbatim, markedClue(puzzle, []))),
    );
    const sections = ["across", "down"].map((direction) => {
      const own = this.#buttons.filter((_, i) => grid.entries[i].direction === direction);
      return h("div", {}, h("h2", { class: "cap" }, t(`grid.${direction}`)), own);
    });
    this.append(...sections, ...(grid.notes ?? []).map((note) => h("p", {}, note)));
  }

  /** @param {GridPlay} play */
  show({ entry, typed }) {
    for (const [i, button] of this.#buttons.entries()) {
      button.ariaCurrent = i === entry ? "true" : null;
      button.className = this.#grid.entries[i].squares.every((square) => typed[square]) ? "filled" : "";
    }
    this.#buttons[entry].scrollIntoView({ block: "nearest" });
  }
}

customElements.define("clue-list", ClueList);
