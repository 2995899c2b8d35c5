/** The two lines of text on a board: the prompt above the tiles, and the hint beside the entry. */
import { h, write } from "../dom.js";
import { t } from "../page.js";

/** @import { Table, View } from "./types.js" */

/** @param {Table} table */
export function promptLine(table) {
  const text = h("span", { "aria-live": "polite" });
  const element = h("p", { class: "prompt" }, text, table.timer);
  return {
    element,
    /**
     * @param {string} words
     * @param {boolean} [mine] whether it asks this player to act
     */
    say(words, mine = false) {
      write(text, words);
      element.classList.toggle("mine", mine);
    },
  };
}

/**
 * Asks the chooser to pick, by name if two people can see it.
 * @param {Table} table
 * @param {View} view
 * @param {string} invitation what a chooser who is alone at the screen is told
 */
export function pickPrompt({ names }, { shared, round }, invitation) {
  if (shared) return t("match.pair.pick", { name: names[round.chooser] });
  return invitation;
}

export function hintLine() {
  const element = h("p", { class: "hint", "aria-live": "polite" });
  return {
    element,
    /**
     * @param {string} words
     * @param {"good" | "bad" | ""} [tone]
     */
    say(words, tone = "") {
      write(element, words);
      element.className = `hint ${tone}`;
    },
  };
}

/** @param {View} view what to say of an entry that is locked or finished */
export function closedHint({ desks, seat }) {
  return t(desks[seat].done ? "match.hint.waiting" : "match.hint.submitted");
}
