import { ladder } from "../cryptic/play.js";
import { askToKeep, load, save } from "../cryptic/storage.js";
import { LetterKeyboard, letterOf } from "../daily/letter-keyboard.js";
import { fill, h, icon, write } from "../dom.js";
import { takeKeys } from "../keys.js";
import { t } from "../page.js";
import { chime, flip } from "../sound.js";
import { toast } from "../toast.js";
import { ClueList, nameOf } from "./clue-list.js";
import { CurrentClue } from "./current-clue.js";
import { arrow, choose, tap, turn } from "./cursor.js";
import { confirmGivingUp, explanation, openChecks, openClues, openExplanation, openResult } from "./dialogs.js";
import { pencilIcon } from "./drawings.js";
import { GridSquares } from "./grid-squares.js";
import * as rules from "./play.js";

/**
 * @import { Crossword, GridPlay } from "./types.js"
 * @typedef {(play: GridPlay, grid: Crossword) => GridPlay} Move
 * @typedef {{ grid: Crossword, key: string, title: string, coaching: string }} Sitting the play is stored under the key
 */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(symbol: Element, name: string, id: string, onclick: () => void) => HTMLButtonElement} */
const tool = (symbol, name, id, onclick) =>
  h("button", { class: `button ${name}`, onclick }, symbol, h("span", {}, t(id)));

