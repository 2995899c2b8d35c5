/** The plays that this browser knows of. Each has its own entry, so that tabs on different clues cannot clash. */
import { dateOf, dayOf } from "../daily/day.js";
import { latestDay } from "./site.js";
import { load, names } from "./storage.js";
import { streaksOf } from "./streak.js";

/** @import { Play } from "./types.js" */

const HOUR = 3_600_000;

export const dayEntry = (/** @type {number} */ day) => `play/${dateOf(day)}`;

/** @type {(device: string, number: number) => string} */
export const practiceEntry = (device, number) => `practice/${device}/${number}`;

/** @type {(entry: string) => Play | undefined} */
export function playAt(entry) {
  const play = load(entry);
  return Array.isArray(play?.typed) ? play : undefined;
}

/** Returns every finished play, by day and in order. */
export function finishedDays() {
  /** @type {Map<number, Play>} */
  const days = new Map();
  for (const entry of names("play/").sort()) {
    const play = playAt(entry);
    if (play && play.state !== "playing") days.set(dayOf(entry.slice("play/".length)), play);
  }
  return days;
}

/** @param {number} day */
export function stateOf(day) {
  const play = playAt(dayEntry(day));
  if (play && play.state !== "playing") return play.state;
  return play?.moved ? "begun" : "new";
}

/**
 * The day to open: today, unless this tab is in the middle of an older clue, or midnight has just passed in the middle of one.
 * @param {number} [held] the day that the tab last showed
 */
export function dayInHand(held) {
  if (held && (held === latestDay() || stateOf(held) === "begun")) return held;
  const yesterday = playAt(dayEntry(latestDay() - 1));
  const isMidway = yesterday?.state === "playing" && yesterday.onDay && Date.now() - yesterday.moved < HOUR;
  return isMidway && stateOf(latestDay()) === "new" ? latestDay() - 1 : latestDay();
}

export const streaks = () => streaksOf(finishedDays(), latestDay());
