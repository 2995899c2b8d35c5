/** Reads an Across Lite file: a header, the solution, the player's grid, texts that end in NUL, and extras. */
import { entryOf, runsOf } from "./entries.js";
import { checkSize, letterIn, Refusal } from "./limits.js";

/** @import { Crossword } from "../types.js" */

const MARK = "ACROSS&DOWN\0";
/** Where things are in the header, and its length. */
const AT = { version: 0x18, width: 0x2c, height: 0x2d, count: 0x2e, state: 0x32, end: 0x34 };
/** The state of a file that has no solution. Any other but 0 is locked. */
const UNSOLVED = 2;
const CIRCLED = 0x80;

const western = (/** @type {Uint8Array} */ bytes) => new TextDecoder("windows-1252").decode(bytes);

/** @type {(bytes: Uint8Array, at: number) => number} */
const short = (bytes, at) => bytes[at] | (bytes[at + 1] << 8);

/** @type {(sum: number, bytes: Uint8Array) => number} */
const checksum = (sum, bytes) => bytes.reduce((s, byte) => (((s >> 1) | ((s & 1) << 15)) + byte) & 0xffff, sum);

/** @param {Uint8Array} bytes gives the place of the format's mark, or -1 */
export const puzMarkIn = (bytes) => western(bytes.subarray(0, 65_536)).indexOf(MARK);

/** @param {Uint8Array} bytes sections that each have a name, a length, a checksum, their data and a NUL */
function extrasIn(bytes) {
  /** @type {Map<string, Uint8Array>} */
  const extras = new Map();
  for (let rest = bytes; rest.some((byte) => byte > 0x20); ) {
    const end = 8 + short(rest, 4);
    if (rest.length <= end || checksum(0, rest.subarray(8, end)) !== short(rest, 6)) throw new Refusal("damaged");
    extras.set(western(rest.subarray(0, 4)), rest.subarray(8, end));
    rest = rest.subarray(end + 1);
  }
  return extras;
}

/** @type {(bytes: Uint8Array) => Crossword} */
export function readPuz(bytes) {
  const file = bytes.subarray(puzMarkIn(bytes) - 2);
  const [width, height, count] = [file[AT.width], file[AT.height], short(file, AT.count)];
  const version = western(file.subarray(AT.version, AT.version + 3));
  if (!(width * height > 0)) throw new Refusal("damaged");
  let at = AT.end + 2 * width * height;
  let sum = checksum(0, file.subarray(AT.width, at));
  // The title, the author, the copyright, the clues and the notes. The checksum takes in the NUL after all but a clue.
  const [title, author, copyright, ...clues] = Array.from({ length: count + 4 }, (_, i) => {
    const end = file.indexOf(0, at);
    if (end < 0) throw new Refusal("damaged");
    const [text, isNotes] = [file.subarray(at, end), i === count + 3];
    if (end > at && !(isNotes && version < "1.3"))
      sum = checksum(sum, i < 3 || isNotes ? file.subarray(at, end + 1) : text);
    at = end + 1;
    return version < "2" ? western(text) : new TextDecoder().decode(text);
  });
  const notes = [clues.pop() ?? "", author, copyright].filter(Boolean);
  if (sum !== short(file, 0)) throw new Refusal("damaged");

  const written = western(file.subarray(AT.end, AT.end + width * height));
  if (short(file, AT.state) === UNSOLVED || /^[.:X? -]*$/.test(written)) throw new Refusal("no-solution");
  if (short(file, AT.state) !== 0) throw new Refusal("locked");
  const extras = extrasIn(file.subarray(at));
  if (extras.get("GRBS")?.some(Boolean)) throw new Refusal("rebus");
  checkSize(width, height);

  const solution = [...written].map((sign) => (/[.:]/.test(sign) ? "" : letterIn(sign.replace("-", ""))));
  const looks = solution.map((_, square) => ((extras.get("GEXT")?.[square] ?? 0) & CIRCLED ? "circled" : ""));
  const runs = runsOf({ width, solution });
  if (runs.length > count) throw new Refusal("damaged");
  if (runs.length < count) throw new Refusal("stray", { clue: clues[runs.length] });
  return {
    title: title.trim(),
    notes,
    width,
    height,
    solution,
    looks,
    entries: runs.map((run, i) => entryOf(run, solution, clues[i])),
  };
}
