/** What a server adds, when there is one within reach. The game never waits for it or depends on it. */
import { call } from "../api.js";
import { dateOf, dayOf } from "../daily/day.js";
import { dayEntry, finishedDays } from "./record.js";
import { isServed } from "./site.js";
import { save } from "./storage.js";

/**
 * @import { Play } from "./types.js"
 * @import * as Wire from "../../../wire.js"
 * @typedef {Wire.CrypticResult} Result
 * @typedef {Wire.CrypticStanding} Standing
 */

const RESULTS = "/api/v1/cryptic/results";
/** As many results as fit well within a request. */
const BATCH = 300;
const QUIET = { quiet: true };

/** @type {(day: number, play: Play) => Result} */
function toResult(day, { id, state, hints, letters, seconds, onDay }) {
  return { date: dateOf(day), play: id, solved: state === "solved", hints, letters, seconds, on_day: onDay };
}

/** @type {(result: Result) => Play} */
function toPlay({ play, solved, hints, letters, seconds, on_day: onDay }) {
  const state = solved ? "solved" : "revealed";
  return { id: play, state, typed: [], given: [], cursor: 0, hints, letters, seconds, onDay, moved: 0 };
}

async function exchange() {
  /** @type {{ results: Result[] }} */
  let { results } = await call("GET", RESULTS, undefined, QUIET);
  const kept = new Set(results.map(({ date }) => dayOf(date)));
  const unsent = [...finishedDays()].filter(([day]) => !kept.has(day)).map(([day, play]) => toResult(day, play));
  while (unsent.length > 0) ({ results } = await call("POST", RESULTS, { results: unsent.splice(0, BATCH) }, QUIET));
  const own = finishedDays();
  for (const result of results) {
    const day = dayOf(result.date);
    if (own.get(day)?.id !== result.play) save(dayEntry(day), toPlay(result));
  }
}

let merging = Promise.resolve();

/**
 * Sends the server the results that it lacks, and takes those that this browser lacks.
 * Where both have one for a day, the server's stands. What fails is made good by the next merge.
 */
export function merge() {
  if (isServed) merging = merging.then(exchange).catch(() => {});
  return merging;
}

/** @type {(day: number) => Promise<Standing | undefined>} */
export async function standingOn(day) {
  await merge();
  if (!isServed) return undefined;
  return call("GET", `/api/v1/cryptic/standings/${dateOf(day)}`, undefined, QUIET).catch(() => undefined);
}
