/** The gestures that the server takes, and the causes of a report. */

/** @type {Record<string, string>} */
export const EMOTES = { hello: "👋", luck: "🍀", bravo: "👏", wow: "😮", oops: "🙈", thanks: "🙏" };

export const CAUSES = ["abuse", "cheating", "name"];
