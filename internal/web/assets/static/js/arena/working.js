/** The text of a numbers line: what a tap adds to it, and what it leaves of the tiles. */
import { closed, evaluate, groupStart, isComplete, isNumber, isOperator, joined, tokensOf } from "./sums.js";

/** @import { Reason } from "../page.js" */

/**
 * @typedef {{ value: number, used: boolean, made: boolean }} Slot a tile, or a result that has taken its well
 * @typedef {{ text: string, problem?: Reason }} Edit
 */

/** The most characters that the judge takes. */
export const LONGEST = 300;
/** Far more brackets than six tiles can need, and well inside the judge's limit. */
const MOST_BRACKETS = 10;

/**
 * Splits a line into its finished steps and the tokens of the one in hand.
 * @param {string} text
 */
function split(text) {
  const start = text.search(/[^\n,;=]*$/);
  return {
    before: text.slice(0, start) + (start > 0 && text[start - 1] !== "\n" ? " " : ""),
    tokens: tokensOf(text.slice(start)),
  };
}

/**
 * Shows what has become of the tiles: a step's stated result takes the well of the last number that it used.
 * @param {string} text
 * @param {number[]} tiles
 */
export function slotsOf(text, tiles) {
  /** @type {Slot[]} */
  const slots = tiles.map((value) => ({ value, used: false, made: false }));
  for (const step of text.split(/[\n,;]/)) {
    const sides = step.split("=").map(tokensOf);
    /** @type {Slot | undefined} */
    let last;
    for (const side of sides) {
      const numbers = side.filter(isNumber).map(Number);
      if (last && numbers.length > 0) Object.assign(last, { value: numbers[0], used: false, made: true });
      last = undefined;
      if (sides.length > 1 && numbers.length < 2) continue;
      for (const value of numbers) {
        const free = slots.filter((slot) => !slot.used && slot.value === value);
        last = free.find((slot) => slot.made) ?? free[0] ?? last;
        if (last) last.used = true;
      }
    }
  }
  return slots;
}

/**
 * Returns a line without a dangling sign, which only means that time ran out.
 * @param {string} text
 * @param {boolean} built whether it was tapped out, in which case its brackets close themselves
 */
export function finished(text, built) {
  const { before, tokens } = split(text);
  const whole = built ? before + joined(closed(tokens)) : text;
  return whole.replace(/[-+−–×xX*÷/([=,;.\s]+$/, "").trim();
}

/**
 * Ends a step that has reached its equals sign, so that a tap begins the next however that one was written.
 * @param {string} text
 * @returns {string}
 */
function settled(text) {
  const [, sum = "", result] = text.match(/([^\n,;=]*)= *(\d*)[ .]*$/) ?? [];
  if (!tokensOf(sum).some(isOperator)) return text;
  return result ? `${text.replace(/[ .]+$/, "")}\n` : tap(text.replace(/[= .]+$/, ""), "=").text;
}

/**
 * Adds a tile's number or one of + − × ÷ ( ) = to a line. Taps read left to right, so × or ÷ after
 * a sum puts brackets round it. An illegal step leaves the text as it was and says why.
 * @param {string} text
 * @param {string} key
 * @returns {Edit}
 */
export function tap(text, key) {
  const { before, tokens } = split(settled(text));
  const next = extended(tokens, key, before.match(/(\d+)[\s,;]*$/)?.[1]);
  if (!next) return { text: key === "=" ? settled(text) : text };
  const { value, problem } = evaluate(closed(next.slice(groupStart(next))));
  if (problem) return { text, problem };
  if (key === "=" && value === undefined) return { text };
  const longer = before + joined(next) + (key === "=" ? ` = ${value}\n` : "");
  return { text: longer.length + MOST_BRACKETS > LONGEST ? text : longer };
}

/**
 * @param {string[]} tokens
 * @param {string} key
 * @param {string} [carried] the previous step's result, which an opening operator goes on from
 * @returns {string[] | undefined} nothing if the key makes no sense here
 */
function extended(tokens, key, carried) {
  const last = tokens.at(-1);
  if (isNumber(key)) return last === ")" ? undefined : [...(isNumber(last) ? tokens.slice(0, -1) : tokens), key];
  if (key === "(" && tokens.filter((token) => token === "(").length >= MOST_BRACKETS) return undefined;
  if (key === "(") return [...tokens, ...(isComplete(tokens) ? ["×", "("] : ["("])];
  if (key === ")") return isComplete(tokens) && groupStart(tokens) > 0 ? [...tokens, ")"] : undefined;
  if (key === "=") return closed(tokens).some(isOperator) ? closed(tokens) : undefined;

  const left = isOperator(last) ? tokens.slice(0, -1) : tokens;
  if (left.length === 0 && carried) return [carried, key];
  if (!isComplete(left)) return undefined;
  const start = groupStart(left);
  const group = left.slice(start);
  const isSum = group.some((token, i) => "+−".includes(token) && groupStart(group.slice(0, i)) === 0);
  return "×÷".includes(key) && isSum ? [...left.slice(0, start), "(", ...group, ")", key] : [...left, key];
}
