/** Checks a play that comes from outside this browser. */

/** The most that a server accepts. One result past these would hold up all the others. */
const MOST = { hints: 3, letters: 30, id: 40 };

/** @type {(value: unknown, most: number) => boolean} */
const isCount = (value, most) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;

/** @param {any} play */
export const isPlay = (play) =>
  ["playing", "solved", "revealed"].includes(play?.state) &&
  typeof play.id === "string" &&
  /^[\w-]+$/.test(play.id) &&
  play.id.length <= MOST.id &&
  typeof play.onDay === "boolean" &&
  Array.isArray(play.typed) &&
  play.typed.every((/** @type {unknown} */ letter) => typeof letter === "string" && /^[A-Z]?$/.test(letter)) &&
  Array.isArray(play.given) &&
  [play.cursor, play.letters, play.typed.length, ...play.given].every((count) => isCount(count, MOST.letters)) &&
  isCount(play.hints, MOST.hints) &&
  [play.seconds, play.moved].every((count) => isCount(count, Number.MAX_SAFE_INTEGER));
