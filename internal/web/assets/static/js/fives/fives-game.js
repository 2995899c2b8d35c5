import { today } from "../daily/day.js";
import { fill, find, h, isCalm, write } from "../dom.js";
import { t } from "../page.js";
import { chime } from "../sound.js";
import { GameResult } from "./game-result.js";
import { GameTable } from "./game-table.js";
import { ATTEMPTS } from "./marks.js";
import { editOptions } from "./options.js";
import { isOver, openDay, openNext, readGame } from "./server.js";
import { trouble } from "./trouble.js";
import { tierName } from "./wording.js";

/** @import { Game } from "./types.js" */

/** Milliseconds to look at the last row before the result takes its place. */
const LAST_LOOK = 450;

/** The game's screen. It opens the game that the address asks for, and shows its table or its result. */
class FivesGame extends HTMLElement {
  #main = find(this, "main");
  /** @type {GameTable | undefined} */
  #table;

  connectedCallback() {
    find(this, "[data-action=settings]").addEventListener("click", async () => {
      await editOptions();
      this.#table?.showClues();
    });
    addEventListener("popstate", () => this.#open(addressed));
    this.#open(addressed);
  }

  /** @param {() => Promise<Game>} load */
  async #open(load) {
    try {
      this.#show(await load());
    } catch (error) {
      const open = () => this.#open(() => visit(openDay));
      const toToday = h("button", { class: "button primary", onclick: open }, t("fives.today"));
      fill(
        this.#main,
        trouble(error, () => this.#open(load), toToday),
      );
    }
  }

  /** @param {Game} game */
  #show(game) {
    const { day = 0, tier } = game;
    write(find(this, ".bar .cap"), t(day ? "fives.caption.day" : "fives.caption.after", { day, tier: tierName(tier) }));
    this.#table = isOver(game) ? undefined : new GameTable(game, (next, still) => this.#follow(next, still));
    fill(this.#main, this.#table ?? new GameResult(game, () => this.#open(() => visit(openNext))));
    scrollTo(0, 0);
    remember(game);
  }

  /**
   * @param {Game} game
   * @param {Promise<unknown>} still
   */
  async #follow(game, still) {
    remember(game);
    if (!isOver(game)) return;
    const table = this.#table;
    await still;
    chime(game.state === "won" ? 5 * (ATTEMPTS + 1 - game.rows.length) : 0);
    await new Promise((resolve) => setTimeout(resolve, isCalm() ? 2 * LAST_LOOK : LAST_LOOK));
    if (table?.isConnected) this.#show(game);
  }
}

/**
 * Ties a game in progress to this tab, so that a reload after midnight still finds it.
 * @param {Game} game
 */
function remember({ id, state }) {
  history.replaceState(state === "playing" ? { version: 1, id } : null, "");
}

/** Opens the game at this tab's address. */
async function addressed() {
  const query = new URLSearchParams(location.search);
  const id = location.pathname.split("/games/")[1] ?? history.state?.id;
  if (id) return readGame(id);
  if (!query.has("next")) return openDay(query.get("date") ?? undefined);
  const game = await openNext();
  history.replaceState(null, "", addressOf(game));
  return game;
}

/**
 * Opens a game as a new step in the tab's history.
 * @param {() => Promise<Game>} load
 */
async function visit(load) {
  const game = await load();
  history.pushState(null, "", addressOf(game));
  return game;
}

/** @param {Game} game */
const addressOf = ({ id, day }) => (day === today() ? "/fives" : `/fives/games/${id}`);

customElements.define("fives-game", FivesGame);
