/** The rules of filling a grid. Each move returns a new play. */
import { ladder } from "../cryptic/play.js";
import { step } from "./cursor.js";

/**
 * @import { Score } from "../cryptic/types.js"
 * @import { Crossword, GridPlay } from "./types.js"
 */

/** @type {(grid: Crossword) => GridPlay} */
export const begin = ({ solution, entries, printed = [] }) => ({
  state: "playing",
  typed: solution.map((letter, square) => (printed.includes(square) ? letter : "")),
  pencilled: [],
  given: printed,
  wrong: [],
  confirmed: [],
  hints: entries.map(() => 0),
  cursor: entries[0].squares[0],
  entry: 0,
});

/** @type {(play: GridPlay, letter: string, inPencil?: boolean) => GridPlay} */
function put(play, letter, inPencil) {
  const { cursor } = play;
  if (play.given.includes(cursor)) return play;
  const others = (/** @type {number[]} */ squares) => squares.filter((square) => square !== cursor);
  const pencilled = others(play.pencilled).concat(inPencil ? cursor : []);
  return { ...play, typed: play.typed.with(cursor, letter), pencilled, wrong: others(play.wrong) };
}

/** @type {(play: GridPlay, grid: Crossword) => GridPlay} */
function finish(play, { solution }) {
  if (solution.some((letter, square) => letter !== play.typed[square])) return play;
  return { ...play, state: play.given.length < solution.filter(Boolean).length ? "solved" : "revealed" };
}

/** @type {(play: GridPlay, grid: Crossword, letter: string, inPencil: boolean) => GridPlay} passes over a locked square, so that an answer is always typed whole */
export const type = (play, grid, letter, inPencil) =>
  finish(step(put(play, letter.toUpperCase(), inPencil), grid, 1), grid);

/** @type {(play: GridPlay, grid: Crossword) => GridPlay} */
export function erase(play, grid) {
  const isErasable = play.typed[play.cursor] && !play.given.includes(play.cursor);
  return put(isErasable ? play : step(play, grid, -1), "");
}

/** @type {(play: GridPlay, grid: Crossword) => GridPlay} */
export function takeHint(play, { entries }) {
  const taken = Math.min(play.hints[play.entry] + 1, ladder(entries[play.entry].puzzle).length);
  return { ...play, hints: play.hints.with(play.entry, taken) };
}

/** @type {(play: GridPlay, grid: Crossword) => GridPlay} */
export function takeLetter(play, grid) {
  const given = [...new Set([...play.given, play.cursor])];
  return finish(step({ ...put(play, grid.solution[play.cursor]), given }, grid, 1), grid);
}

/** @type {(play: GridPlay, grid: Crossword, entry: number) => boolean} */
const isRight = ({ typed }, { entries, solution }, entry) =>
  entries[entry].squares.every((square) => typed[square] === solution[square]);

/** @type {(play: GridPlay, grid: Crossword, entries: number[]) => GridPlay} */
export function check(play, grid, entries) {
  const squares = entries.flatMap((entry) => grid.entries[entry].squares);
  const wrong = squares.filter((square) => play.typed[square] && play.typed[square] !== grid.solution[square]);
  const right = entries.filter((entry) => isRight(play, grid, entry));
  return {
    ...play,
    wrong: [...new Set([...play.wrong, ...wrong])],
    confirmed: [...new Set([...play.confirmed, ...right])],
  };
}

/** @type {(play: GridPlay, grid: Crossword, entry: number) => boolean} whether the player has been told that it is right */
export const isKnown = (play, grid, entry) =>
  play.state !== "playing" ||
  (play.confirmed.includes(entry) && isRight(play, grid, entry)) ||
  grid.entries[entry].squares.every((square) => play.given.includes(square));

/** @type {(play: GridPlay) => GridPlay} */
export const giveUp = (play) => ({ ...play, state: "revealed" });

/** @type {(play: GridPlay, grid: Crossword) => boolean} */
export const isFull = ({ typed }, { solution }) => solution.every((letter, square) => !letter || typed[square]);

/** @type {(play: GridPlay, grid: Crossword) => Score} */
export const scoreOf = ({ state, hints, given }, { printed = [] }) => ({
  state,
  hints: hints.reduce((sum, count) => sum + count, 0),
  letters: given.length - printed.length,
});