/** The playing screen. The stored play is the only state, so two tabs on one grid play the same game. */
export class GridBoard extends HTMLElement {
  #sitting;
  #grid;
  #inPencil = false;
  #onStorage = () => this.#show();
  #spoken = h("p", { class: "unseen", role: "status" });
  #hint = tool(icon("bulb"), "hint", "cryptic.tool.hint", () => this.#help());
  #pencil = tool(pencilIcon(), "pencil", "grid.tool.pencil", () => this.#togglePencil());
  #steps = h("section", { tabindex: 0, "aria-label": t("cryptic.steps") });
  #desk;
  #squares;
  #clue;
  #list;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    super();
    const { grid, coaching } = sitting;
    this.#sitting = sitting;
    this.#grid = grid;
    this.#squares = new GridSquares(grid, (square) => this.#go((play) => tap(play, grid, square)));
    this.#clue = new CurrentClue(grid, coaching, (way) => this.#go((play) => choose(play, grid, play.entry + way)));
    this.#list = new ClueList(grid, (entry) => this.#choose(entry));
    const tools = [
      this.#hint,
      tool(icon("letter"), "letter", "cryptic.tool.letter", () => this.#takeLetter()),
      this.#pencil,
      tool(icon("tick"), "check", "grid.tool.check", () => this.#offerChecks()),
      tool(icon("list"), "clues", "grid.tool.clues", () => this.#offerClues()),
    ];
    const toolbar = h("div", { class: "toolbar" }, h("p", { class: "toast", role: "status" }), tools);
    this.#desk = h("div", { class: "desk" }, toolbar, new LetterKeyboard((key) => this.#press(key)));
    this.#pencil.ariaPressed = "false";
    this.#pencil.toggleAttribute("data-repeats");
    this.append(this.#squares, this.#clue, this.#desk, this.#list, this.#spoken);
    takeKeys(this, (event) => this.#steer(event));
  }

  connectedCallback() {
    addEventListener("storage", this.#onStorage);
    this.#show();
    this.#squares.focus();
    this.#sayClue();
  }

  disconnectedCallback() {
    removeEventListener("storage", this.#onStorage);
  }

  /** @returns {GridPlay} */
  get #play() {
    const { solution, entries } = this.#grid;
    const play = load(this.#sitting.key);
    const fits = play?.typed?.length === solution.length && play.hints?.length === entries.length;
    return fits && entries[play.entry]?.squares.includes(play.cursor) ? play : rules.begin(this.#grid);
  }

  #show() {
    const play = this.#play;
    const { puzzle } = this.#grid.entries[play.entry];
    for (const part of [this.#squares, this.#clue, this.#list]) part.show(play);
    const isKnown = rules.isKnown(play, this.#grid, play.entry) && puzzle.steps.length > 0;
    write(this.#hint.children[1], t(isKnown ? "grid.tool.explain" : "cryptic.tool.hint"));
    this.#hint.disabled = !isKnown && play.hints[play.entry] >= ladder(puzzle).length;
    if (play.state === "playing") return;
    fill(this.#steps, explanation(this.#grid.entries[play.entry]));
    if (this.#steps.isConnected) return;
    this.className = "over";
    const clues = h("button", { class: "button", onclick: () => this.#offerClues() }, t("grid.tool.clues"));
    const result = h("button", { class: "button primary", onclick: () => this.#result() }, t("cryptic.result"));
    fill(this.#desk, this.#steps, h("div", { class: "actions" }, h("p", { class: "toast" }), clues, result));
  }

  /** @param {Move} move one that only moves the cursor, and so is allowed in a finished grid too */
  #go(move) {
    const before = this.#play;
    const after = move(before, this.#grid);
    save(this.#sitting.key, after);
    this.#show();
    if (after.entry !== before.entry) this.#sayClue();
    return after;
  }

  /** @param {Move} move */
  #change(move) {
    const before = this.#play;
    if (before.state !== "playing") return;
    const after = this.#go(move);
    if (after.state !== "playing") {
      chime(after.state === "solved" ? 10 : 0);
      askToKeep();
      this.#result();
    } else if (rules.isFull(after, this.#grid) && !rules.isFull(before, this.#grid)) toast(t("grid.full"));
  }

  #result() {
    openResult(this.#play, this.#grid, this.#sitting.title);
  }

  #sayClue() {
    const entry = this.#grid.entries[this.#play.entry];
    write(this.#spoken, `${nameOf(entry)}: ${entry.puzzle.clue} (${entry.puzzle.enumeration})`);
  }

  /** @param {number} entry */
  #choose(entry) {
    this.#go((play, grid) => choose(play, grid, entry));
    this.#squares.focus();
  }

  /** @param {string} key */
  #press(key) {
    if (key === "Enter") this.#check([this.#play.entry]);
    else this.#change(key === "Backspace" ? rules.erase : (play, grid) => rules.type(play, grid, key, this.#inPencil));
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const { key, shiftKey } = event;
    const isInGrid = this.#squares.contains(document.activeElement);
    const next = this.#play.entry + (shiftKey ? -1 : 1);
    if (letterOf(event)) this.#squares.focus();
    if (key in ARROWS && document.activeElement !== this.#steps) {
      this.#go((play, grid) => arrow(play, grid, ...ARROWS[key]));
      this.#squares.focus();
    } else if (key === " ") this.#go(turn);
    else if (key === ".") this.#togglePencil();
    else if (key === "Delete") this.#press("Backspace");
    // Tab leaves the grid at its first and last clues, and Escape at any, so that the keyboard is never trapped.
    else if (key === "Tab" && isInGrid && next in this.#grid.entries) this.#choose(next);
    else if (key === "Escape" && isInGrid)
      /** @type {HTMLElement} */ (this.#desk.querySelector("button:enabled")).focus();
    else return false;
    return true;
  }

  #togglePencil() {
    this.#inPencil = !this.#inPencil;
    this.#pencil.ariaPressed = String(this.#inPencil);
    write(this.#spoken, t(this.#inPencil ? "grid.pencil.on" : "grid.pencil.off"));
  }

  #help() {
    const play = this.#play;
    if (rules.isKnown(play, this.#grid, play.entry)) return openExplanation(this.#grid.entries[play.entry]);
    flip();
    return this.#change(rules.takeHint);
  }

  #takeLetter() {
    const { cursor, entry } = this.#play;
    const number = this.#grid.entries[entry].squares.indexOf(cursor) + 1;
    flip();
    this.#change(rules.takeLetter);
    write(this.#spoken, t("cryptic.square.given", { number, letter: this.#grid.solution[cursor] }));
  }

  /** @param {number[]} entries */
  #check(entries) {
    if (this.#play.state !== "playing") return;
    const play = this.#go((before, grid) => rules.check(before, grid, entries));
    const count = play.wrong.filter((square) =>
      entries.some((i) => this.#grid.entries[i].squares.includes(square)),
    ).length;
    const isRight = entries.every((entry) => rules.isKnown(play, this.#grid, entry));
    if (count > 0) toast(t("grid.checked.wrong", { wrong: count }));
    else toast(t(isRight ? "grid.checked.right" : "grid.checked.so-far"));
  }

  async #offerChecks() {
    const choice = await openChecks();
    if (choice === "word") this.#check([this.#play.entry]);
    if (choice === "all") this.#check([...this.#grid.entries.keys()]);
    if (choice === "give-up" && (await confirmGivingUp())) this.#change(rules.giveUp);
  }

  async #offerClues() {
    const choice = await openClues(this.#play, this.#grid);
    if (choice) this.#choose(Number(choice));
  }
}

customElements.define("grid-board", GridBoard);
