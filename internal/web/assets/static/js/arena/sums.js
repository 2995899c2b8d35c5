/** The tokens of one sum, and their arithmetic. */

/** @import { Reason } from "../page.js" */

/** @typedef {{ value?: number, problem?: Reason }} Outcome */

export const isNumber = (/** @type {string | undefined} */ token) => /^\d/.test(token ?? "");
export const isOperator = (/** @type {string | undefined} */ token) => /^[+−×÷]$/.test(token ?? "");
export const isComplete = (/** @type {string[]} */ tokens) => isNumber(tokens.at(-1)) || tokens.at(-1) === ")";

/** @param {string} line with the signs that a keyboard has */
export function printed(line) {
  return line.replace(/[*xX]/g, "×").replace(/\//g, "÷").replace(/[-–]/g, "−");
}

/** @param {string} text in which a bracket multiplies what stands beside it */
export function tokensOf(text) {
  const plain = printed(text).replaceAll("[", "(").replaceAll("]", ")");
  return [...(plain.replace(/([\d)])(?=\s*\()|\)(?=\s*\d)/g, "$&×").match(/\d+|[+−×÷()]/g) ?? [])];
}

/** @param {string[]} tokens */
export const joined = (tokens) => tokens.join(" ").replaceAll("( ", "(").replaceAll(" )", ")");

/**
 * Returns where the innermost unclosed bracket's contents begin, or 0.
 * @param {string[]} tokens
 */
export function groupStart(tokens) {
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
export function closed(tokens) {
  const whole = tokens.slice(0, tokens.findLastIndex((token) => isComplete([token])) + 1);
  while (groupStart(whole) > 0) whole.push(")");
  return whole;
}

/**
 * Works out closed tokens with the usual precedence. The value is missing if they make no sense.
 * @param {string[]} tokens
 * @returns {Outcome}
 */
export function evaluate(tokens) {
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
