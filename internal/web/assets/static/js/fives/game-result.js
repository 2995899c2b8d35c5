import { share } from "../daily/share.js";
import { h, icon, write } from "../dom.js";
import { t } from "../page.js";
import { toast } from "../toast.js";
import { WordCard } from "../word-card.js";
import { showAnalysis } from "./analysis.js";
import { crowdChart } from "./charts.js";
import { isClassic } from "./marks.js";
import { isOver, readResult, readToday } from "./server.js";
import { tileRows } from "./tiles.js";
import { fillWhenLoaded } from "./trouble.js";
import { turning } from "./turning.js";
import { queryOf } from "./ways.js";
import { finishNames, placeText, ratingText, shareText, verdictText, worth } from "./wording.js";

/** @import { Game, Result } from "./types.js" */

/** A finished game: how it went, the word's card, and the way on. */
export class GameResult extends HTMLElement {
  #game;
  #verdict;
  #next = h("button", { class: "button primary" }, t("fives.next"));
  /** Midnight may pass while the result is on show, and then the next word is the new day's. */
  #nameNext = () =>
    isClassic(this.#game.rules) &&
    readToday().then(
      (day) => write(this.#next, t(isOver(day) ? "fives.next" : "fives.today")),
      () => {},
    );

  /**
   * @param {Game} game
   * @param {() => void} onNext
   */
  constructor(game, onNext) {
    super();
    this.#game = game;
    this.#verdict = h("h2", { tabindex: -1 }, verdictText(game));
    this.#next.addEventListener("click", () => {
      this.#next.disabled = true;
      onNext();
    });
  }

  async connectedCallback() {
    const body = h("div", { class: "outcome" });
    const shareButton = h("button", { class: "button", onclick: () => this.#share() }, t("fives.share"));
    this.append(body, h("footer", {}, shareButton, this.#next));
    document.addEventListener("visibilitychange", this.#nameNext);
    this.#nameNext();
    await fillWhenLoaded(body, async () => this.#sections(await readResult(this.#game.id)));
    this.#verdict.focus({ preventScroll: true });
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#nameNext);
  }

  async #share() {
    const news = await share(shareText(this.#game));
    if (news) toast(news);
  }

  /** @param {Result} result */
  #sections(result) {
    const game = this.#game;
    const { rows, rules } = game;
    const solver = h(
      "button",
      { class: "button", onclick: () => showAnalysis(game) },
      icon("computer"),
      t("fives.analysis"),
    );
    const links = ["statistics", ...(isClassic(rules) ? ["standings"] : []), "computer", "ways"].map((name) =>
      h("a", { href: `/fives/${name}${isClassic(rules) ? "" : queryOf(rules)}` }, t(`fives.${name}`)),
    );
    return [
      h("section", { class: "score" }, tileRows(rows, rules), h("div", {}, this.#verdict, chips(result))),
      ...(rules.mode === "rotating" ? [turningPanel(game)] : []),
      h("section", { class: "panel card" }, new WordCard(result.card)),
      h("div", { class: "solver stack" }, solver),
      crowdPanel(result),
      h("p", { class: "onward" }, links),
    ];
  }
}

/** @param {Result} result */
function chips({ crowd, streak, feats, climbed }) {
  const badges = [...(climbed ? [`rung.${climbed}`] : []), ...feats.map((feat) => `feat.${feat}`)];
  const place = placeText(crowd.percentile);
  const run = streak?.wins && t("fives.streak", { wins: streak.wins, worth: worth(streak.worth_tenths) });
  return h(
    "ul",
    { class: "chips" },
    h(
      "li",
      { class: crowd.percentile >= 50 ? "chip won" : "chip" },
      crowd.estimated ? t("fives.estimate", { place }) : place,
    ),
    streak && h("li", { class: run ? "chip won" : "chip" }, run || t("fives.streak.none")),
    badges.map((id) => h("li", { class: "chip badge" }, t("fives.new-badge", { badge: t(`fives.${id}`) }))),
  );
}

/** @param {Game} game */
function turningPanel({ rows, answer = "", rules }) {
  const title = h("h3", { class: "cap" }, t("fives.turning"));
  return h("section", { class: "panel turned" }, title, turning(rows, answer, rules));
}

/** @param {Result} result */
function crowdPanel({ crowd, rating }) {
  const labels = finishNames(crowd.shares);
  const source = t(crowd.estimated ? "fives.crowd.estimated" : "fives.crowd.real");
  return h(
    "section",
    { class: "panel among" },
    h("h3", { class: "cap" }, t("fives.crowd")),
    crowdChart(t("fives.crowd"), crowd.shares, labels, crowd.band),
    h("p", {}, ratingText(rating)),
    h("small", {}, source),
  );
}

customElements.define("game-result", GameResult);
