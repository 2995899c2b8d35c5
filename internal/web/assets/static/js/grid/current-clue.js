import { buttonTool } from "../cryptic/controls.js";
import { HintNote } from "../cryptic/hint-note.js";
import { markedClue } from "../cryptic/marks.js";
import { ladder } from "../cryptic/play.js";
import { counts } from "../cryptic/score.js";
import { fill, h, verbatim, write } from "../dom.js";
import { t } from "../page.js";
import { nameOf } from "./clue-list.js";
import { isKnown, scoreOf } from "./play.js";

/** @import { Crossword, GridPlay } from "./types.js" */

/** The clue that the cursor is in, with its hints. */
export class CurrentClue extends HTMLElement {
  #grid;
  #coaching;
  #shown = "";
  #name = h("span");
  #tally = h("span");
  #clue = h("p", { class: "clue", tabindex: -1, ...verbatim });
  #note = h("div", { class: "note" });

  /**
   * @param {Crossword} grid
   * @param {string} coaching what to say before a clue's first hint
   * @param {(way: number) => void} onStep
   */
  constructor(grid, coaching, onStep) {
    super();
    this.#grid = grid;
    this.#coaching = coaching;
    const words = h("div", {}, h("p", { class: "cap" }, this.#name, this.#tally), this.#clue);
    const previous = buttonTool("back", "grid.previous", () => onStep(-1));
    const next = buttonTool("back", "grid.next", () => onStep(1));
    this.append(h("div", { class: "panel", "data-repeats": true }, previous, words, next), this.#note);
  }

  /** @param {GridPlay} play */
  show(play) {
    const entry = this.#grid.entries[play.entry];
    const { puzzle } = entry;
    const marked = isKnown(play, this.#grid, play.entry) ? Infinity : play.hints[play.entry];
    write(this.#tally, t("cryptic.tally", counts(scoreOf(play, this.#grid))));
    const [before, now] = [this.#shown, `${play.entry} ${marked}`];
    if (before === now) return;
    this.#shown = now;
    write(this.#name, nameOf(entry));
    fill(this.#clue, markedClue(puzzle, ladder(puzzle).slice(0, marked)));
    this.#clue.style.setProperty("--length", String(puzzle.clue.length || 1));
    // A note that is already in the page reads its next hint aloud.
    if (!before.startsWith(`${play.entry} `)) fill(this.#note, new HintNote(puzzle, this.#coaching));
    /** @type {HintNote} */ (this.#note.firstChild).show(play.hints[play.entry]);
  }
}

customElements.define("current-clue", CurrentClue);
