import { LetterKeyboard } from "../daily/letter-keyboard.js";
import { closer, openDialog } from "../dialog.js";
import { fill, h, icon, shake, verbatim, write } from "../dom.js";
import { takeKeys } from "../keys.js";
import { t } from "../page.js";
import { chime, flip } from "../sound.js";
import { toast } from "../toast.js";
import { AnswerSquares } from "./answer-squares.js";
import { ClueSteps } from "./clue-steps.js";
import { HintNote } from "./hint-note.js";
import { lessonLink, markedClue } from "./marks.js";
import * as rules from "./play.js";
import { playAt } from "./record.js";
import { clock, counts, isTimed } from "./score.js";
import { openPad } from "./shuffle-pad.js";
import { save } from "./storage.js";

/** @import { Play, Puzzle } from "./types.js" */

/**
 * @typedef {object} Sitting a clue to play, and what surrounds it
 * @property {Puzzle} puzzle
 * @property {string} entry where its play is stored
 * @property {boolean} onDay
 * @property {() => boolean} [isOverdue] whether it is now too late for the clue to count in a streak
 * @property {string} caption
 * @property {string} [coaching]
 * @property {(play: Play) => HTMLElement[]} onward the ways on from a finished clue
 * @property {(play: Play) => void} [onFinish] called only for the move that ends the play
 */

