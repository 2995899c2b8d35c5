/** Puts the game's facts into words. */
import { figure, t } from "../page.js";
import { COLOURS, isClassic, LENGTH } from "./marks.js";
import { queryOf, wayName } from "./ways.js";

/** @import { Game, Move, Rating, Row, Rules } from "./types.js" */

const { lang } = document.documentElement;

/** @type {Record<string, string>} */
const SQUARES = { "-": "⬜", y: "🟨", g: "🟩", t: "🟩" };

/** @param {number} share from 0 to 1 */
export const percent = (share) => share.toLocaleString(lang, { style: "percent" });

/** @param {number} tenths */
export const worth = (tenths) => figure(tenths / 10, 1);

/** @param {number} tier */
export const tierName = (tier) => t(`fives.tier.${tier}`);

/** @param {number[]} finishes a figure for each number of attempts, and last for a miss */
export const finishNames = (finishes) =>
  finishes.map((_, i) => (i === finishes.length - 1 ? t("fives.miss") : figure(i + 1)));

/** @param {Rules} rules */
export const tooShortText = ({ length }) =>
  length === LENGTH ? t("fives.short") : t("fives.short.other", { count: length });

/**
 * Says where a rotating word's letters stand after some guesses.
 * @param {number} guesses
 * @param {Rules} rules
 */
export const shiftText = (guesses, { length }) =>
  guesses % length ? t("fives.prompt.shift", { count: guesses % length }) : t("fives.prompt.home");

/** @param {Game} game which is over */
export function verdictText({ state, rows, attempts, answer = "" }) {
  if (state !== "won") return t("fives.verdict.lost", { word: answer.toUpperCase() });
  if (rows.length === attempts) return t("fives.verdict.6");
  return t(`fives.verdict.${rows.length > 5 ? "many" : rows.length}`, { attempts: rows.length });
}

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
 * @param {Rules} rules
 */
export function tileText({ guess, marks }, tile, { mode }) {
  const letter = guess[tile]?.toUpperCase();
  if (!marks) return letter ?? t("fives.tile.empty");
  const isSpare = marks[tile] === "-" && [...guess].some((twin, i) => twin === guess[tile] && marks[i] !== "-");
  const name = mode === "blind" && marks[tile] === "y" ? "present" : COLOURS[marks[tile]];
  return t(`fives.tile.${isSpare ? "spare" : name}`, { letter });
}

/**
 * @param {Row[]} rows
 * @param {Rules} rules
 */
export function lastRowText(rows, rules) {
  const row = rows[rows.length - 1];
  return t("fives.said", { row: rows.length, tiles: [...row.guess].map((_, i) => tileText(row, i, rules)).join("; ") });
}

/**
 * Explains a last row that looks like a win and is not, or gives "".
 * @param {Game} game
 */
export function nearMissText({ rows, rules: { mode } }) {
  const { marks } = rows[rows.length - 1];
  return (mode === "blind" ? /^y+$/ : /^t+$/).test(marks) ? t(`fives.nearly.${mode}`) : "";
}

/** @param {Game} game */
export function shareText({ day, tier, hard, state, rows, rules, attempts }) {
  const score = state === "won" ? rows.length : "X";
  const kind = day ? "day" : isClassic(rules) ? "after" : "other";
  const title = t(`fives.share.${kind}`, { day: day ?? 0, way: wayName(rules), tier: tierName(tier), score, attempts });
  const link = `${location.origin}/fives${kind === "other" ? queryOf(rules) : ""}`;
  const squares = rows.map(({ marks }) => [...marks].map((mark) => SQUARES[mark]).join(""));
  return [hard ? t("fives.share.hard", { title }) : title, ...squares, link].join("\n");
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
