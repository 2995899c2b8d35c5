import { announce } from "../announce.js";
import { LetterKeyboard } from "../daily/letter-keyboard.js";
import { fill, h } from "../dom.js";
import { GuessBoard } from "../fives/guess-board.js";
import { HintPanel } from "../fives/hint-panel.js";
import { ATTEMPTS, bestMarks, CLASSIC, COLOURS, edit, LENGTH } from "../fives/marks.js";
import { lastRowText, tileText } from "../fives/wording.js";
import { t } from "../page.js";
import { toast } from "../toast.js";
import { clock, RaceLanes, rowText } from "./lanes.js";

/** @import { Game } from "../fives/types.js" */
/** @import { Lane, Names, Send, View } from "./types.js" */

/** A racer's own board, hints and keyboard for one word, with everyone else's colours beside them. */
export class RaceTable extends HTMLElement {
  #board = new GuessBoard(CLASSIC, ATTEMPTS);
  #rivals = new RaceLanes();
  #hints = new HintPanel();
  #clock = h("p", { class: "time" });
  #wait = h("div", { class: "wait", role: "status" });
  #keyboard = new LetterKeyboard((key) => {
    this.#work = this.#work.then(() => this.#press(key));
  });
  /** Keys wait here for the guess before them, so that fast typing loses nothing. */
  #work = Promise.resolve();
  #draft = "";
  #id;
  #view;
  #names;
  #send;
  /** Resolves when the player's latest row has turned. */
  still = Promise.resolve();

  /**
   * @param {string} id is the same only for the same word of the same race
   * @param {View} view
   * @param {Names} names
   * @param {Send} send
   */
  constructor(id, view, names, send) {
    super();
    this.#id = id;
    this.#view = view;
    this.#names = names;
    this.#send = send;
    this.#rivals.tabIndex = 0;
    this.append(this.#board, h("div", { class: "rivals" }, this.#clock, this.#rivals));
    this.append(h("div", { class: "desk-foot" }, this.#hints, this.#keyboard, this.#wait));
    this.#board.show(view.rows);
    this.#markKeys();
    this.show(view);
  }

  /** @param {View} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    const others = view.lanes.filter(({ seat }) => seat !== view.seat);
    const own = view.lanes.find(({ seat }) => seat === view.seat);
    if (view.rows.length > before.rows.length) this.#turn(before.rows.length);
    if (others.length === 1) this.#tell(before, others[0]);
    if (!view.result) this.#rivals.show(others, this.#names);
    fill(this.#clock, own?.due && clock(own.due));
    this.toggleAttribute("data-done", !view.writing);
    const { hints, rows } = view;
    const game = { id: this.#id, kind: "race", rules: CLASSIC, attempts: ATTEMPTS, hints, rows };
    if (view.writing) this.#hints.show(/** @type {Game} */ (game));
    else if (own && !view.result) this.#showWait(own);
  }

  /** @param {number} known how many rows were there already */
  #turn(known) {
    const { rows } = this.#view;
    this.#draft = "";
    const turning = rows.slice(known).map((row, i) => this.#board.reveal(known + i, row));
    this.still = Promise.all(turning).then(() => this.#markKeys());
    announce(lastRowText(rows, CLASSIC), 0);
  }

  /** @type {(before: View, rival: Lane) => void} */
  #tell(before, { seat, rows }) {
    const known = before.lanes.find((lane) => lane.seat === seat)?.rows.length ?? 0;
    if (rows.length > known) announce(`${this.#names(seat)}. ${rowText(rows[rows.length - 1], rows.length - 1)}`);
  }

  #markKeys() {
    for (const [letter, mark] of bestMarks(this.#view.rows)) {
      const key = /** @type {HTMLElement} */ (this.#keyboard.keys.get(letter));
      key.dataset.mark = COLOURS[mark];
      key.ariaLabel = tileText({ guess: letter, marks: mark }, 0, CLASSIC);
    }
  }

  /** @param {Lane} own */
  #showWait({ state, rows }) {
    const { ahead } = this.#view;
    if (this.#wait.dataset.ahead === String(ahead)) return;
    this.#wait.dataset.ahead = String(ahead);
    fill(
      this.#wait,
      h("strong", {}, t(`race.done.${state}`, { count: rows.length })),
      h("p", {}, t(ahead ? "race.ahead" : "race.wait")),
      ahead && h("button", { class: "button", onclick: () => this.#send({ type: "claim" }) }, t("race.claim")),
    );
  }

  /** @param {string} key */
  async #press(key) {
    const { writing, rows, round } = this.#view;
    if (!writing) return;
    if (key !== "Enter") {
      this.#draft = edit(this.#draft, key, LENGTH);
      return this.#board.paint(rows.length, { guess: this.#draft, marks: "" });
    }
    const isShort = this.#draft.length < LENGTH;
    if (isShort) toast(t("fives.short"));
    const move = { type: "guess", text: this.#draft, round: round.number, attempt: rows.length + 1 };
    if (isShort || (await this.#send(move))) this.#board.refuse(rows.length);
  }
}

customElements.define("race-table", RaceTable);
