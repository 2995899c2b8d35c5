import { onNewDay, today } from "../daily/day.js";
import { fill, find, h, isCalm, write } from "../dom.js";
import { t } from "../page.js";
import { chime } from "../sound.js";
import { GameResult } from "./game-result.js";
import { GameTable } from "./game-table.js";
import { ATTEMPTS, isClassic } from "./marks.js";
import { editOptions } from "./options.js";
import { isOver, openDay, openNext, openOther, readGame } from "./server.js";
import { trouble } from "./trouble.js";
import { askedRules, queryOf, shortName } from "./ways.js";
import { tierName } from "./wording.js";

/** @import { Game } from "./types.js" */

/** Milliseconds to look at the last row before the result takes its place. */
const LAST_LOOK = 450;

/** The game's screen. It opens the game that the address asks for, and shows its table or its result. */
class FivesGame extends HTMLElement {
  #main = find(this, "main");
  /** @type {GameTable | undefined} */
  #table;
  /** @type {Game | undefined} */
  #game;
  #offer = h("button", { class: "new-day", hidden: true, onclick: () => this.#visitToday() }, t("fives.new-day"));

  connectedCallback() {
    this.#main.before(this.#offer);
    onNewDay(() => this.#turnDay());
    find(this, "[data-action=settings]").addEventListener("click", async () => {
      await editOptions();
      this.#table?.showClues();
    });
    addEventListener("popstate", () => this.#open(addressed));
    this.#open(addressed);
  }

  #visitToday() {
    this.#open(() => visit(openDay));
  }

  /** Only a game in progress, or one that is not today's to play, stays on show into a new day. */
  #turnDay() {
    const game = this.#game;
    if (game && (game.state === "playing" || isTimeless(game))) this.#note(game);
    else this.#open(addressed);
  }

  /** @param {Game} game as it now stands */
  #note(game) {
    this.#game = game;
    this.#offer.hidden = !(game.state === "playing" && game.kind === "daily" && game.day !== today());
    remember(game);
  }

  /** @param {() => Promise<Game>} load */
  async #open(load) {
    try {
      this.#show(await load());
    } catch (error) {
      this.#offer.hidden = true;
      const toToday = h("button", { class: "button primary", onclick: () => this.#visitToday() }, t("fives.today"));
      fill(
        this.#main,
        trouble(error, () => this.#open(load), toToday),
      );
    }
  }

  /** @param {Game} game */
  #show(game) {
    const { day = 0, tier, rules } = game;
    const kind = day ? "day" : isClassic(rules) ? "after" : "other";
    write(find(this, ".bar .cap"), t(`fives.caption.${kind}`, { day, way: shortName(rules), tier: tierName(tier) }));
    const ways = find(this, ".bar [href^='/fives/ways']");
    ways.setAttribute("href", `/fives/ways${queryOf(rules)}`);
    ways.hidden = isClassic(rules);
    find(this, ".bar [href='/fives/archive']").hidden = !isClassic(rules);
    const next = isClassic(rules) ? openNext : () => openOther(rules);
    this.#table = isOver(game) ? undefined : new GameTable(game, (next, still) => this.#follow(next, still));
    fill(this.#main, this.#table ?? new GameResult(game, () => this.#open(() => visit(next))));
    scrollTo(0, 0);
    this.#note(game);
  }

  /**
   * @param {Game} game
   * @param {Promise<unknown>} still
   */
  async #follow(game, still) {
    this.#note(game);
    if (!isOver(game)) return;
    const table = this.#table;
    await still;
    chime(
      game.state === "won" ? 5 * Math.ceil((ATTEMPTS * (game.attempts + 1 - game.rows.length)) / game.attempts) : 0,
    );
    await new Promise((resolve) => setTimeout(resolve, isCalm() ? 2 * LAST_LOOK : LAST_LOOK));
    if (table?.isConnected) this.#show(game);
  }
}

/** @param {Game} game is timeless if it is from the archive, or played another way */
const isTimeless = ({ kind, rules }) => kind === "past" || !isClassic(rules);

/**
 * Ties a game in progress to this tab, so that a reload after midnight still finds it.
 * Any other, unless it is timeless, is the tab's only for today.
 * @param {Game} game
 */
function remember(game) {
  const tie = game.state === "playing" ? { id: game.id } : !isTimeless(game) && { until: today() };
  history.replaceState({ version: 1, ...tie }, "");
}

/** Opens the game at this tab's address. */
async function addressed() {
  if ((history.state?.until ?? today()) !== today()) history.replaceState(null, "", "/fives");
  const query = new URLSearchParams(location.search);
  const id = location.pathname.split("/games/")[1] ?? history.state?.id;
  if (id) return readGame(id);
  const rules = askedRules();
  if (isClassic(rules) && !query.has("next")) return openDay(query.get("date") ?? undefined);
  const game = await (isClassic(rules) ? openNext() : openOther(rules));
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
