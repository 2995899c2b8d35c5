import { locker, markOf } from "../account/locker.js";
import { recall, remember } from "../tab-storage.js";
import { cycle, isClassic, isSolved, knownMarks } from "./marks.js";
import { askComputer } from "./server.js";
import { askedRules, queryOf } from "./ways.js";

/** @import { Move, Rating, Row } from "./types.js" */

/** The rules of every game on this page. */
export const rules = askedRules();

const KEPT = `fives-duel${isClassic(rules) ? "" : queryOf(rules)}${markOf(locker)}`;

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
      rules,
      this.word,
      this.rows.map(({ guess, marks }) => ({ guess, marks })),
    );
    this.rating = rating;
    const standing = rules.mode === "plain" ? this.rows : [];
    if (move) this.rows.push({ guess: move.guess, marks: marks ?? knownMarks(move.guess, standing), move });
  }

  /** @param {number} tile of the last row */
  recolour(tile) {
    const marks = cycle(this.last.marks, tile, rules);
    const hasTurned = rules.mode === "rotating" && (this.rows.length - 1) % rules.length > 0;
    this.last.marks = hasTurned && isSolved(marks) ? "t".repeat(rules.length) : marks;
  }

  /** Marks the last guess as the word, which colours alone cannot say in every mode. */
  concede() {
    this.last.marks = "g".repeat(rules.length);
  }

  /** Takes back the last step, leaving the row before it as it was coloured. */
  undo() {
    if (this.rating) this.rating = undefined;
    else this.rows.pop();
  }
}
