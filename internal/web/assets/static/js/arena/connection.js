import { openSocket } from "../account/claim.js";
import { serverReturn } from "../reconnect.js";
import { recall, remember } from "../tab-storage.js";
import { isOverdue, Outbox } from "./outbox.js";
import { ServerClock } from "./server-clock.js";

/** @import { Reason } from "../page.js" */
/** @import { ChatLine, Move, Update, View } from "./types.js" */

const PING_EVERY = 2000;
/** The first answers reach a page that is busy drawing its board, which skews their times. So these follow close behind. */
const EARLY_PINGS = [0, 60, 150, 400];
const SILENCE = 6000;
/** Drafts go at most this often, well inside the server's limit on moves. */
const DRAFT_EVERY = 70;

/** @typedef {"online" | "offline" | "outage" | "replaced" | "gone"} State */

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} view
 * @property {(move: Move, refusal: Reason | undefined, delayed: boolean) => void} answered
 * @property {(lines: ChatLine[], isNew: boolean) => void} chat
 * @property {(state: State, refusal?: Reason) => void} state
 * @property {(update: Update) => void} news hears every update, for those that are none of the above
 */

/** A match's socket. It reconnects by itself, and sends again whatever was not answered, even before a reload. */
export class Connection {
  clock = new ServerClock();
  outbox;
  #id;
  #listener;
  #endpoint;
  /** @type {WebSocket | undefined} */
  #socket;
  #online = false;
  #paused = false;
  #stopped = false;
  #failures = 0;
  #draftTimer = 0;
  #heard = 0;
  /** @type {Record<string, Partial<View>>} the latest of each part of the view */
  #parts = {};

  /**
   * @param {string} id the match's
   * @param {Listener} listener
   * @param {string} [endpoint] the socket's path, if it is not that of a seat at the match
   */
  constructor(id, listener, endpoint = `/api/v1/matches/${id}/socket?parts`) {
    this.#endpoint = endpoint;
    this.#id = id;
    this.#listener = listener;
    this.outbox = new Outbox(recall(`unsent:${id}`));
    this.#open();
    setInterval(() => this.#ping(), PING_EVERY);
    document.addEventListener("visibilitychange", () => this.#ping());
    addEventListener("pagehide", () => this.#flush());
  }

  /**
   * Sends a move after all that came before it, and resolves with its refusal, if any.
   * @param {Move} move
   */
  send(move) {
    const answer = this.outbox.add(move, performance.now());
    this.#keepWork();
    if (!this.#online) this.outbox.disconnect();
    else if (move.type !== "draft") this.#flush();
    else if (!this.#draftTimer) this.#flushDrafts();
    return answer;
  }

  #keepWork() {
    const { work } = this.outbox;
    // Once the seat is open elsewhere, this tab's work would overwrite newer.
    remember(`unsent:${this.#id}`, work.length > 0 && !this.#stopped ? work : undefined);
  }

  /** Reports whether anything went. */
  #flush() {
    const due = this.#online ? this.outbox.take(this.#paused, performance.now()) : [];
    for (const { id, move } of due) this.#socket?.send(JSON.stringify({ id, ...move }));
    return due.length > 0;
  }

  #flushDrafts() {
    this.#draftTimer = this.#flush() ? setTimeout(() => this.#flushDrafts(), DRAFT_EVERY) : 0;
  }

  #ping() {
    const since = this.#online ? this.outbox.pinged : this.#heard;
    if (since !== undefined && performance.now() - Math.max(since, this.#heard) > SILENCE) this.#drop();
    else if (this.#online) this.send({ type: "ping" });
  }

  #open() {
    this.#heard = performance.now();
    this.#socket = openSocket(this.#endpoint);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#drop();
  }

  async #drop() {
    const socket = this.#socket;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = undefined;
    this.#online = false;
    this.outbox.disconnect();
    if (this.#stopped) return;
    if (this.#failures === 0) this.#listener.state("offline");
    // A server that answers but is not ready has paused the match, which the player should know.
    await serverReturn(this.#failures++, (answered) => this.#listener.state(answered ? "outage" : "offline"));
    this.#open();
  }

  /** @param {Update} update */
  #receive(update) {
    this.#heard = performance.now();
    if (update.type === "replaced" || (update.type === "refused" && !this.#online)) {
      this.#stopped = true;
      this.#keepWork();
      this.#listener.state(update.type === "replaced" ? "replaced" : "gone", update.reason);
      return;
    }
    const wasHeld = !this.#online || this.#paused;
    const view = update.parts ? this.#assemble(update.parts) : update.view;
    if (view) this.#paused = Boolean(view.paused);
    if (!this.#online) this.#greet();
    const request = this.outbox.answer(update.id, update.reason);
    // A refusal may come from the socket rather than the match, without the time.
    if (update.type !== "refused") {
      this.clock.note(update, this.#heard, request?.move.type === "ping" ? request.sent : undefined);
    }
    if (wasHeld) this.#flush();
    if (view) this.#listener.view(view);
    if (update.chat) this.#listener.chat(update.chat, update.type === "said");
    this.#listener.news(update);
    if (!request) return;
    this.#keepWork();
    this.#listener.answered(request.move, update.reason, isOverdue(request, this.#heard));
  }

  /** @param {Record<string, Partial<View>>} changed */
  #assemble(changed) {
    return /** @type {View} */ (Object.assign({}, ...Object.values(Object.assign(this.#parts, changed))));
  }

  #greet() {
    this.#online = true;
    this.#failures = 0;
    this.clock.reset();
    for (const delay of EARLY_PINGS) setTimeout(() => this.#ping(), delay);
    this.#listener.state("online");
  }
}
