import { nearest, tally } from "./tally.js";
import { slotsOf, tap } from "./working.js";

/** @import { Tally } from "./tally.js" */
/** @import { View } from "./types.js" */

/**
 * @typedef {{ text: string, built: boolean }} Edition a line at one point in its making, and whether a tap made it
 * @typedef {{ histories: Edition[][], active: number }} Notes every edition of each line, the latest last
 */

const EMPTY = { text: "", built: false };
const MOST_EDITIONS = 200;

/** A player's two lines of working. Taps, typing and Undo all edit this, and the board only draws it. */
export class Scratch {
  #round;
  /** @type {Notes} */
  #notes;

  /**
   * @param {{ tiles?: number[], target?: number }} round
   * @param {{ lines: string[], notes?: unknown }} draft to carry on from. Notes on other lines than these are ignored.
   */
  constructor(round, { lines, notes }) {
    this.#round = round;
    this.#notes = /** @type {Notes} */ (structuredClone(notes));
    if (notes && this.lines.every((line, i) => line === lines[i])) return;
    const histories = [0, 1].map((i) => (lines[i] ? [EMPTY, { text: lines[i], built: false }] : [EMPTY]));
    this.#notes = { histories, active: 0 };
  }

  get notes() {
    return this.#notes;
  }

  get active() {
    return this.#notes.active;
  }

  get text() {
    return this.#history[this.#history.length - 1].text;
  }

  get slots() {
    return slotsOf(this.text, this.#round.tiles ?? []);
  }

  get canUndo() {
    return this.#history.length > 1;
  }

  /** The lines as the judge gets them. */
  get lines() {
    return this.#tallies.map(({ line }) => line);
  }

  /**
   * Says what each line is worth. The server's verdict, once it has come, is the one that holds.
   * @param {View["entry"]} entry
   * @returns {Tally[]}
   */
  judged({ lines = [] }) {
    return this.#tallies.map((own, i) =>
      own.line && own.line === lines[i]?.text
        ? { ...own, value: lines[i].value, problem: lines[i].reason ?? own.problem }
        : own,
    );
  }

  /**
   * Says what counts if the clock stops now: a line by its index, or else the one that was locked.
   * @param {View["entry"]} entry
   * @returns {{ value?: number, index?: number } | undefined}
   */
  counting(entry) {
    const locked = { value: entry.submitted?.value };
    const lines = this.judged(entry).map(({ value }, index) => ({ value, index }));
    return entry.locked ? locked : nearest([locked, ...lines], this.#round.target ?? 0);
  }

  /** @param {string} text the whole line, as its box now has it */
  type(text) {
    this.#revise({ text, built: false });
  }

  /** @param {string} key a tile's number or a sign */
  tap(key) {
    const { text, problem } = tap(this.text, key);
    const changed = text !== this.text;
    if (changed) this.#revise({ text, built: true });
    return { changed, problem };
  }

  undo() {
    if (this.canUndo) this.#history.pop();
  }

  /** @param {number} index */
  turnTo(index) {
    this.#notes.active = index;
  }

  /** @param {string} line one that the server holds as locked */
  showLocked(line) {
    if (this.lines[1 - this.active] === line && this.lines[this.active] !== line) this.turnTo(1 - this.active);
    if (this.lines[this.active] !== line) this.type(line);
  }

  get #history() {
    return this.#notes.histories[this.active];
  }

  get #tallies() {
    return this.#notes.histories.map((history) => tally(history[history.length - 1], this.#round));
  }

  /** @param {Edition} edition */
  #revise(edition) {
    if (this.#history.push(edition) > MOST_EDITIONS) this.#history.splice(1, 1);
  }
}
