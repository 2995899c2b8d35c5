import { numbers } from "../arena/numbers-kind.js";
import { h } from "../dom.js";
import { t } from "../page.js";

/** @import { Entry } from "../arena/kinds.js" */
/** @import { Table, View } from "../arena/types.js" */
/** @import { Desk, Question, Scene } from "./types.js" */

/**
 * Sets a sum on the Arena's own builder, which is shown a match for one whose clock never stops.
 * @param {Question} question
 * @param {Desk} desk
 * @returns {Scene}
 */
export function sumQuestion({ tiles = [], target }, desk) {
  const standing = { phase: "play", seat: 0, desks: [{}], entry: {}, round: { tiles, target } };
  const view = /** @type {View} */ (standing);
  /** @type {Table} */
  const table = {
    send: ({ text = "" }) => desk.answer(text).then(() => undefined),
    draft: desk.draft,
    drafted: desk.drafted,
    names: [],
    timer: h("span"),
    doneLabel: t("training.play.show"),
  };
  const entry = /** @type {Entry} */ (numbers.turn?.(table, view));
  entry.show(view);
  return {
    element: h("div", {}, entry.parts),
    spoken: numbers.sayPuzzle(view.round),
    enter: entry.focus,
    press: entry.press,
  };
}
