import { h } from "../dom.js";
import { SevenSegment } from "./seven-segment.js";
import { TileRack } from "./tile-rack.js";

/** @import { Round } from "./types.js" */

/**
 * Draws a round's tiles as a record rather than for play, marking letters that came up more than once.
 * @param {Round} round
 */
export function puzzleOf({ rack = "", tiles, target }) {
  const faces = tiles ?? [...rack];
  const row = new TileRack(faces.length);
  row.deal(faces, { still: true });
  [...rack].forEach((letter, index) => {
    const count = rack.split(letter).length - 1;
    if (count > 1) row.tiles[index].dataset.count = String(count);
  });
  if (!tiles) return row;
  const display = new SevenSegment();
  display.value = target;
  return h("div", { class: "puzzle" }, row, display);
}
