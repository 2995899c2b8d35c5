import { messageOf } from "../api.js";
import { LetterKeyboard } from "../daily/letter-keyboard.js";
import { find, write } from "../dom.js";
import { t } from "../page.js";
import { Unanswered } from "../request.js";
import { notice, toast } from "../toast.js";
import { GuessBoard } from "./guess-board.js";
import { HintPanel } from "./hint-panel.js";
import { bestMarks, COLOURS, edit } from "./marks.js";
import { isOver, readGame, sendGuess } from "./server.js";
import { lastRowText, nearMissText, tileText, tooShortText } from "./wording.js";

/** @import { Game } from "./types.js" */

/** One game in play: its board, hints and keyboard. It stays in step with the server and with other tabs. */
export class GameTable extends HTMLElement {
  #board;
  #hints = new HintPanel();
  #keyboard = new LetterKeyboard((key) => {
    const stalls = this.#stalls;
    this.#queue(async () => (stalls === this.#stalls ? this.#press(key) : undefined));
  });
  #tabs = new BroadcastChannel("fives.v1");
  /** The game is read outside the queue, so that a slow answer holds up no key. */
  #catchUp = async () => {
    const game = await readGame(this.#game.id).catch(() => this.#game);
    this.#queue(async () => this.#advance(game));
  };
  #draft = "";
  /** @type {string[]} guesses for the next row that had no answer, any of which may have been played */
  #unanswered = [];
  /** Counts the guesses that had no answer. Keys pressed while one was awaited are dropped, as its row is still open. */
  #stalls = 0;
  #game;
  #onChange;
  /** Keys wait here for the guess before them, so that fast typing loses nothing. */
  #work = Promise.resolve();

  /**
   * @param {Game} game
   * @param {(game: Game, still: Promise<unknown>) => void} onChange is told of each new row, and when it has turned
   */
  constructor(game, onChange) {
    super();
    this.#game = game;
    this.#onChange = onChange;
    this.#board = new GuessBoard(game.rules, game.attempts);
    this.append(this.#board, this.#hints, this.#keyboard);
    this.#board.show(game.rows);
    this.showClues();
  }

  connectedCallback() {
    this.#tabs.onmessage = this.#catchUp;
    document.addEventListener("visibilitychange", this.#catchUp);
    addEventListener("online", this.#catchUp);
  }

  disconnectedCallback() {
    notice("");
    removeEventListener("online", this.#catchUp);
    this.#tabs.close();
    document.removeEventListener("visibilitychange", this.#catchUp);
  }

  /** Brings the hints and the keys up to date. */
  showClues() {
    if (!isOver(this.#game)) this.#hints.show(this.#game);
    for (const [letter, mark] of bestMarks(this.#game.rows)) {
      const key = /** @type {HTMLElement} */ (this.#keyboard.keys.get(letter));
      key.dataset.mark = COLOURS[mark];
      key.ariaLabel = tileText({ guess: letter, marks: mark }, 0, this.#game.rules);
    }
  }

  /** @param {() => Promise<void>} task is dropped if the game has ended by its turn */
  #queue(task) {
    this.#work = this.#work.then(() => (isOver(this.#game) ? undefined : task()));
  }

  /** @param {string} key */
  async #press(key) {
    notice("");
    const { rules } = this.#game;
    if (key !== "Enter") return this.#type(edit(this.#draft, key, rules.length));
    const row = this.#game.rows.length;
    try {
      if (this.#draft.length < rules.length) throw new Error(tooShortText(rules));
      const game = await sendGuess(this.#game, this.#draft);
      if (game.rows[row]?.guess === this.#draft) this.#draft = "";
      else toast(t("fives.moved-on"));
      this.#advance(game);
      if (this.isConnected) this.#tabs.postMessage(game.id);
    } catch (error) {
      if (error instanceof Unanswered) {
        this.#unanswered.push(this.#draft);
        this.#stalls++;
        notice(error.message); // it stands until the next key, since the player may have looked away
      } else toast(messageOf(error));
      this.#board.refuse(row);
    }
  }

  /** @param {string} draft */
  #type(draft) {
    this.#draft = draft;
    this.#board.paint(this.#game.rows.length, { guess: draft, marks: "" });
  }

  /** @param {Game} game */
  #advance(game) {
    const known = this.#game.rows.length;
    if (game.rows.length <= known) return;
    if (this.#unanswered.includes(game.rows[known].guess)) {
      if (this.#draft === game.rows[known].guess) this.#draft = "";
      notice("");
      toast(t("fives.arrived", { word: game.rows[known].guess.toUpperCase() }));
    }
    this.#unanswered = [];
    this.#game = game;
    const still = Promise.all(game.rows.slice(known).map((row, i) => this.#board.reveal(known + i, row)));
    still.then(() => this.showClues());
    if (!isOver(game)) this.#type(this.#draft);
    write(find(document, ".fives > [role=status]"), lastRowText(game.rows, game.rules));
    const nearMiss = nearMissText(game);
    if (nearMiss) toast(nearMiss);
    this.#onChange(game, still);
  }
}

customElements.define("game-table", GameTable);
