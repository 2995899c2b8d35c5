import { locker, markOf } from "../account/locker.js";
import { recall, remember } from "../tab-storage.js";
import { cycle, knownMarks } from "./marks.js";
import { askComputer } from "./server.js";

/** @import { Move, Rating, Row } from "./types.js" */

const KEPT = `fives-duel${markOf(locker)}`;

/** The computer's game against a player's word. */
export class Duel {
  /** @type {(Row & { move: Move })[]} */
  rows = [];
  /** @type {Rating | undefined} set once the word is found */
  rating;

  /** @param {string} word empty if the player keeps it in mind and colours the rows */
  constructor(word) {
    this.word = word;
  }

  /** Gives the game that this tab last kept, or else a new one. */
  static resume() {
    return /** @type {Duel} */ (Object.assign(new Duel(""), recall(KEPT)));
  }

  /** Keeps the game for a reload. */
  keep() {
    remember(KEPT, this);
  }

  get last() {
    return this.rows[this.rows.length - 1];
  }

  /** Has the computer answer the rows so far. If it refuses them, nothing changes. */
  async advance() {
    const { move, marks, rating } = await askComputer(
      this.word,
      this.rows.map(({ guess, marks }) => ({ guess, marks })),
    );
    this.rating = rating;
    if (move) this.rows.push({ guess: move.guess, marks: marks ?? knownMarks(move.guess, this.rows), move });
  }

  /** @param {number} tile of the last row */
  recolour(tile) {
    this.last.marks = cycle(this.last.marks, tile);
  }

  /** Takes back the last step, leaving the row before it as it was coloured. */
  undo() {
    if (this.rating) this.rating = undefined;
    else this.rows.pop();
  }
}
