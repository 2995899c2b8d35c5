/** What the rule options make of the clock and the boards. */
import { t } from "../page.js";

/** @import { View } from "./types.js" */

/** @type {(options: View["options"]) => number} in milliseconds */
export const roundTime = ({ seconds }) => (seconds || 30) * 1000;

/** @type {(round: { junior?: boolean }) => number} */
export const rackSize = ({ junior }) => (junior ? 7 : 9);

/** @type {(round: { junior?: boolean }) => number} */
export const scrambleSize = ({ junior }) => (junior ? 6 : 9);

/** @type {(options: View["options"]) => string[]} each way in which a match differs from the television game */
export const variationFacts = ({ junior, seconds, large }) =>
  [junior && t("rules.junior"), seconds && t("rules.fact.seconds", { seconds }), large && t("rules.fact.awkward")]
    .filter(Boolean)
    .map(String);
