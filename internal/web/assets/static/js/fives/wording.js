/** Puts the game's facts into words. */
import { figure, t } from "../page.js";
import { ATTEMPTS, COLOURS } from "./marks.js";

/** @import { Game, Move, Rating, Row } from "./types.js" */

const { lang } = document.documentElement;

/** @type {Record<string, string>} */
const SQUARES = { "-": "⬜", y: "🟨", g: "🟩" };

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(lang, { style: "percent" });

/** @param {number} tenths */
export const worth = (tenths) => figure(tenths / 10, 1);

/** @param {number} tier */
export const tierName = (tier) => t(`fives.tier.${tier}`);

/** @param {number} attempts from 1 to 7 */
export const finishName = (attempts) => (attempts > ATTEMPTS ? t("fives.miss") : figure(attempts));

/** @param {Rating} rating */
export const ratingText = ({ tier, difficulty }) =>
  t("fives.rating", { tier: tierName(tier), attempts: figure(difficulty, 1) });

/** @param {number} percentile */
export const placeText = (percentile) =>
  percentile >= 50 ? t("fives.top", { percent: 100 - percentile }) : t("fives.ahead", { percent: percentile });

/**
 * Says what a tile shows. A grey letter may still be in the word, if its twin is coloured.
 * @param {Row} row whose marks are empty while it is being typed
 * @param {number} tile
 */
export function tileText({ guess, marks }, tile) {
  const letter = guess[tile]?.toUpperCase();
  if (!marks) return letter ?? t("fives.tile.empty");
  const isSpare = marks[tile] === "-" && [...guess].some((twin, i) => twin === guess[tile] && marks[i] !== "-");
  return t(`fives.tile.${isSpare ? "spare" : COLOURS[marks[tile]]}`, { letter });
}

/** @param {Row[]} rows */
export function lastRowText(rows) {
  const row = rows[rows.length - 1];
  return t("fives.said", { row: rows.length, tiles: [...row.guess].map((_, i) => tileText(row, i)).join("; ") });
}

/** @param {Game} game */
export function shareText({ day, tier, hard, state, rows }) {
  const score = state === "won" ? rows.length : "X";
  const title = day ? t("fives.share.day", { day, score }) : t("fives.share.after", { tier: tierName(tier), score });
  const squares = rows.map(({ marks }) => [...marks].map((mark) => SQUARES[mark]).join(""));
  return [hard ? t("fives.share.hard", { title }) : title, ...squares, `${location.origin}/fives`].join("\n");
}

/**
 * Gives the computer's reasons for a guess.
 * @param {Move} move
 * @param {boolean} isOpener
 */
export function moveText({ guess, left, examples, groups, largest, possible, exact, wider }, isOpener) {
  const shown = examples.slice(0, 3).map((example) => example.toUpperCase());
  const words = new Intl.ListFormat(lang).format(shown);
  const args = { word: guess.toUpperCase(), left: figure(left), words, groups, largest };
  const pool = isOpener ? "opening" : left > shown.length ? "many" : "few";
  const reasons = left === 1 ? ["only"] : [pool, possible ? "possible" : "probe", exact ? "exact" : "estimate"];
  return [...(wider ? ["wider"] : []), ...reasons].map((id) => t(`fives.computer.${id}`, args)).join(" ");
}
