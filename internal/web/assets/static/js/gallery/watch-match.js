import { captionOf } from "../arena/caption.js";
import { Commentary } from "../arena/commentary.js";
import { Connection } from "../arena/connection.js";
import { showDelivery } from "../arena/delivery.js";
import "../arena/later-kinds.js";
import { PhaseTimer } from "../arena/phase-timer.js";
import "../arena/round-clock.js";
import { RoundReveal } from "../arena/round-reveal.js";
import "../arena/score-pod.js";
import { SideBar } from "../arena/side-bar.js";
import { find, h, write } from "../dom.js";
import { explain, t } from "../page.js";
import { OwnTry } from "./own-try.js";
import { WatchedBoard } from "./watched-board.js";
import { WatchersChat } from "./watchers-chat.js";

/** @import { State } from "../arena/connection.js" */
/** @import { RoundClock } from "../arena/round-clock.js" */
/** @import { ScorePod } from "../arena/score-pod.js" */
/** @import { Table, Update, View } from "../arena/types.js" */

/** The screen of someone who watches a match. */
class WatchMatch extends HTMLElement {
  #clock = /** @type {RoundClock} */ (find(this, "round-clock"));
  #pods = /** @type {ScorePod[]} */ ([...this.querySelectorAll("score-pod")]);
  #zone = find(this, ".board");
  #commentary = new Commentary();
  #connection = new Connection(
    this.dataset.id ?? "",
    {
      view: (view) => this.#show(view),
      answered() {},
      chat: (lines) => {
        for (const line of lines) this.#chat.add(line);
        this.#sidebar.flag(this.#chat.element);
      },
      state: (state, refusal) => this.#showState(state, refusal),
      news: (update) => this.#hear(update),
    },
    `/api/v1/matches/${this.dataset.id}/watch`,
  );
  /** @type {Table} */
  #table = {
    names: this.#pods.map((pod) => find(pod, ".name").textContent ?? ""),
    timer: new PhaseTimer(),
    send: (move) => this.#connection.send(move),
    drafted: () => ({ lines: [] }),
    draft() {},
  };
  #try = new OwnTry(this.#table);
  #chat = new WatchersChat(this.#table);
  #sidebar = new SideBar(this.#chat.element);
  /** @type {View | undefined} */
  #view;
  /** @type {WatchedBoard | undefined} */
  #board;
  #scene = "";

  connectedCallback() {
    requestAnimationFrame(() => this.#frame());
  }

  /** @param {View} seen */
  #show(seen) {
    // The match's own parts take no side when both seats are at one screen.
    const view = { ...seen, shared: true };
    const { round, phase } = view;
    this.#view = view;
    for (const pod of this.#pods) pod.show(view);
    this.#sidebar.rounds.show(view);
    write(find(this, ".caption"), captionOf(view));
    if (view.result) return this.#end(view.result.winner);
    this.#commentary.follow({ ...view, seat: 0 }, this.#table.names, captionOf(view));

    const revealed = phase === "reveal" && !view.paused;
    const scene = `${round.number} ${revealed}`;
    if (scene !== this.#scene) {
      this.#board = revealed ? undefined : new WatchedBoard(this.#table.names, this.#try.start(round));
      this.#zone.replaceChildren(this.#board ?? this.#reveal(view));
    }
    this.#scene = scene;
    this.#board?.show(view);
  }

  /** @param {View} view */
  #reveal(view) {
    const reveal = new RoundReveal(this.#table, view);
    find(reveal, ".next").replaceChildren(this.#try.finish(view.round));
    return reveal;
  }

  /** @param {number} winner */
  #end(winner) {
    const name = this.#table.names[winner];
    this.#notice(name ? t("gallery.won", { name }) : t("gallery.over"), this.#view?.scores.join("–") ?? "");
  }

  /** @type {(title: string, text: string) => void} */
  #notice(title, text) {
    if (this.#scene === title) return;
    this.#scene = title;
    const lobby = h("a", { class: "button primary", href: "/lobby" }, t("gallery.lobby"));
    this.#zone.replaceChildren(
      h("div", { class: "ending", role: "status" }, h("h3", {}, title), h("p", {}, text), lobby),
    );
  }

  /** @param {Update} update */
  #hear({ type, watchers = 0, ruling }) {
    if (ruling) this.#try.rule(ruling);
    if (type !== "watching") return;
    const heads = find(this, ".heads");
    write(find(heads, ".count"), String(watchers));
    heads.role = "img";
    heads.ariaLabel = heads.title = t("match.watchers", { count: watchers });
  }

  /**
   * @param {State} state
   * @param {import("../page.js").Reason} [refusal]
   */
  #showState(state, refusal) {
    this.classList.toggle("offline", state === "offline" || state === "outage");
    showDelivery(state, false);
    if (state !== "gone") return;
    this.#view = undefined;
    const why = refusal?.code.startsWith("tournament.") ? explain(refusal) : t("gallery.closed.note");
    this.#notice(t("gallery.closed"), why);
  }

  #frame() {
    requestAnimationFrame(() => this.#frame());
    if (!this.#view) return;
    const now = this.#connection.clock.roundTime(performance.now());
    this.#clock.draw(this.#view, now);
    for (const pod of this.#pods) pod.draw(this.#view, now);
  }
}

customElements.define("watch-match", WatchMatch);
