/** What the screen says about the connection, and about the fate of the player's moves. */
import { explain, t } from "../page.js";
import { notice, toast } from "../toast.js";
import { entryOf } from "./outbox.js";

/** @import { Reason } from "../page.js" */
/** @import { State } from "./connection.js" */
/** @import { Move, View } from "./types.js" */

const TOO_LATE = ["move.late", "move.not-now", "move.over"];
/** Their refusals are no news, or are shown where they were made. */
const QUIET = ["draft", "ping", "chat", "emote"];

let standing = "";

/**
 * @param {State} state
 * @param {boolean} unsent whether some of the player's work is overdue
 */
export function showDelivery(state, unsent) {
  const trouble = (state === "offline" || state === "outage") && t(`match.${state}`);
  const words = [trouble, unsent && t("match.unsent")].filter(Boolean).join(" ");
  if (words !== standing) notice(words);
  standing = words;
}

/**
 * @param {Move} move
 * @param {Reason | undefined} refusal
 * @param {View} [overtaking] for a move that was held up, the view that it arrived at
 */
export function acknowledge(move, refusal, overtaking) {
  if (!refusal) {
    if (move.type === "report") toast(t("match.report.sent"));
  } else if (overtaking && TOO_LATE.includes(refusal.code)) {
    if (isLost(move, overtaking)) toast(t("match.late"));
  } else if (!QUIET.includes(move.type)) toast(explain(refusal));
}

/**
 * Reports whether a late move held an entry that the server did not have already.
 * @param {Move} move
 * @param {View} view
 */
function isLost(move, { round, entry, seat }) {
  const heard = [round.verdicts[seat], ...(entry.choices ?? [])].map((verdict) => verdict?.text);
  const lines = entryOf(move);
  return lines.length > 0 && !lines.some((line) => heard.includes(line));
}