/** The playing screen. The stored play is the only state, so two tabs on one clue play the same game. */
export class ClueBoard extends HTMLElement {
  #sitting;
  #leaving = new AbortController();
  /** How many hints the clue shows, or Infinity once it is explained. */
  #marked = -1;
  #tally = h("span");
  #clock = h("span", { class: "clock", role: "timer" });
  #clue = h("p", { class: "clue", ...verbatim });
  #spoken = h("p", { class: "unseen", role: "status" });
  #toast = h("p", { class: "toast", role: "status" });
  #keyboard = new LetterKeyboard((key) => this.#press(key));
  #hint = tool("bulb", "hint", () => this.#move(rules.takeHint));
  #squares;
  #note;
  #desk;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    super();
    const { puzzle, caption, coaching } = sitting;
    this.#sitting = sitting;
    this.#squares = new AnswerSquares(puzzle, (square) => this.#move((play) => rules.select(play, square)));
    this.#note = new HintNote(puzzle, coaching);
    const tools = [
      this.#hint,
      tool("letter", "letter", () => this.#takeLetter()),
      tool("shuffle", "shuffle", () => this.#shuffle()),
      tool("undo", "clear", () => this.#move((play) => rules.overwrite(play, []))),
      tool("flag", "give-up", () => this.#giveUp()),
    ];
    const toolbar = h("div", { class: "toolbar" }, this.#toast, tools);
    this.#desk = h("div", { class: "desk" }, this.#note, toolbar, this.#keyboard);
    this.#clue.style.setProperty("--length", String(puzzle.clue.length));
    const heading = h("p", { class: "cap" }, h("span", {}, caption), this.#tally);
    this.append(
      h("div", { class: "panel card" }, heading, this.#clue, this.#clock),
      this.#squares,
      this.#desk,
      this.#spoken,
    );
    this.#squares.toggleAttribute("data-game-keys");
    takeKeys(this, (event) => this.#steer(event));
  }

  connectedCallback() {
    const { signal } = this.#leaving;
    const ticking = setInterval(() => this.#tick(), 1000);
    signal.addEventListener("abort", () => clearInterval(ticking));
    addEventListener("storage", () => this.show(), { signal });
    this.show();
  }

  disconnectedCallback() {
    this.#leaving.abort();
  }

  get #play() {
    const { entry, puzzle, onDay } = this.#sitting;
    const play = playAt(entry);
    if (play && (play.state !== "playing" || play.typed.length === puzzle.letters.length)) return play;
    const begun = rules.begin(puzzle, onDay);
    save(entry, begun);
    return begun;
  }

  /** Draws the play as it is stored. */
  show() {
    const play = this.#play;
    const { puzzle } = this.#sitting;
    const ladder = rules.ladder(puzzle);
    this.#squares.show(play);
    write(this.#tally, t("cryptic.tally", counts(play)));
    write(this.#clock, isTimed() ? clock(play.seconds) : "");
    this.#keyboard.classList.toggle("full", rules.isFull(play));
    this.#hint.disabled = play.hints >= ladder.length;
    const marked = play.state === "playing" ? play.hints : Infinity;
    if (marked === this.#marked) return;
    this.#marked = marked;
    fill(this.#clue, markedClue(puzzle, ladder.slice(0, marked)));
    if (play.state === "playing") this.#note.show(play.hints);
    else this.#explain(play);
  }

  /** @param {Play} play */
  #explain(play) {
    const { puzzle, onward } = this.#sitting;
    const lessons = h("p", { class: "lessons" }, puzzle.devices.map(lessonLink));
    const steps = [h("h2", { class: "cap" }, t("cryptic.steps")), new ClueSteps(puzzle), lessons];
    write(this.#toast, "");
    fill(
      this.#desk,
      h("section", { tabindex: 0, "aria-label": t("cryptic.steps") }, steps),
      h("div", { class: "actions" }, this.#toast, onward(play)),
    );
  }

  /** @param {(play: Play, puzzle: Puzzle) => Play} change */
  #move(change) {
    const { entry, puzzle, isOverdue, onFinish } = this.#sitting;
    const before = this.#play;
    const onDay = before.onDay && !isOverdue?.();
    const after = before.state === "playing" ? { ...change(before, puzzle), onDay, moved: Date.now() } : before;
    save(entry, after);
    this.show();
    if (after.hints > before.hints || after.given.length > before.given.length) flip();
    if (after.state !== before.state) {
      chime(after.state === "solved" ? 10 : 0);
      write(this.#spoken, t("cryptic.say.answer", { answer: puzzle.answer }));
      if (document.activeElement === document.body) this.#desk.querySelector("section")?.focus(); // its button has gone
      onFinish?.(after);
    }
    return after;
  }

  /** The time is always kept, so that turning the timer on late cannot flatter it. */
  #tick() {
    const play = this.#play;
    if (document.hidden || play.state !== "playing") return;
    save(this.#sitting.entry, { ...play, seconds: play.seconds + 1 });
    this.show();
  }

  /** @param {string} key */
  #press(key) {
    if (key === "Enter") this.#submit();
    else this.#move(key === "Backspace" ? rules.erase : (play) => rules.type(play, key));
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way) this.#move((play) => rules.step(play, way));
    return Boolean(way);
  }

  #submit() {
    const play = this.#move(rules.submit);
    if (play.state !== "playing") return;
    shake(this.#squares);
    toast(t(rules.isFull(play) ? "cryptic.wrong" : "cryptic.short"));
  }

  #takeLetter() {
    const square = this.#play.cursor;
    const play = this.#move(rules.takeLetter);
    const given = { number: square + 1, letter: play.typed[square] };
    if (play.state === "playing") write(this.#spoken, t("cryptic.square.given", given));
  }

  async #shuffle() {
    const { puzzle } = this.#sitting;
    const knowsFodder = rules.ladder(puzzle).slice(0, this.#play.hints).includes("fodder");
    const jumbled = puzzle.steps.filter(({ code }) => knowsFodder && code === "anagram");
    const letters = await openPad(
      puzzle,
      puzzle.fodder.filter(({ text }) => jumbled.some((step) => step.text?.includes(text))),
    );
    if (letters) this.#move((play) => rules.overwrite(play, letters));
  }

  async #giveUp() {
    const choices = [
      closer(t("cryptic.give-up.yes"), { value: "yes" }),
      closer(t("cryptic.give-up.no"), { primary: true }),
    ];
    const choice = await openDialog(
      t("cryptic.give-up.title"),
      h("p", {}, t("cryptic.give-up.text")),
      h("div", { class: "actions" }, choices),
    );
    if (choice === "yes") this.#move(rules.giveUp);
  }
}

/** @type {(symbol: string, name: string, onclick: () => void) => HTMLButtonElement} */
function tool(symbol, name, onclick) {
  return h("button", { class: `button ${name}`, onclick }, icon(symbol), t(`cryptic.tool.${name}`));
}

customElements.define("clue-board", ClueBoard);
