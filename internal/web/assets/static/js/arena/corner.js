/** The panel beneath a reveal that shows what could have been done. */
import { call } from "../api.js";
import { closer, openDialog } from "../dialog.js";
import { find, h, icon } from "../dom.js";
import { t } from "../page.js";
import { defineTapped, tappable } from "../word-taps.js";

/** @import { Child } from "../dom.js" */
/** @import { Note } from "./coach.js" */
/** @import { Best, View } from "./types.js" */

/**
 * @param {string} symbol
 * @param {string} title
 * @param {...Child} content
 */
export function panel(symbol, title, ...content) {
  return h("section", { class: "corner" }, h("h3", { class: "cap" }, icon(symbol), title), content);
}

/**
 * Adds the coach's notes to a panel when they come, with a button for all of them in full. They are an extra, so a
 * failure leaves the panel as it was.
 * @param {View} view
 * @param {HTMLElement} corner
 * @param {(notes: Note[]) => void} place puts in the panel as much as it has room for
 */
export function coached(view, corner, place) {
  const { rack, tiles, target } = view.round;
  const { pack, spelling } = view.options;
  const ask = async () => {
    const { inFull, notesOn } = await import("./coach.js");
    const notes = await notesOn({ rack, tiles, target, entry: entryToCoach(view), pack, spelling });
    if (notes.length === 0) return;
    const open = () => {
      const all = inFull(notes);
      // The focus starts at the top, so that a long lesson does not open at its end.
      Object.assign(all, { tabIndex: -1, autofocus: true });
      defineTapped(all, pack);
      openDialog(t("coach.title"), all, h("div", { class: "actions" }, closer(t("common.close"), { primary: true })));
    };
    place(notes);
    find(corner, "h3").append(h("button", { class: "link", onclick: open }, t("coach.more")));
  };
  // Watchers have no seat, and a thousand of them must not set the solvers to work at once.
  if (view.seat >= 0) ask().catch(() => {});
  return corner;
}

/**
 * The player's own entry or, at a shared screen, the one that scored less.
 * @param {View} view
 */
function entryToCoach({ shared, seat, round: { verdicts, points } }) {
  const verdict = verdicts[shared ? points.indexOf(Math.min(...points)) : seat];
  return verdict?.valid ? verdict.text : undefined;
}

/**
 * Fills in the first definition that the server has for the best words. It is an extra, so a failure leaves it blank.
 * @param {View} view
 * @param {Best} best
 */
export function meaningOf({ options: { pack = "" } }, best) {
  const words = [...new Set([best.words?.[0], best.everyday])];
  const line = h("p", { class: "meaning", lang: "en" });
  const lookUp = async () => {
    for (const word of words.filter((each) => each !== undefined)) {
      const { definition } = await call("GET", `/api/v1/words/${word}?${new URLSearchParams({ pack })}`);
      if (definition) return line.append(tappable(word), ": ", definition);
    }
  };
  lookUp().catch(() => {});
  return line;
}
