import { messageOf } from "../api.js";
import { LetterKeyboard } from "../daily/letter-keyboard.js";
import { fill, find, h, icon, write } from "../dom.js";
import { t } from "../page.js";
import { chime } from "../sound.js";
import { Duel, rules } from "./duel.js";
import { GuessBoard } from "./guess-board.js";
import { ATTEMPTS, edit, isClassic, isSolved, LENGTH } from "./marks.js";
import { legend } from "./tiles.js";
import { wayName } from "./ways.js";
import { lastRowText, moveText, ratingText, shiftText, tierName, tooShortText } from "./wording.js";

/** @import { Child } from "../dom.js" */
/** @import { Rating } from "./types.js" */

/** The screen on which the computer guesses the player's word, and explains itself. */
class FivesComputer extends HTMLElement {
  #attempts = Number(this.dataset.attempts);
  #board = new GuessBoard(rules, Math.min(this.#attempts, ATTEMPTS));
  #speech = h("div", { "aria-live": "polite" });
  #keyboard = new LetterKeyboard((key) => this.#type(key));
  #undo = h("button", { class: "button", onclick: () => this.#takeBack() }, icon("undo"), t("fives.computer.undo"));
  #go = h("button", { class: "button primary", onclick: () => this.#proceed() });
  #found = h("button", { class: "button", onclick: () => this.#concede() }, t("fives.computer.got-it"));
  #table = h("div", { class: "duel" });
  #draft = "";
  #duel = Duel.resume();
  #isWaiting = false;

  connectedCallback() {
    const speech = h("div", { class: "speech" }, h("span", { class: "avatar sky" }, icon("computer")), this.#speech);
    fill(
      this.#table,
      this.#board,
      speech,
      h("div", { class: "actions" }, this.#undo, this.#found, this.#go),
      this.#keyboard,
    );
    fill(find(this, "main"), this.#table);
    this.#show();
  }

  /** @param {string} key */
  #type(key) {
    if (key === "Enter" && this.#draft.length < rules.length) return this.#refuse(tooShortText(rules));
    if (key === "Enter") return this.#advance(new Duel(this.#draft));
    this.#draft = edit(this.#draft, key, rules.length);
    this.#board.paint(0, { guess: this.#draft, marks: "" });
  }

  #proceed() {
    if (!this.#duel.rating) return this.#advance(this.#duel.last ? this.#duel : new Duel(""));
    this.#duel = new Duel("");
    this.#show();
  }

  #concede() {
    if (this.#isWaiting) return;
    this.#duel.concede();
    this.#show();
    this.#advance(this.#duel);
  }

  /** @param {Duel} duel */
  async #advance(duel) {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    try {
      await duel.advance();
      this.#duel = duel;
      this.#draft = "";
      this.#show();
      this.#go.focus();
      if (duel.rating) chime(10);
      else if (duel.word) this.#board.reveal(duel.rows.length - 1, duel.last);
      write(find(this, "[role=status]"), duel.word && lastRowText(duel.rows, rules));
    } catch (error) {
      this.#refuse(messageOf(error));
    }
    this.#isWaiting = false;
  }

  #takeBack() {
    if (this.#isWaiting) return;
    this.#duel.undo();
    this.#show();
  }

  /** @param {string} why */
  #refuse(why) {
    fill(this.#speech, h("p", { class: "refusal" }, why));
    this.#board.refuse(Math.max(this.#duel.rows.length - 1, 0));
  }

  /** @param {number} tile */
  #recolour(tile) {
    if (this.#isWaiting) return;
    this.#duel.recolour(tile);
    this.#duel.keep();
    this.#board.paint(this.#duel.rows.length - 1, this.#duel.last);
    write(this.#go, t(`fives.computer.${nextStep(this.#duel)}`));
  }

  #show() {
    const duel = this.#duel;
    duel.keep();
    const isChoosing = !duel.last;
    const isColouring = !duel.word && !duel.rating;
    this.#table.classList.toggle("choosing", isChoosing);
    this.#keyboard.hidden = !isChoosing;
    this.#undo.hidden = isChoosing;
    this.#found.hidden = isChoosing || !isColouring || rules.mode === "plain";
    this.#go.classList.toggle("primary", !isChoosing);
    this.#board.show(duel.rows, isColouring ? (tile) => this.#recolour(tile) : undefined);
    write(this.#go, t(`fives.computer.${nextStep(duel)}`));
    const caption = t(`fives.computer.caption.${duel.word ? "typed" : "mind"}`, { word: duel.word });
    write(find(this, ".bar .cap"), isChoosing ? (isClassic(rules) ? "" : wayName(rules)) : caption);
    fill(this.#speech, speech(duel, this.#attempts));
  }
}

/**
 * Names what the large button does.
 * @param {Duel} duel
 */
function nextStep({ word, last, rating }) {
  if (!last) return "in-mind";
  if (rating) return "again";
  if (isSolved(last.marks)) return word ? "finish" : "got-it";
  return word ? "next" : "confirm";
}

/**
 * @param {Duel} duel
 * @param {number} attempts those that a game allows
 * @returns {Child[]}
 */
function speech({ word, rows, last, rating }, attempts) {
  const ask = rules.length === LENGTH ? "ask" : "ask.other";
  if (!last) return [h("p", {}, t(`fives.computer.${ask}`, { count: rules.length }))];
  if (rating) {
    const ending = rows.length > attempts ? "beaten" : "found";
    const text = t(`fives.computer.${ending}`, { word: last.guess.toUpperCase(), count: rows.length });
    return [h("strong", {}, text), h("p", {}, ratingText(rating)), tierScale(rating)];
  }
  const reasons = h("p", {}, moveText(last.move, rows.length === 1));
  if (word) return [reasons];
  const shift = rules.mode === "rotating" && rows.length > 1 && ` ${shiftText(rows.length - 1, rules)}`;
  return [reasons, h("strong", {}, t("fives.computer.colour"), shift), legend(rules)];
}

/** @param {Rating} rating */
function tierScale({ tier }) {
  const steps = [1, 2, 3, 4, 5].map((step) => h("span", { class: step === tier && "lit" }, tierName(step)));
  return h("p", { class: "scale", "aria-hidden": "true" }, steps);
}

customElements.define("fives-computer", FivesComputer);
