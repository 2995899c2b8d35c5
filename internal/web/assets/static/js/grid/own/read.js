import { readIpuz } from "./ipuz.js";
import { MAX_MIB, Refusal } from "./limits.js";
import { puzMarkIn, readPuz } from "./puz.js";

/** @import { Crossword } from "../types.js" */

/** @param {Uint8Array} bytes */
function parse(bytes) {
  if (puzMarkIn(bytes) >= 0) return readPuz(bytes);
  const text = new TextDecoder().decode(bytes).trim();
  if (!/^(ipuz\(|\{)/.test(text)) throw new Refusal("format");
  if (text.includes("\ufffd")) throw new Refusal("encoding");
  try {
    return readIpuz(text);
  } catch (error) {
    // JSON that is cut short or of the wrong shape fails wherever it is first used.
    throw error instanceof Refusal ? error : new Refusal("damaged");
  }
}

/**
 * Reads an .ipuz or .puz file, telling which from its content, or throws a Refusal.
 * @param {Blob} file
 * @returns {Promise<Crossword>}
 */
export async function readCrossword(file) {
  if (file.size > MAX_MIB << 20) throw new Refusal("size", { mib: MAX_MIB });
  const grid = parse(new Uint8Array(await file.arrayBuffer()));
  const clued = new Set(grid.entries.flatMap(({ squares }) => squares));
  if (clued.size === 0 || clued.size < grid.solution.filter(Boolean).length) throw new Refusal("unclued");
  return { ...grid, entries: grid.entries.toSorted((a, b) => a.direction.localeCompare(b.direction)) };
}
