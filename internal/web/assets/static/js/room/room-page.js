import { announce } from "../announce.js";
import { Connection } from "../arena/connection.js";
import { acknowledge, showDelivery } from "../arena/delivery.js";
import "../arena/later-kinds.js";
import { otherGame } from "./other-game.js";
import "../arena/round-clock.js";
import { fill, find, h, write } from "../dom.js";
import { takeKeys } from "../keys.js";
import "../lobby/copy-link.js";
import { explain, reword, t } from "../page.js";
import { toast } from "../toast.js";
import { RoomChat } from "./chat.js";
import { showControls } from "./controls.js";
import { RoomMenu } from "./menu.js";
import { remarkOn } from "./remarks.js";
import { Stage } from "./stage.js";
import { captionOf, forBoards, isPlaying, roundTime } from "./view.js";

/** @import { State } from "../arena/connection.js" */
/** @import { RoundClock } from "../arena/round-clock.js" */
/** @import { View } from "../arena/types.js" */
/** @import { Reason } from "../page.js" */
/** @import { Desk, RoomView } from "./types.js" */

reword("match.hint.waiting", "room.waiting.others");

/** A room's page, on a phone or on the big screen. It passes each view to its parts. */
class RoomPage extends HTMLElement {
  /** @type {Desk} */
  #desk = {
    id: this.dataset.id ?? "",
    isScreen: this.hasAttribute("data-screen"),
    send: (move) => this.#connection.send(move),
    template: (name) => {
      const { content } = /** @type {HTMLTemplateElement} */ (find(this, `template.${name}`));
      return find(document.importNode(content, true), "*");
    },
    openMenu: () => this.#menu?.open(),
  };
  #connection = new Connection(
    this.#desk.id,
    {
      view: (view) => this.#show(/** @type {RoomView} */ (/** @type {unknown} */ (view))),
      answered: (move, refusal, delayed) =>
        acknowledge(
          move,
          refusal,
          delayed && !otherGame && this.#view && isPlaying(this.#view) ? forBoards(this.#view) : undefined,
        ),
      chat: (lines, isNew) => this.#view && this.#chat?.add(this.#view, lines, isNew),
      state: (state, refusal) => this.#showState(state, refusal),
      news: () => {},
    },
    `/api/v1/rooms/${this.#desk.id}/socket?parts${this.#desk.isScreen ? "&screen" : ""}`,
  );
  #clock = /** @type {RoundClock} */ (find(this, "round-clock"));
  #stage = new Stage(find(this, ".board"), this.#desk, this.#connection);
  #menu = this.#desk.isScreen ? undefined : new RoomMenu(find(this, "[data-action=menu]"), this.#desk);
  #chat = this.#desk.isScreen ? undefined : new RoomChat(find(this, "[data-action=chat]"), this.#desk);
  /** @type {RoomView | undefined} */
  #view;
  /** @type {State} */
  #state = "online";
  #remark = "";

  connectedCallback() {
    takeKeys(this, (event) => this.#stage.press(event));
    this.#frame();
  }

  /** @param {RoomView} view */
  #show(view) {
    const before = this.#view;
    this.#view = view;
    this.dataset.state = view.room.state;
    write(find(this, ".caption"), captionOf(view));
    this.#stage.show(view);
    const remark = remarkOn(view);
    if (remark && remark !== this.#remark) announce(remark);
    this.#remark = remark;
    if (this.#desk.isScreen) return;
    this.#showMe(view);
    this.#menu?.show(view);
    this.#chat?.show(view);
    showControls(find(this, ".controls"), this.#desk, view);
    if (before) tellNews(before, view);
  }

  /** @param {RoomView} view */
  #showMe({ you, table, room }) {
    const score = table.people.find(({ seat }) => seat === you.seat)?.score ?? 0;
    const scoring = !you.presides && room.state !== "gathering";
    fill(find(this, ".me"), h("bdi", {}, you.name), scoring && h("b", {}, score));
  }

  #frame() {
    requestAnimationFrame(() => this.#frame());
    const view = this.#view;
    showDelivery(this.#state, !view?.paused && this.#connection.outbox.hasOverdue(performance.now()));
    if (!view || !isPlaying(view)) return;
    const now = roundTime(view, this.#connection.clock.roundTime(performance.now()));
    if (otherGame) return otherGame.draw(now);
    this.#clock.draw(/** @type {View} */ (/** @type {unknown} */ (view)), now);
    this.#stage.draw(view, now);
  }

  /** @type {(state: State, refusal?: Reason) => void} */
  #showState(state, refusal) {
    this.#state = state;
    this.classList.toggle("offline", state === "offline" || state === "outage");
    if (state !== "replaced" && state !== "gone") return;
    this.#view = undefined;
    this.dataset.state = "out";
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    const way = (/** @type {string} */ href, /** @type {string} */ label) =>
      h("a", { class: "button primary", href }, label);
    const onward =
      refusal?.code === "room.outside"
        ? way(`${this.dataset.door}?again`, t("room.rejoin"))
        : way("/", t("match.home"));
    this.#stage.say(
      refusal ? explain(refusal) : t("match.replaced"),
      refusal ? onward : way(location.pathname, t("match.replaced.here")),
    );
  }
}

/** @type {(before: RoomView, view: RoomView) => void} */
function tellNews(before, { room, you }) {
  const known = before.you.roster;
  const newcomer = known && you.roster?.find(({ seat }) => !known.some((guest) => guest.seat === seat));
  if (room.host === you.seat && before.room.host !== you.seat) toast(t("room.you-host"));
  else if (newcomer && room.state === "playing") toast(t("room.joined", { name: newcomer.name }));
}

customElements.define("room-page", RoomPage);
