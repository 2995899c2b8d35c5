/** Puts a play's score into words. */
import { t } from "../page.js";
import { helpOf } from "./play.js";
import { address } from "./site.js";
import { load, save } from "./storage.js";

/** @import { Play, Puzzle, Score } from "./types.js" */

export const isTimed = () => load("timer") === true;

export const toggleTimer = () => save("timer", !isTimed());

/** @param {number} seconds written like 1:05 */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Score} play */
export const counts = ({ hints, letters }) => ({
  hints: t("cryptic.hints", { count: hints }),
  letters: t("cryptic.letters", { count: letters }),
});

/** @param {Play} play */
export function scoreText(play) {
  if (play.state === "revealed") return t("cryptic.score.revealed", counts(play));
  const score = t(helpOf(play) === 0 ? "cryptic.score.unaided" : "cryptic.score.solved", counts(play));
  return isTimed() ? t("cryptic.score.timed", { score, time: clock(play.seconds) }) : score;
}

/** @type {(play: Score, puzzle: { par: number }) => string} */
export function parText(play, { par }) {
  if (play.state === "revealed") return t("cryptic.revealed");
  const over = helpOf(play) - par;
  if (over === 0) return t("cryptic.par.level");
  return t(over < 0 ? "cryptic.par.under" : "cryptic.par.over", { count: Math.abs(over) });
}

/** @type {(day: number, play: Play, puzzle: Puzzle) => string} */
export function shareText(day, play, puzzle) {
  const rest = (play.state === "solved" ? "🟩" : "⬜").repeat(Math.max(puzzle.letters.length - play.letters, 0));
  const squares = "💡".repeat(play.hints) + "🟨".repeat(play.letters) + rest;
  return [
    t("cryptic.share.title", { number: day, par: parText(play, puzzle) }),
    scoreText(play),
    squares,
    address,
  ].join("\n");
}
