/** Words that can be tapped for their meaning. The dialog and the meaning are fetched only then. */
import { h, verbatim } from "./dom.js";

/** @param {string} word */
export const tappable = (word) => h("button", { class: "word", "data-word": word, ...verbatim }, word);

/** @param {string[]} words */
export const tappableList = (words) => words.flatMap((word, i) => [i > 0 && ", ", tappable(word)]);

/**
 * Answers a tap on any element inside that has data-word, now or later.
 * @param {HTMLElement} area
 * @param {string} [pack] whose own definitions come first
 */
export function defineTapped(area, pack = "") {
  area.addEventListener("click", async ({ target }) => {
    const word = /** @type {Element} */ (target).closest("[data-word]")?.getAttribute("data-word");
    if (word) (await import("./meaning.js")).showMeaning(word, pack);
  });
}
