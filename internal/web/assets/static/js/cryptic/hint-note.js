import { fill, h } from "../dom.js";
import { t } from "../page.js";
import { lessonLink, mark, markedList, sentence } from "./marks.js";
import { ladder } from "./play.js";

/** @import { Puzzle, Role, Span } from "./types.js" */

const texts = (/** @type {Span[]} */ spans) => spans.map(({ text }) => text);

/** @type {(puzzle: Puzzle, role: Role) => HTMLElement[]} */
function hintLines({ definitions, indicators, fodder, devices }, role) {
  if (role === "indicator") {
    return indicators.map(({ spans, sense, device }) => {
      const text = mark(role, texts(spans).join(" … "));
      return h("p", {}, sentence(`cryptic.hint.${sense}`, { text }), " ", lessonLink(device));
    });
  }
  const text = markedList(role, texts(role === "fodder" ? fodder : definitions));
  const kind = role === "definition" && definitions.length > 1 ? "definitions" : role;
  // A lone definition must not give the device away, so it leads to the lesson on clues in general.
  const link =
    kind !== "definition" && devices[0] ? lessonLink(devices[0]) : h("a", { href: "#learn" }, t("cryptic.hint.lesson"));
  return [h("p", {}, sentence(`cryptic.hint.${kind}`, { text }), " ", link)];
}

/** Says in words what the latest hint marks, with a key that turns back to the earlier ones. */
export class HintNote extends HTMLElement {
  #puzzle;
  #taken = -1;
  #key = h("div", { class: "key" });
  #words = h("div", { class: "words", "aria-live": "polite" });

  /**
   * @param {Puzzle} puzzle
   * @param {string} [coaching] what to say before the first hint, in place of the usual words
   */
  constructor(puzzle, coaching) {
    super();
    this.#puzzle = puzzle;
    const usual = ladder(puzzle).length > 0 ? t("cryptic.opening") : t("cryptic.opening.plain");
    const link = !coaching && h("a", { href: "#learn" }, t("cryptic.opening.link"));
    fill(this.#words, h("p", { class: "opening" }, coaching ?? usual, " ", link));
    this.append(this.#key, this.#words);
  }

  /** @param {number} taken how many hints the player has had */
  show(taken) {
    const roles = ladder(this.#puzzle).slice(0, taken);
    if (taken === this.#taken || roles.length === 0) return;
    this.#taken = taken;
    const tab = (/** @type {Role} */ role) =>
      h(
        "button",
        { value: role, onclick: () => this.#turnTo(role) },
        h("mark", { class: role }, t(`cryptic.role.${role}`)),
      );
    fill(this.#key, roles.map(tab));
    this.#turnTo(roles[roles.length - 1]);
  }

  /** @param {Role} role */
  #turnTo(role) {
    for (const tab of this.#key.querySelectorAll("button")) tab.ariaPressed = String(tab.value === role);
    fill(this.#words, hintLines(this.#puzzle, role));
  }
}

customElements.define("hint-note", HintNote);
