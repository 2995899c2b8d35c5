/** The ways to play, as addresses and names. */
import { t } from "../page.js";
import { CLASSIC } from "./marks.js";

/** @import { Rules } from "./types.js" */

/** @returns {Rules} those in the page's address, which the server has already accepted */
export function askedRules() {
  const query = new URLSearchParams(location.search);
  return { length: Number(query.get("length")) || CLASSIC.length, mode: query.get("mode") || CLASSIC.mode };
}

/** @param {Rules} rules */
export const queryOf = ({ length, mode }) => `?length=${length}&mode=${mode}`;

/**
 * Names the rules briefly, for beside a board that shows their length.
 * @param {Rules} rules
 */
export const shortName = ({ length, mode }) =>
  mode === "plain" ? t("fives.letters", { count: length }) : t(`fives.mode.${mode}`);

/** @param {Rules} rules */
export function wayName(rules) {
  const letters = t("fives.letters", { count: rules.length });
  return rules.mode === "plain" ? letters : t("fives.way", { mode: shortName(rules), letters });
}
