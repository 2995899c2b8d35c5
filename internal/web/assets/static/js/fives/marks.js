/** Rows of letters and their marks, apart from how they are drawn. */

/** @import { Row, Rules } from "./types.js" */

export const LENGTH = 5;
export const ATTEMPTS = 6;

/** @type {Rules} the daily's */
export const CLASSIC = { length: LENGTH, mode: "plain" };

/** @param {Rules} rules */
export const isClassic = ({ length, mode }) => length === CLASSIC.length && mode === CLASSIC.mode;

/** @param {string} [marks] */
export const isSolved = (marks = "") => /^g+$/.test(marks);

/**
 * Gives a rotating word as it stands after some guesses.
 * @param {string} word
 * @param {number} guesses
 */
export function turned(word, guesses) {
  const cut = word.length - (guesses % word.length);
  return word.slice(cut) + word.slice(0, cut);
}

/** From the mark that says least to the one that says most. */
const ORDER = "-ygt";

/** @type {Record<string, string>} */
export const COLOURS = { "-": "grey", y: "yellow", g: "green", t: "green" };

/**
 * Gives the best mark that each letter has had.
 * @param {Row[]} rows
 */
export function bestMarks(rows) {
  const tiles = rows.flatMap(({ guess, marks }) => [...guess].map((letter, i) => ({ letter, mark: marks[i] })));
  tiles.sort((a, b) => ORDER.indexOf(a.mark) - ORDER.indexOf(b.mark));
  return new Map(tiles.map(({ letter, mark }) => [letter, mark]));
}

/**
 * Moves one tile on to its next colour.
 * @param {string} marks
 * @param {number} tile
 * @param {Rules} rules
 */
export function cycle(marks, tile, { mode }) {
  const colours = mode === "blind" ? "-y" : "-yg";
  const tiles = [...marks.replace(/[gt]/g, colours.slice(-1))];
  tiles[tile] = colours[(colours.indexOf(tiles[tile]) + 1) % colours.length];
  return tiles.join("");
}

/**
 * Marks a guess with the greens that earlier rows make certain.
 * @param {string} guess
 * @param {Row[]} rows
 */
export const knownMarks = (guess, rows) =>
  [...guess].map((letter, i) => (rows.some((r) => r.guess[i] === letter && r.marks[i] === "g") ? "g" : "-")).join("");

/**
 * Applies a letter or Backspace to a word being typed.
 * @param {string} draft
 * @param {string} key
 * @param {number} length
 */
export const edit = (draft, key, length) => (key === "Backspace" ? draft.slice(0, -1) : (draft + key).slice(0, length));
