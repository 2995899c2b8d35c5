/** What the board can show. Package cluefile has the same limits and refusals. */

export const MAX_MIB = 4;
const MAX_SIDE = 30;

/** Why a file cannot be played. Its message is a code that the catalogue words. */
export class Refusal extends Error {
  /**
   * @param {string} code
   * @param {Record<string, string | number>} [args]
   */
  constructor(code, args = {}) {
    super(code);
    this.args = args;
  }
}

/** @type {(width: number, height: number) => void} */
export function checkSize(width, height) {
  if (Math.max(width, height) > MAX_SIDE) throw new Refusal("large", { max: MAX_SIDE });
}

/** @param {string} value what a square's solution is written as */
export function letterIn(value) {
  if (value === "") throw new Refusal("no-solution");
  if ([...value].length > 1) throw new Refusal("rebus");
  if (!/^[A-Za-z]$/.test(value)) throw new Refusal("character", { character: value });
  return value.toUpperCase();
}
