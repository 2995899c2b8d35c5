/** What the rule options make of the clock and the boards. */

/** @import { View } from "./types.js" */

/** @type {(options: View["options"]) => number} in milliseconds */
export const roundTime = ({ seconds }) => (seconds || 30) * 1000;

/** @type {(round: { junior?: boolean }) => number} */
export const rackSize = ({ junior }) => (junior ? 7 : 9);

/** @type {(round: { junior?: boolean }) => number} */
export const scrambleSize = ({ junior }) => (junior ? 6 : 9);
