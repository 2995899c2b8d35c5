import { Connection } from "../arena/connection.js";
import { acknowledge, showDelivery } from "../arena/delivery.js";
import { closer, openDialog } from "../dialog.js";
import { fill, find, h } from "../dom.js";
import { watchLobby } from "../lobby/watch.js";
import { explain, t } from "../page.js";
import { chime } from "../sound.js";
import { recall } from "../tab-storage.js";
import { drawClocks, RaceLanes } from "./lanes.js";
import { resultOf } from "./result.js";
import { RaceTable } from "./table.js";

/** @import { State } from "../arena/connection.js" */
/** @import { Reason } from "../page.js" */
/** @import { Names, Outcome, Send, View } from "./types.js" */

const CLOCK_EVERY = 250;

/** The page of a race for two, for a racer or a watcher. */
class RaceMatch extends HTMLElement {
  #id = this.dataset.id ?? "";
  #main = find(this, "main");
  #resign = find(this, "[data-action=resign]");
  #connection = new Connection(
    this.#id,
    {
      view: (view) => this.#show(/** @type {View} */ (/** @type {unknown} */ (view))),
      answered: (move, refusal) => acknowledge(move, refusal),
      state: (state, refusal) => this.#showState(state, refusal),
      chat: () => {},
      news: () => {},
    },
    `/api/v1/matches/${this.#id}/${this.hasAttribute("data-watching") ? "watch" : "socket"}`,
  );
  /** @type {View | undefined} */
  #view;
  /** @type {RaceTable | undefined} */
  #table;
  #lanes = new RaceLanes();
  /** @type {Send} */
  #send = (move) => this.#connection.send(/** @type {any} */ (move));
  /** @type {Names} */
  #names = (seat) =>
    seat === this.#view?.seat ? t("player.you") : ([this.dataset.first, this.dataset.second][seat] ?? "");

  connectedCallback() {
    this.#resign.addEventListener("click", () => this.#askToResign());
    setInterval(() => drawClocks(this.#connection.clock.roundTime(performance.now())), CLOCK_EVERY);
    // Someone who took the computer that Play now offered is still waiting for an opponent.
    if (!this.hasAttribute("data-people") && recall("seeking")) watchLobby();
  }

  /** @param {View} view */
  #show(view) {
    if (this.#view?.result) return;
    this.#view = view;
    const { phase, seat, result, paused, writing } = view;
    this.#resign.hidden = !writing && (phase !== "waiting" || seat < 0 || result !== null);
    showDelivery(paused ? "outage" : "online", false);
    this.#table?.show(view);
    if (result) this.#end({ ...view, result });
    else if (phase === "waiting") this.#say(t("race.waiting", { name: this.#names(seat === 1 ? 0 : 1) }));
    else if (seat < 0) fill(this.#main, this.#lanes.show(view.lanes, this.#names));
    else if (!this.#table) {
      this.#table = new RaceTable(this.#id, view, this.#names, this.#send);
      fill(this.#main, this.#table);
    }
  }

  /** @param {View & { result: Outcome }} view */
  async #end(view) {
    await this.#table?.still;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const { content } = /** @type {HTMLTemplateElement} */ (find(this, "template"));
    const page = { id: this.#id, rated: this.hasAttribute("data-rated"), onward: document.importNode(content, true) };
    fill(this.#main, resultOf(view, this.#names, page));
    find(this.#main, "h2").focus();
    if (this.#table && view.result.winner === view.seat) chime(10);
    if (this.hasAttribute("data-people")) watchLobby({ invitations: true });
  }

  /** @type {(text: string, action?: HTMLElement) => void} */
  #say(text, action) {
    fill(this.#main, h("div", { class: "notice-page" }, h("h2", { role: "status" }, text), action));
  }

  /** @type {(state: State, refusal?: Reason) => void} */
  #showState(state, refusal) {
    if (this.#view?.result) return;
    showDelivery(state, false);
    if (state !== "replaced" && state !== "gone") return;
    this.#resign.hidden = true;
    const [href, label] = refusal ? ["/race", "race.back"] : [location.pathname, "match.replaced.here"];
    this.#say(refusal ? explain(refusal) : t("match.replaced"), h("a", { class: "button primary", href }, t(label)));
  }

  async #askToResign() {
    const stay = closer(t("match.resign.stay"), { primary: true });
    const actions = h("div", { class: "actions" }, closer(t("match.resign"), { value: "resign" }), stay);
    const cost = this.#view?.writing && h("p", {}, t("match.resign.text"));
    if (await openDialog(t("race.resign"), cost, actions)) this.#send({ type: "resign" });
  }
}

customElements.define("race-match", RaceMatch);
