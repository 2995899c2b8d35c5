/** Fetches the game's files, and keeps the coming week's clues for playing offline. */
import { dateOf } from "../daily/day.js";
import { request } from "../request.js";
import { folder, lastDay, latestDay } from "./site.js";
import { forget, load, names, save } from "./storage.js";

/** @import { Abbreviation, Lesson, Puzzle, SealedPuzzle } from "./types.js" */

const DAYS_AHEAD = 7;

/** @type {(name: string, quiet?: boolean) => Promise<any>} */
export async function fetchFile(name, quiet) {
  const response = await request(new URL(name, folder), { quiet });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return JSON.parse(response.text);
}

/**
 * @param {SealedPuzzle} puzzle
 * @returns {Puzzle}
 */
export function unseal({ clue, sealed }) {
  const inside = JSON.parse(new TextDecoder().decode(Uint8Array.from(atob(sealed), (byte) => byte.charCodeAt(0))));
  const letters = inside.answer.replace(/[ -]/g, "");
  return { clue, letters, definitions: [], indicators: [], fodder: [], steps: [], devices: [], ...inside };
}

const keptName = (/** @type {number} */ day) => `clue/${dateOf(day)}`;

/**
 * @param {number} day past the last file, the clues repeat from the first
 * @param {{ quiet?: boolean }} [options] as for request
 */
export async function puzzleOf(day, { quiet } = {}) {
  const sealed = load(keptName(day)) ?? (await fetchFile(`days/${dateOf(((day - 1) % lastDay) + 1)}.json`, quiet));
  save(keptName(day), sealed);
  return unseal(sealed);
}

/** Keeps today's clue and the coming week's, and lets go of those before yesterday's. */
export function loadAhead() {
  const days = Array.from({ length: DAYS_AHEAD + 1 }, (_, ahead) => latestDay() + ahead);
  const wanted = [latestDay() - 1, ...days].map(keptName);
  for (const name of names("clue/")) if (!wanted.includes(name)) forget(name);
  return Promise.allSettled(days.map((day) => puzzleOf(day, { quiet: true })));
}

/** @type {Lesson[] | undefined} */
let lessons;

export async function fetchLessons() {
  lessons ??= /** @type {{ device: string, puzzles: SealedPuzzle[] }[]} */ (await fetchFile("lessons.json")).map(
    ({ device, puzzles }) => ({ device, puzzles: puzzles.map(unseal) }),
  );
  return lessons;
}

/** @returns {Promise<Abbreviation[]>} */
export const fetchAbbreviations = () => fetchFile("abbreviations.json");
