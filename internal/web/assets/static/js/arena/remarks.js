/** What a rung says after a round. */

/**
 * @import { Feat } from "./feats.js"
 * @import { View } from "./types.js"
 */

/** Each occasion has this many messages, which all rungs share. */
const WORDINGS = 2;

/**
 * @param {View} view at a reveal
 * @param {string} rung the player's opponent
 * @param {Feat[]} feats
 * @returns {string | undefined} a message's id, unless it keeps quiet
 */
export function remarkOn(view, rung, feats) {
  const { number } = view.round;
  const occasion = occasionOf(view, feats);
  const shared = (/** @type {number} */ turn) => `remark.${occasion}.${(turn % WORDINGS) + 1}`;
  if (occasion !== "won" && occasion !== "lost") return shared(number);
  // Most rounds are simply won or lost, so it varies its own line with the shared ones, and with silence.
  return [`rung.${rung}.${occasion}`, undefined, shared(0), undefined, shared(1)][(number - 1) % 5];
}

/** @type {(view: View, feats: Feat[]) => string} the most notable thing that happened, from the computer's side */
function occasionOf({ round: { points, verdicts }, scores, seat: you }, feats) {
  const me = 1 - you;
  if (feats[you]) return `your-${feats[you]}`;
  if (feats[me]) return `my-${feats[me]}`;
  if (points[you] > 0 && verdicts[you]?.buzz) return "your-buzz";
  if (points[me] > 0 && verdicts[me]?.buzz) return "my-buzz";
  if (verdicts[you]?.reason) return "refused";
  if (points[me] === points[you]) return points[me] > 0 ? "tied" : "neither";
  if (points[me] > points[you]) return "won";
  const lead = scores[you] - scores[me];
  return lead > 0 && lead < points[you] - points[me] ? "overtaken" : "lost";
}
