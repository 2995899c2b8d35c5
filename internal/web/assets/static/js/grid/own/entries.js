/** Finds a grid's runs of squares, and makes entries of them. */

/**
 * @import { Crossword, Direction, Entry } from "../types.js"
 * @typedef {{ number: string, direction: Direction, squares: number[] }} Run
 */

/**
 * Lists the runs of two or more squares, numbered in reading order, across before down.
 * @param {Pick<Crossword, "width" | "solution" | "looks">} grid
 */
export function runsOf({ width, solution, looks }) {
  /** @type {(square: number, isAcross: boolean) => boolean} */
  function leadsOn(square, isAcross) {
    const next = square + (isAcross ? 1 : width);
    const isBarred =
      looks?.[square]?.includes(isAcross ? "bar-R" : "bar-B") || looks?.[next]?.includes(isAcross ? "bar-L" : "bar-T");
    return Boolean(solution[square] && solution[next]) && !isBarred && !(isAcross && next % width === 0);
  }
  /** @type {Run[]} */
  const runs = [];
  let number = 0;
  for (const start of solution.keys()) {
    for (const isAcross of [true, false]) {
      const stride = isAcross ? 1 : width;
      if (!leadsOn(start, isAcross) || leadsOn(start - stride, isAcross)) continue;
      const squares = [start];
      for (let square = start; leadsOn(square, isAcross); square += stride) squares.push(square + stride);
      if (runs.at(-1)?.squares[0] !== start) number++;
      runs.push({ number: String(number), direction: isAcross ? "across" : "down", squares });
    }
  }
  return runs;
}

/** @type {(run: Run, solution: string[], text: string, stated?: string) => Entry} its clue has no parse, and so no hints */
export function entryOf(run, solution, text, stated) {
  const [, clue, written] = /^(.*?) ?(?:\((\d[\d ,.'-]*(?:words)?)\))?$/.exec(text.replace(/\s+/g, " ").trim()) ?? [];
  const letters = run.squares.map((square) => solution[square]).join("");
  const enumeration = written || stated || String(letters.length);
  const parse = { definitions: [], indicators: [], fodder: [], steps: [], devices: [] };
  return { ...run, puzzle: { clue, enumeration, answer: letters, letters, par: 0, ...parse } };
}
