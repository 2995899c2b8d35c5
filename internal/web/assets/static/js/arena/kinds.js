/** The table of kinds. Whatever a scene shows differently for a kind of round, it asks of that kind's entry here. */
import { letters } from "./letters-kind.js";

/** @import { TileRack } from "./tile-rack.js" */
/** @import { Best, Board, Round, Table, Verdict, View } from "./types.js" */

/**
 * @typedef {object} Kind
 * @property {new (table: Table, view: View) => Board} Board
 * @property {boolean} [buzzed] a seat has one attempt, so it passes rather than finishes, and cannot edit
 * @property {(table: Table, view: View) => Entry} [turn] where a player declares at a shared screen, unless buzzed
 * @property {(round: Round) => HTMLElement} record the puzzle, once it is no longer for play
 * @property {(view: View, best: Best) => HTMLElement} corner what could have been done
 * @property {(tag: "p" | "s" | "span", text: string) => HTMLElement} written an entry as it was declared
 * @property {(verdict: Verdict) => HTMLElement} [result] what a valid entry comes to, if that is more than its text
 * @property {(verdict: Verdict, round: Round) => string} measure how good a valid entry is
 * @property {(round: Round) => string} sayPuzzle for a screen reader, and "" until the deal is whole
 * @property {(verdict: Verdict) => string | number} sayEntry
 * @property {(best: Best) => string} sayBest
 */

/**
 * @typedef {object} Entry
 * @property {TileRack} rack
 * @property {Node[]} parts
 * @property {(view: View) => void} show
 * @property {() => void} focus
 * @property {(event: KeyboardEvent) => boolean} press
 */

/** @type {Record<string, Kind>} by code, with those that later-kinds.js adds. Before the first round there is no kind. */
export const KINDS = { L: letters };
