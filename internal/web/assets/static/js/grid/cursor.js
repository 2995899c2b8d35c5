/** Moving about a grid, as in a newspaper's app. Each move returns a new play. */

/** @import { Crossword, GridPlay } from "./types.js" */

/** @type {(grid: Crossword, square: number, direction?: string) => number} the entry there, if possible in that direction */
function entryAt({ entries }, square, direction) {
  const wanted = entries.findIndex((entry) => entry.direction === direction && entry.squares.includes(square));
  return wanted >= 0 ? wanted : entries.findIndex(({ squares }) => squares.includes(square));
}

/** @type {(play: GridPlay, grid: Crossword) => GridPlay} */
export function turn(play, grid) {
  const other = grid.entries[play.entry].direction === "across" ? "down" : "across";
  return { ...play, entry: entryAt(grid, play.cursor, other) };
}

/** @type {(play: GridPlay, grid: Crossword, square: number) => GridPlay} a second tap on a square turns the direction */
export function tap(play, grid, square) {
  if (square === play.cursor) return turn(play, grid);
  return { ...play, cursor: square, entry: entryAt(grid, square, grid.entries[play.entry].direction) };
}

/** @type {(play: GridPlay, grid: Crossword, index: number) => GridPlay} goes round from the last entry to the first */
export function choose(play, { entries }, index) {
  const entry = (index + entries.length) % entries.length;
  return { ...play, entry, cursor: entries[entry].squares[0] };
}

/** @type {(play: GridPlay, grid: Crossword, dx: number, dy: number) => GridPlay} turns if it can, and otherwise moves, over blocks */
export function arrow(play, grid, dx, dy) {
  const { width, height, entries, solution } = grid;
  const direction = dx ? "across" : "down";
  const turned = entryAt(grid, play.cursor, direction);
  if (entries[play.entry].direction !== direction && entries[turned].direction === direction)
    return { ...play, entry: turned };
  let x = (play.cursor % width) + dx;
  let y = Math.floor(play.cursor / width) + dy;
  for (; x >= 0 && x < width && y >= 0 && y < height; x += dx, y += dy) {
    const cursor = y * width + x;
    if (solution[cursor]) return { ...play, cursor, entry: entryAt(grid, cursor, direction) };
  }
  return play;
}

/** @type {(play: GridPlay, grid: Crossword, way: number) => GridPlay} moves within the entry, and stops at its ends */
export function step(play, { entries }, way) {
  const { squares } = entries[play.entry];
  return { ...play, cursor: squares[squares.indexOf(play.cursor) + way] ?? play.cursor };
}
