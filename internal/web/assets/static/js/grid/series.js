/** The built-in grids: one each Saturday, and the course. */
import { fetchFile, unseal } from "../cryptic/puzzles.js";
import { latestDay } from "../cryptic/site.js";
import { dayOf } from "../daily/day.js";
import { find } from "../dom.js";

/** @import { Crossword } from "./types.js" */

const setting = find(document, "grid-game").dataset;
const FIRST_SATURDAY = dayOf("2026-12-05");

/** The device that each grid of the course brings in, or "" for one that mixes them. */
export const course = String(setting.course).split(",");

export const dayOfWeek = (/** @type {number} */ week) => FIRST_SATURDAY + 7 * (week - 1);

/** This week's number, or 1 on a device whose calendar is earlier than that. */
export const latestWeek = () => Math.max(Math.floor((latestDay() - FIRST_SATURDAY) / 7) + 1, 1);

/** @type {(series: string, number: number) => Promise<Crossword>} past the last file, the weeks repeat from the first */
export async function fetchGrid(series, number) {
  const index = series === "weekly" ? ((number - 1) % Number(setting.weeks)) + 1 : number;
  const grid = await fetchFile(`grids/${series}-${index}.json`);
  const solution = Array(grid.width * grid.height).fill("");
  for (const entry of grid.entries) {
    entry.puzzle = unseal(entry.puzzle);
    for (const [i, square] of entry.squares.entries()) solution[square] = entry.puzzle.letters[i];
  }
  return { ...grid, solution };
}
