/** @import { Play } from "./types.js" */

/**
 * A streak is of clues solved on consecutive days, each in its own time. It stands until today's is lost or missed.
 * @param {Map<number, Play>} days the finished ones, in order
 * @param {number} today
 */
export function streaksOf(days, today) {
  /** @type {Map<number, number>} */
  const endingOn = new Map();
  for (const [day, { state, onDay }] of days) {
    endingOn.set(day, state === "solved" && onDay ? (endingOn.get(day - 1) ?? 0) + 1 : 0);
  }
  const current = endingOn.get(today) ?? endingOn.get(today - 1) ?? 0;
  return { current, best: Math.max(0, ...endingOn.values()) };
}
