import { fill, h, shake, verbatim, write } from "../dom.js";
import { t } from "../page.js";
import { ClueSteps } from "./clue-steps.js";
import { markedClue } from "./marks.js";
import { ladder, spansOf } from "./play.js";

/** @import { Puzzle } from "./types.js" */

/** A clue that the learner takes apart, by tapping each of its parts in turn. */
export class WorkedExample extends HTMLElement {
  #puzzle;
  #found = 0;
  #clue = h("p", { class: "clue", ...verbatim, tabindex: -1 });
  #prompt = h("p", { class: "prompt", role: "status" });
  #skip = h("button", { class: "link", onclick: () => this.#advance() }, t("cryptic.lesson.show"));

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    super();
    this.#puzzle = puzzle;
    this.className = "panel";
    this.append(h("h2", { class: "cap" }, t("cryptic.lesson.example")), this.#clue, this.#prompt, this.#skip);
    this.#show();
  }

  #show() {
    const roles = ladder(this.#puzzle);
    const wanted = roles[this.#found];
    const tappable = wanted && this.#words.bind(this);
    fill(this.#clue, markedClue(this.#puzzle, roles.slice(0, this.#found), tappable));
    write(this.#prompt, t(wanted ? `cryptic.lesson.find.${wanted}` : "cryptic.lesson.found"));
    if (!wanted) this.#skip.replaceWith(new ClueSteps(this.#puzzle));
  }

  /**
   * @param {string} text a stretch of the clue
   * @param {number} start
   */
  #words(text, start) {
    return [...text.matchAll(/(\p{L}[\p{L}']*)|\P{L}+/gu)].map(({ 0: piece, 1: word, index }) =>
      word ? h("button", { onclick: (event) => this.#tap(event.target, start + index) }, word) : piece,
    );
  }

  /**
   * @param {HTMLElement} word
   * @param {number} at
   */
  #tap(word, at) {
    const wanted = ladder(this.#puzzle)[this.#found];
    if (spansOf(this.#puzzle, wanted).some(({ start, end }) => start <= at && at < end)) return this.#advance();
    shake(word);
    write(this.#prompt, t(`cryptic.lesson.miss.${wanted}`, { word: word.textContent }));
  }

  #advance() {
    this.#found++;
    this.#show();
    this.#clue.focus({ preventScroll: true });
  }
}

customElements.define("worked-example", WorkedExample);
