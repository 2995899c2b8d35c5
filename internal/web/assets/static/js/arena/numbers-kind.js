import { h } from "../dom.js";
import { t } from "../page.js";
import { coached, panel } from "./corner.js";
import { LineBuilder } from "./line-builder.js";
import { distance } from "./line-values.js";
import { NumbersBoard } from "./numbers-board.js";
import { SevenSegment } from "./seven-segment.js";
import { printed } from "./sums.js";
import { TileRack } from "./tile-rack.js";

/** @import { Entry, Kind } from "./kinds.js" */
/** @import { Best, Round, Table, View } from "./types.js" */

/** @type {Kind} */
export const numbers = {
  Board: NumbersBoard,
  turn: lineEntry,
  record: (round) => puzzle(new TileRack(6), round),
  corner: method,
  written: (tag, text) => h(tag, {}, printed(text).replace(/\s*\n\s*/g, ", ")),
  result: ({ value = 0 }) => h("p", {}, value),
  measure: ({ value = 0 }, { target = 0 }) => distance(value, target),
  sayPuzzle: ({ tiles = [], target }) => (target ? t("match.say.numbers", { numbers: tiles.join(", "), target }) : ""),
  sayEntry: ({ value = 0 }) => value,
  sayBest: ({ value }) => (value ? t("match.say.best", { best: value }) : ""),
};

/** @type {(rack: TileRack, round: Round) => HTMLElement} */
function puzzle(rack, { tiles = [], target }) {
  const display = new SevenSegment();
  display.value = target;
  rack.deal(tiles, { still: true });
  return h("div", { class: "puzzle" }, rack, display);
}

/**
 * The shortest line, until the coach brings the one that a person would find.
 * @param {View} view
 * @param {Best} best
 */
function method(view, { value, method = "" }) {
  const title = t(value === view.round.target ? "match.method.shortest" : "match.method.nearest");
  const corner = panel("target", title, h("p", { class: "method" }, `${printed(method)} = ${value}`));
  return coached(view, corner, (notes) => {
    corner.replaceChildren(...panel("target", notes[0].title, ...notes.flatMap((note) => note.brief())).children);
  });
}

/** @type {(table: Table, view: View) => Entry} */
function lineEntry(table, view) {
  const rack = new TileRack(6, (index) => builder.tapTile(index));
  const builder = new LineBuilder(table, view, rack);
  return {
    rack,
    parts: [puzzle(rack, view.round), builder],
    show: (latest) => builder.show(latest),
    focus: () => builder.focus(),
    press: (event) => builder.press(event),
  };
}
