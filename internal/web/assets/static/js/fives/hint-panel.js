import { spellDay } from "../daily/day.js";
import { fill, h, icon } from "../dom.js";
import { t } from "../page.js";
import { recall, remember } from "../tab-storage.js";
import { lesson } from "./lesson.js";
import { isClassic } from "./marks.js";
import { options } from "./options.js";
import { legend } from "./tiles.js";
import { shiftText } from "./wording.js";

/** @import { Game } from "./types.js" */

/** The fixed space under the board. It holds the hints, and until they come a word on how to play. */
export class HintPanel extends HTMLElement {
  /** The game on show, and how many of its hints the player has asked to see. */
  #id = "";
  #uncovered = 0;
  /** @type {string[]} */
  #earned = [];

  connectedCallback() {
    this.ariaLive = "polite";
  }

  /** @param {Game} game */
  show(game) {
    const { pos, theme, definition } = game.hints;
    if (game.first) return this.#draw(lesson(game.rules));
    if (!pos) return this.#draw(guidance(game));
    this.#id = game.id;
    this.#uncovered = Math.max(this.#uncovered, recall(`fives-hints/${game.id}`) ?? 0);
    this.#earned = [t("fives.hint.weak", { pos: t(`card.pos.${pos}`), theme: t(`fives.theme.${theme}`) })];
    if (definition) this.#earned.push(definition);
    this.#drawHints();
  }

  #drawHints() {
    const shown = options.cover_hints ? this.#earned.slice(0, this.#uncovered) : this.#earned;
    const uncover = () => {
      remember(`fives-hints/${this.#id}`, ++this.#uncovered);
      this.#drawHints();
    };
    const lines = shown.map((text) => h("p", {}, text));
    const cover = shown.length < this.#earned.length && t(`fives.hint.show.${shown.length + 1}`);
    const button = cover && h("button", { class: "link", onclick: uncover }, cover);
    this.#draw(h("div", { class: "hint" }, icon("bulb"), h("div", {}, lines, button)));
  }

  /** @param {HTMLElement} content is dropped if it says the same, which would only be read out again */
  #draw(content) {
    if (content.textContent !== this.textContent) fill(this, content);
  }
}

/** @param {Game} game */
function guidance({ kind, day = 0, rows, hard, rules, attempts }) {
  const isHard = options.hard && kind !== "race" && (hard || rows.length === 0);
  const note = t(isHard ? "fives.prompt.hard" : "fives.prompt.hints", { first: attempts - 1, second: attempts });
  const lead = isClassic(rules)
    ? t(`fives.prompt.${kind}`, { date: spellDay(day, { day: "numeric", month: "long" }) })
    : t("fives.prompt.other", { count: rules.length, attempts });
  const second = rules.mode === "rotating" && rows.length > 0 ? shiftText(rows.length, rules) : note;
  return h("div", { class: "guidance" }, rows.length > 0 ? legend(rules) : h("p", {}, lead), h("p", {}, second));
}

customElements.define("hint-panel", HintPanel);
