/** A player's plays as a file, for a browser that clears its storage or for another device. */
import { dayOf } from "../daily/day.js";
import { isPlay } from "./play-check.js";
import { playAt } from "./record.js";
import { names, save } from "./storage.js";

/** @import { Play } from "./types.js" */

const FORMAT = "wordhall-cryptic";
const VERSION = 1;
/** Far more than a century of clues takes. */
const MAX_BYTES = 16 << 20;

export function progressFile() {
  const plays = Object.fromEntries(
    [...names("play/"), ...names("practice/")].sort().flatMap((entry) => {
      const play = playAt(entry);
      return play && (play.moved || play.state !== "playing") ? [[entry, play]] : [];
    }),
  );
  return new Blob([JSON.stringify({ format: FORMAT, version: VERSION, plays })], { type: "application/json" });
}

/** @param {string} entry */
function isEntry(entry) {
  const date = entry.match(/^play\/(\d{4}-\d\d-\d\d)$/)?.[1];
  return date ? dayOf(date) >= 1 : /^practice\/[\w-]{1,40}\/\d{1,2}$/.test(entry);
}

/** @type {(loaded: Play, here: Play | undefined) => boolean} a day is scored once, so a play finished here stands */
const isFurther = (loaded, here) =>
  !here || (here.state === "playing" && (loaded.state !== "playing" || loaded.moved > here.moved));

/**
 * Adds a file's plays to those here, and counts the ones that it took. It takes none from a file with any fault.
 * @param {Blob} file
 * @returns {Promise<{ count: number } | { fault: "foreign" | "newer" | "damaged" }>}
 */
export async function loadProgress(file) {
  const saved = file.size <= MAX_BYTES && (await new Response(file).json().catch(() => undefined));
  if (saved?.format !== FORMAT) return { fault: "foreign" };
  if (saved.version > VERSION) return { fault: "newer" };
  const plays = Object.entries(saved.plays ?? {});
  if (!saved.plays || !plays.every(([entry, play]) => isEntry(entry) && isPlay(play))) return { fault: "damaged" };
  const further = plays.filter(([entry, play]) => isFurther(play, playAt(entry)));
  for (const [entry, play] of further) save(entry, play);
  return { count: further.length };
}
