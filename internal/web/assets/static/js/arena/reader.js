/** Follows a line step by step, as the server's judge does, to find how far it is legal. */
import { evaluate, groupStart, isNumber, isOperator, joined, tokensOf } from "./sums.js";

/** @import { Reason } from "../page.js" */

/**
 * @typedef {{ text: string, tokens: string[], end: number, stated: boolean }} Phrase stated: it follows an equals sign
 * @typedef {{ end: number, value: number }} Stop a place at which the line so far is legal
 */

/** A step ends at a separator or, as in "8-6=2 2x75", at the space after its result. */
const BREAK = /([\n,;=]|\.(?!\d)|(?<==\s*\d+) +(?=\d))/;

/**
 * @param {string} line
 * @param {number[]} tiles
 */
export function read(line, tiles) {
  const reader = new Reader(tiles);
  const problem = reader.read(phrasesOf(line));
  return { stops: reader.stops, problem };
}

/** @param {string} line */
function phrasesOf(line) {
  /** @type {Phrase[]} */
  const phrases = [];
  let end = 0;
  line.split(BREAK).forEach((text, i, pieces) => {
    end += text.length;
    const stated = phrases.length > 0 && pieces[i - 1] === "=";
    if (i % 2 === 0 && text.trim()) phrases.push({ text, tokens: tokensOf(text), end, stated });
  });
  return phrases.map((phrase, i) => {
    // 450 = 75 × 6 says the same as 75 × 6 = 450.
    if (isResultFirst(phrases.slice(i))) return { ...phrases[i + 1], stated: false };
    return i > 0 && isResultFirst(phrases.slice(i - 1)) ? { ...phrases[i - 1], end: phrase.end, stated: true } : phrase;
  });
}

/** @param {Phrase[]} phrases */
function isResultFirst([result, sum, more]) {
  return !result.stated && result.tokens.length === 1 && isNumber(result.tokens[0]) && sum?.stated && !more?.stated;
}

/** Works through a line's phrases as far as they are legal. */
class Reader {
  /** @type {Stop[]} */
  stops = [];
  #tiles;
  #free;
  /** @type {number[]} */
  #results = [];
  #last = { end: 0, value: 0, step: "" };

  /** @param {number[]} tiles */
  constructor(tiles) {
    this.#tiles = tiles;
    this.#free = [...tiles];
  }

  /**
   * @param {Phrase[]} phrases
   * @returns {Reason | undefined} why it went no further
   */
  read(phrases) {
    for (const [i, phrase] of phrases.entries()) {
      const next = phrases[i + 1];
      const isLone = !phrase.stated && phrase.tokens.length === 1;
      const character = phrase.text.match(/[^\d\s()[\]+*/xX×÷−–-]/u)?.[0];
      if (character) return refusal("unknown_character", { character });
      if (isLone && i > 0 && !next) break; // the next step, barely begun
      if (isLone && (i > 0 || next?.stated)) return refusal("stray_number", { number: phrase.tokens[0] });
      const problem = phrase.stated ? this.#runOn(phrase) : this.#play(phrase);
      if (problem) return problem;
      if (!next?.stated) this.stops.push(this.#last);
    }
    return undefined;
  }

  /** @param {Phrase} phrase the last sum's result, that sum partly worked out, or a sum that goes on from it */
  #runOn(phrase) {
    const { value, step } = this.#last;
    const numbers = phrase.tokens.filter(isNumber).map(Number);
    if (evaluate(phrase.tokens).value === value && (numbers[0] !== value || numbers.length === 1)) {
      this.#last = { ...this.#last, end: phrase.end };
      this.stops.push(this.#last);
      return undefined;
    }
    if (!numbers.includes(value)) return refusal("wrong_result", { step, result: value, stated: phrase.text.trim() });
    this.stops.push(this.#last);
    return this.#play(phrase);
  }

  /** @param {Phrase} phrase */
  #play({ tokens, end, stated }) {
    const goesOn = !stated && isOperator(tokens[0]) && this.#last.value > 0;
    const sum = goesOn ? [String(this.#last.value), ...tokens] : tokens;
    const step = joined(sum);
    for (const number of sum.filter(isNumber).map(Number)) {
      const at = this.#free.indexOf(number);
      const spent = this.#results.includes(number) ? "result_reused" : this.#tiles.includes(number) && "tile_reused";
      if (at < 0) return refusal(spent || "not_dealt", { step, number });
      this.#free.splice(at, 1);
    }
    const { value, problem } = evaluate(sum);
    if (value === undefined) return problem ?? refusal(flawOf(sum), { step });
    this.#free.push(value);
    this.#results.push(value);
    this.#last = { end, value, step };
    return undefined;
  }
}

/** @param {string[]} sum that makes no sense */
function flawOf(sum) {
  const count = (/** @type {string} */ bracket) => sum.filter((token) => token === bracket).length;
  if (groupStart(sum) > 0) return "unclosed_bracket";
  if (count(")") > count("(")) return "unopened_bracket";
  return sum.some((token, i) => isNumber(token) && isNumber(sum[i + 1])) ? "missing_operator" : "missing_number";
}

/** @type {(cause: string, args: Record<string, string | number>) => Reason} */
const refusal = (cause, args) => ({
  code: `sum.${cause}`,
  args: Object.fromEntries(Object.entries(args).map(([name, value]) => [name, String(value)])),
});
