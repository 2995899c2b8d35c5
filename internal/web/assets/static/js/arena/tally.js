/**
 * Finds the part of a line that counts: the steps up to its nearest result. So a step that is unfinished, mistaken
 * or only a means to the next never voids the ones before it.
 *
 * The server's judge has the last word, but the clock can stop at any tap, so this part cannot wait for it.
 */
import { read } from "./reader.js";
import { finished } from "./working.js";

/** @import { Reason } from "../page.js" */

/**
 * @typedef {object} Tally
 * @property {string} line what the judge is given
 * @property {number} [value] its worth, unless only the judge can tell
 * @property {number} [latest] what the last legal step makes
 * @property {Reason} [problem] what is wrong with the step after that
 */

/** Only the judge reads thousands, arrows, rare signs, and a chain that opens with its result. */
const UNUSUAL = /\d,\d{3}\b|>|[^\p{L}\s!-~×÷−–]|(^|[\n,;]) *\d+ *=[^\n,;]*\d *= *\d/u;

/**
 * @param {{ text: string, built: boolean }} edition
 * @param {{ tiles?: number[], target?: number }} round
 * @returns {Tally}
 */
export function tally({ text, built }, { tiles = [], target = 0 }) {
  const line = finished(text, built);
  const { stops, problem } = read(line, tiles);
  const best = nearest(stops.toReversed(), target);
  if (!best || (problem && UNUSUAL.test(line))) return { line };
  return { line: line.slice(0, best.end).trim(), value: best.value, latest: stops.at(-1)?.value, problem };
}

/**
 * Returns the first of those whose value is nearest the target.
 * @template {{ value?: number }} T
 * @param {T[]} candidates
 * @param {number} target
 * @returns {T | undefined}
 */
export function nearest(candidates, target) {
  const away = (/** @type {T} */ { value = 0 }) => Math.abs(value - target);
  return candidates.filter(({ value }) => value).sort((a, b) => away(a) - away(b))[0];
}
