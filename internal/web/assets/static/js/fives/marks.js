/** Rows of letters and their marks, apart from how they are drawn. */

/** @import { Row } from "./types.js" */

export const LENGTH = 5;
export const ATTEMPTS = 6;
export const SOLVED = "ggggg";

/** From the mark that says least to the one that says most. */
const ORDER = "-yg";

/** @type {Record<string, string>} */
export const COLOURS = { "-": "grey", y: "yellow", g: "green" };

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
 */
export const cycle = (marks, tile) =>
  marks.slice(0, tile) + ORDER[(ORDER.indexOf(marks[tile]) + 1) % ORDER.length] + marks.slice(tile + 1);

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
 */
export const edit = (draft, key) => (key === "Backspace" ? draft.slice(0, -1) : (draft + key).slice(0, LENGTH));
