import { messageOf } from "../api.js";
import { LetterKeyboard } from "../daily/letter-keyboard.js";
import { find, write } from "../dom.js";
import { t } from "../page.js";
import { toast } from "../toast.js";
import { GuessBoard } from "./guess-board.js";
import { HintPanel } from "./hint-panel.js";
import { bestMarks, COLOURS, edit, LENGTH } from "./marks.js";
import { isOver, readGame, sendGuess } from "./server.js";
import { lastRowText, tileText } from "./wording.js";

/** @import { Game } from "./types.js" */

/** One game in play: its board, hints and keyboard. It stays in step with the server and with other tabs. */
export class GameTable extends HTMLElement {
  #board = new GuessBoard();
  #hints = new HintPanel();
  #keyboard = new LetterKeyboard((key) => this.#queue(() => this.#press(key)));
  #tabs = new BroadcastChannel("fives.v1");
  #catchUp = () => this.#queue(async () => this.#advance(await readGame(this.#game.id).catch(() => this.#game)));
  #draft = "";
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
    this.append(this.#board, this.#hints, this.#keyboard);
    this.#board.show(game.rows);
    this.showClues();
  }

  connectedCallback() {
    this.#tabs.onmessage = this.#catchUp;
    document.addEventListener("visibilitychange", this.#catchUp);
  }

  disconnectedCallback() {
    this.#tabs.close();
    document.removeEventListener("visibilitychange", this.#catchUp);
  }

  /** Brings the hints and the keys up to date. */
  showClues() {
    if (!isOver(this.#game)) this.#hints.show(this.#game);
    for (const [letter, mark] of bestMarks(this.#game.rows)) {
      const key = /** @type {HTMLElement} */ (this.#keyboard.keys.get(letter));
      key.dataset.mark = COLOURS[mark];
      key.ariaLabel = tileText({ guess: letter, marks: mark }, 0);
    }
  }

  /** @param {() => Promise<void>} task is dropped if the game has ended by its turn */
  #queue(task) {
    this.#work = this.#work.then(() => (isOver(this.#game) ? undefined : task()));
  }

  /** @param {string} key */
  async #press(key) {
    toast("");
    if (key !== "Enter") return this.#type(edit(this.#draft, key));
    const row = this.#game.rows.length;
    try {
      if (this.#draft.length < LENGTH) throw new Error(t("fives.short"));
      const game = await sendGuess(this.#game, this.#draft);
      if (game.rows[row]?.guess === this.#draft) this.#draft = "";
      else toast(t("fives.moved-on"));
      this.#advance(game);
      if (this.isConnected) this.#tabs.postMessage(game.id);
    } catch (error) {
      toast(messageOf(error));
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
    this.#game = game;
    const still = Promise.all(game.rows.slice(known).map((row, i) => this.#board.reveal(known + i, row)));
    still.then(() => this.showClues());
    if (!isOver(game)) this.#type(this.#draft);
    write(find(document, ".fives > [role=status]"), lastRowText(game.rows));
    this.#onChange(game, still);
  }
}

customElements.define("game-table", GameTable);
