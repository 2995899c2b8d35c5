/**
 * The text of a numbers line, as the builder reads and extends it.
 *
 * The server's judge has the last word on every line. This is the part that cannot wait for it:
 * which tiles are spent, and whether a tap would make an illegal step.
 */

/** @import { Reason } from "../page.js" */

/**
 * @typedef {{ value: number, used: boolean, made: boolean }} Slot a tile, or a result that has taken its well
 * @typedef {{ value?: number, problem?: Reason }} Outcome
 * @typedef {{ text: string, problem?: Reason }} Edit
 */

const isNumber = (/** @type {string | undefined} */ token) => /^\d/.test(token ?? "");
const isOperator = (/** @type {string | undefined} */ token) => /^[+−×÷]$/.test(token ?? "");
const isComplete = (/** @type {string[]} */ tokens) => isNumber(tokens.at(-1)) || tokens.at(-1) === ")";

/** @param {string} line with the signs that a keyboard has */
export function printed(line) {
  return line.replace(/[*xX]/g, "×").replace(/\//g, "÷").replace(/[-–]/g, "−");
}

/** @param {string} text */
function tokensOf(text) {
  const plain = printed(text).replaceAll("[", "(").replaceAll("]", ")");
  return [...(plain.match(/\d+|[+−×÷()]/g) ?? [])];
}

/** @param {string[]} tokens */
const joined = (tokens) => tokens.join(" ").replaceAll("( ", "(").replaceAll(" )", ")");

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
 * Returns where the innermost unclosed bracket's contents begin, or 0.
 * @param {string[]} tokens
 */
function groupStart(tokens) {
  const open = [0];
  tokens.forEach((token, i) => {
    if (token === "(") open.push(i + 1);
    if (token === ")" && open.length > 1) open.pop();
  });
  return open.at(-1) ?? 0;
}

/**
 * Drops a dangling operator and closes any brackets.
 * @param {string[]} tokens
 */
function closed(tokens) {
  const whole = tokens.slice(0, tokens.findLastIndex((token) => isComplete([token])) + 1);
  while (groupStart(whole) > 0) whole.push(")");
  return whole;
}

/**
 * Works out closed tokens with the usual precedence. The value is missing if they make no sense.
 * @param {string[]} tokens
 * @returns {Outcome}
 */
function evaluate(tokens) {
  /** @type {Reason | undefined} */
  let problem;
  let at = 0;
  /** @type {(signs: string[], operand: () => number) => number} */
  const chain = (signs, operand) => {
    let a = operand();
    while (signs.includes(tokens[at])) {
      const [sign, b] = [tokens[at++], operand()];
      const result = { "+": a + b, "−": a - b, "×": a * b }[sign] ?? a / b;
      const fault = (result < 0 && "negative") || (result === 0 && "zero") || (result % 1 > 0 && "fraction");
      if (fault) problem ??= { code: `sum.${fault}`, args: { step: `${a} ${sign} ${b}` } };
      a = result;
    }
    return a;
  };
  /** @type {() => number} */
  const sum = () => chain(["+", "−"], () => chain(["×", "÷"], atom));
  const atom = () => {
    if (tokens[at++] !== "(") return Number(tokens[at - 1]);
    const value = sum();
    return tokens[at++] === ")" ? value : Number.NaN;
  };
  const value = sum();
  if (problem) return { problem };
  return at === tokens.length && Number.isFinite(value) ? { value } : {};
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
 * Returns the line to be judged: without a dangling operator or a step barely begun, which only mean that time ran out.
 * @param {string} text
 * @param {boolean} built whether it was tapped out, in which case its brackets close themselves
 */
export function finished(text, built) {
  const { before, tokens } = split(text);
  const whole = built ? before + joined(closed(tokens)) : text;
  const trimmed = whole.replace(/[-+−–×xX*÷/([=,;\s]+$/, "").trim();
  return trimmed.replace(/(=\s*(\d+))[\s,;]+\2$/, "$1");
}

/**
 * Adds a tile's number or one of + − × ÷ ( ) = to a line. Taps read left to right, so × or ÷ after
 * a sum puts brackets round it. An illegal step leaves the text as it was and says why.
 * @param {string} text
 * @param {string} key
 * @returns {Edit}
 */
export function tap(text, key) {
  const { before, tokens } = split(text);
  const next = extended(tokens, key, before.match(/(\d+)[\s,;]*$/)?.[1]);
  if (!next) return { text };
  const { value, problem } = evaluate(closed(next.slice(groupStart(next))));
  if (problem) return { text, problem };
  if (key !== "=") return { text: before + joined(next) };
  return value === undefined ? { text } : { text: `${before}${joined(next)} = ${value}\n` };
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
