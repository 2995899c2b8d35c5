/** The rules of playing a clue. Each move returns a new play, and leaves the one it was given alone. */

/** @import { Play, Puzzle, Role, Score, Span } from "./types.js" */

/**
 * @param {Puzzle} puzzle
 * @param {boolean} onDay
 * @returns {Play}
 */
export function begin({ letters }, onDay) {
  // randomUUID is missing over plain HTTP.
  const id = Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("");
  const typed = Array.from(letters, () => "");
  return { id, state: "playing", typed, given: [], cursor: 0, hints: 0, letters: 0, seconds: 0, onDay, moved: 0 };
}

/**
 * @param {Puzzle} puzzle
 * @param {Role} role
 * @returns {Span[]}
 */
export function spansOf({ definitions, indicators, fodder }, role) {
  return { definition: definitions, indicator: indicators.flatMap(({ spans }) => spans), fodder }[role];
}

/** @type {Role[]} */
export const ROLES = ["definition", "indicator", "fodder"];

/** @param {Puzzle} puzzle gives the hints that it has, in the order that they come */
export const ladder = (puzzle) => ROLES.filter((role) => spansOf(puzzle, role).length > 0);

/**
 * Returns the nearest unlocked square on one side of the cursor. It never wraps.
 * @param {Play} play
 * @param {number} way 1 or -1
 */
function neighbour({ cursor, typed, given }, way) {
  for (let square = cursor + way; square in typed; square += way) if (!given.includes(square)) return square;
  return undefined;
}

/** @type {(play: Play, way: number) => Play} */
export const step = (play, way) => ({ ...play, cursor: neighbour(play, way) ?? play.cursor });

/** @type {(play: Play, square: number) => Play} */
export const select = (play, square) => (play.given.includes(square) ? play : { ...play, cursor: square });

/** @type {(play: Play, letter: string) => Play} */
const put = (play, letter) => ({ ...play, typed: play.typed.with(play.cursor, letter) });

/** @type {(play: Play, letter: string) => Play} */
export const type = (play, letter) => step(put(play, letter.toUpperCase()), 1);

/** @type {(play: Play) => Play} */
export const erase = (play) => (play.typed[play.cursor] ? step(put(play, ""), -1) : put(step(play, -1), ""));

/** @type {(play: Play, letters: string[]) => Play} writes from the first square, leaving given letters as they are */
export function overwrite(play, letters) {
  const typed = play.typed.map((old, square) => (play.given.includes(square) ? old : (letters[square] ?? "")));
  const empty = typed.indexOf("");
  return { ...play, typed, cursor: empty < 0 ? play.cursor : empty };
}

/** @type {(play: Play, puzzle: Puzzle) => Play} */
export const takeHint = (play, puzzle) => ({ ...play, hints: Math.min(play.hints + 1, ladder(puzzle).length) });

/** @type {(play: Play, puzzle: Puzzle) => Play} */
export function takeLetter(play, { letters }) {
  const given = [...play.given, play.cursor];
  const next = { ...put(play, letters[play.cursor]), given, letters: given.length };
  const cursor = neighbour(next, 1) ?? neighbour(next, -1);
  return cursor === undefined ? giveUp(next) : { ...next, cursor };
}

/** @type {(play: Play) => Play} */
export const giveUp = (play) => ({ ...play, state: "revealed" });

/** @type {(play: Play, puzzle: Puzzle) => Play} */
export const submit = (play, { letters }) => (play.typed.join("") === letters ? { ...play, state: "solved" } : play);

export const isFull = (/** @type {Play} */ play) => !play.typed.includes("");

export const helpOf = (/** @type {Score} */ play) => play.hints + play.letters;
