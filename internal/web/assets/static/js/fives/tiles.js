import { h, verbatim, write } from "../dom.js";
import { t } from "../page.js";
import { COLOURS } from "./marks.js";
import { tileText } from "./wording.js";

/** @import { Row, Rules } from "./types.js" */

/**
 * Makes a row of tiles.
 * @param {Row} row
 * @param {number} index
 * @param {Rules} rules
 * @param {(tile: number) => void} [onTap] makes the tiles buttons
 */
export function tileRow(row, index, rules, onTap) {
  const tiles = Array.from({ length: rules.length }, (_, i) =>
    onTap ? h("button", { "data-repeats": true, onclick: () => onTap(i) }) : h("span", { role: "img" }),
  );
  // Only the letter is English. The tile's spoken name is in the page's language.
  for (const tile of tiles) tile.append(h("span", verbatim));
  const element = h("div", { class: "guess", role: "group", "aria-label": t("fives.row", { row: index + 1 }) }, tiles);
  element.style.setProperty("--row", String(index));
  paintRow(element, row, rules);
  return element;
}

/**
 * Changes what a row of tiles shows.
 * @param {Element} element
 * @param {Row} row
 * @param {Rules} rules
 */
export function paintRow(element, row, rules) {
  [...element.children].forEach((tile, i) => {
    const letter = row.guess[i] ?? "";
    write(tile.children[0], letter);
    tile.setAttribute("data-letter", letter);
    tile.setAttribute("data-mark", COLOURS[row.marks[i]] ?? "");
    tile.ariaLabel = tileText(row, i, rules);
  });
}

/**
 * @param {Row[]} rows of a finished game
 * @param {Rules} rules
 */
export const tileRows = (rows, rules) =>
  h("div", { class: "guesses" }, ...rows.map((row, i) => tileRow(row, i, rules)));

/**
 * Makes a key to the colours and their shapes.
 * @param {Rules} rules
 */
export function legend({ mode }) {
  const entry = (/** @type {string} */ colour, name = colour) =>
    h("span", {}, h("i", { "data-mark": colour }), t(`fives.key.${name}`));
  const found = mode === "blind" ? [entry("yellow", "present")] : [entry("green"), entry("yellow")];
  return h("p", { class: "legend" }, found, entry("grey"));
}
