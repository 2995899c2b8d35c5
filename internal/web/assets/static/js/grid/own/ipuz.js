/** Reads an ipuz crossword. */
import { entryOf, runsOf } from "./entries.js";
import { checkSize, letterIn, Refusal } from "./limits.js";

/**
 * @import { Crossword, Entry } from "../types.js"
 * @import { Run } from "./entries.js"
 */

/** @type {Record<string, string>} */
const ENTITIES = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  ndash: "–",
  mdash: "—",
  hellip: "…",
  lsquo: "‘",
  rsquo: "’",
  ldquo: "“",
  rdquo: "”",
};

/** @type {(whole: string, name: string) => string} */
function entity(whole, name) {
  if (name[0] !== "#") return Object.hasOwn(ENTITIES, name) ? ENTITIES[name] : whole;
  const code = Number(`0${name.slice(1)}`);
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : whole;
}

/** @param {unknown} html loses the format's own tags for emphasis. Whatever else it holds stays, as text. */
const plain = (html) =>
  String(html ?? "")
    .replace(/<\/?(?:br|p|div) ?\/?>/gi, " ")
    .replace(/<\/?(?:b|i|s|u|em|strong|big|small|sup|sub|span)>/gi, "")
    .replace(/&(#?\w+);/g, entity)
    .trim();

/** @type {(cell: any, field: string) => string} a square is written as one value, or as an object that holds it */
const textOf = (cell, field) => String((typeof cell === "object" ? cell?.[field] : cell) ?? "");

/** @param {any} style */
function looksOf({ barred = "", shapebg, highlight, color, imagebg }) {
  if (imagebg) throw new Refusal("picture");
  const bars = [..."TRBL"].filter((side) => barred.includes(side)).map((side) => `bar-${side}`);
  return [...bars, shapebg && "circled", (highlight || color) && "shaded"].filter(Boolean).join(" ");
}

/** @param {any} file */
function squaresOf({ puzzle, solution: answers, block = "#", empty = 0, styles }) {
  const rows = [...(puzzle ?? []), ...(answers ?? [])];
  const height = Math.max(puzzle?.length ?? 0, answers?.length ?? 0);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  checkSize(width, height);
  if (!answers) throw new Refusal("no-solution");
  const squares = Array.from({ length: width * height }, (_, i) => {
    const [cell, answer] = [puzzle, answers].map((grid) => grid?.[Math.floor(i / width)]?.[i % width]);
    const [label, value] = [textOf(cell, "cell"), textOf(answer, "value")];
    const isOpen = label !== String(block) && value !== String(block) && label + value !== "";
    return {
      label: label === String(empty) ? "" : label,
      letter: isOpen ? letterIn(value === String(empty) ? "" : value) : "",
      look: looksOf((typeof cell?.style === "string" ? styles?.[cell.style] : cell?.style) ?? {}),
      isPrinted: isOpen && Boolean(cell?.value),
    };
  });
  return {
    width,
    height,
    labels: squares.map(({ label }) => label),
    solution: squares.map(({ letter }) => letter),
    looks: squares.map(({ look }) => look),
    printed: [...squares.keys()].filter((square) => squares[square].isPrinted),
  };
}

/** @param {string} heading such as "Across" or "Down:Verticales" */
const directionOf = (heading) => heading.split(":")[0].trim().toLowerCase();

/** @type {(cells: number[][], number: string, labels: string[], width: number) => number[]} some programs count from 0 and some from 1 */
function listed(cells, number, labels, width) {
  const base = cells.flat().includes(0) || (number && labels[cells[0][1] * width + cells[0][0]] === number) ? 0 : 1;
  return cells.map(([x, y]) => (y - base) * width + x - base);
}

/** @type {(clue: any, numbers: string[], direction: string, runs: Run[]) => number[]} a part that is not in the grid gives -1 */
function linked(clue, numbers, direction, runs) {
  /** @type {(number: unknown, way?: string) => Run | undefined} */
  const find = (number, way) =>
    runs.find((run) => run.number === String(number) && run.direction === (way ?? run.direction));
  const parts = numbers.map((number, i) => find(number, direction) ?? (i > 0 ? find(number) : undefined));
  for (const next of (numbers.length === 1 && clue.continued) || [])
    parts.push(find(next.number, directionOf(next.direction)));
  return parts.flatMap((part) => part?.squares ?? -1);
}

/** @type {(text: string) => Crossword} */
export function readIpuz(text) {
  const file = JSON.parse(text.replace(/^ipuz\((.*)\);?$/s, "$1"));
  const kind = String(file.kind ?? "crossword");
  if (!file.clues || !kind.includes("crossword")) throw new Refusal("format");
  const { labels, ...grid } = squaresOf(file);
  let runs = runsOf(grid);
  // A diagramless puzzle hides its blocks, so its own labels need not be those of the clues.
  if (file.puzzle && !kind.includes("diagramless")) {
    runs = runs.map((run) => ({ ...run, number: labels[run.squares[0]] })).filter(({ number }) => number);
  }
  /** @type {Entry[]} */
  const entries = Object.entries(file.clues).flatMap(([heading, clues]) =>
    clues.map((/** @type {any} */ written, /** @type {number} */ i) => {
      const direction = directionOf(heading);
      if (direction !== "across" && direction !== "down") throw new Refusal("direction", { name: heading });
      let clue = typeof written === "object" ? written : { clue: written };
      if (Array.isArray(written)) clue = { number: written[0], clue: written[1] };
      const label = clue.numbers ?? clue.number ?? runs.filter((run) => run.direction === direction)[i]?.number ?? "";
      const numbers = String(label).split(/[/,& ]+/);
      const squares = clue.cells?.length
        ? listed(clue.cells, numbers[0], labels, grid.width)
        : linked(clue, numbers, direction, runs);
      if (!squares.every((square) => grid.solution[square])) throw new Refusal("stray", { clue: plain(clue.clue) });
      return entryOf(
        { number: numbers[0], direction, squares: [...new Set(squares)] },
        grid.solution,
        plain(clue.clue),
        plain(clue.enumeration),
      );
    }),
  );
  const notes = [file.intro, file.notes, file.author, file.copyright].map(plain).filter(Boolean);
  return { ...grid, title: plain(file.title), notes, entries };
}
