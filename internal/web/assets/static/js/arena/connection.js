import { openSocket } from "../account/claim.js";
import { ServerClock } from "./server-clock.js";

/** @import { Reason } from "../page.js" */
/** @import { ChatLine, Move, Update, View } from "./types.js" */

const PING_EVERY = 2000;
/** The first answers reach a page that is busy drawing its board, which skews their times. So these follow close behind. */
const EARLY_PINGS = [0, 60, 150, 400];
const SILENCE = 6000;
/** Drafts go at most this often, well inside the server's limit on moves. */
const DRAFT_EVERY = 70;
/** These belong to their moment, so they are not sent again after a break in the connection. */
const FLEETING = ["ping", "buzz", "chat", "emote"];

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} view
 * @property {(move: Move, refusal?: Reason) => void} answered
 * @property {(lines: ChatLine[], isNew: boolean) => void} chat
 * @property {(state: "online" | "offline" | "outage" | "replaced" | "gone") => void} state
 */

/** A match's socket. It reconnects by itself, and sends again whatever was not answered. */
export class Connection {
  clock = new ServerClock();
  #path;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #online = false;
  #stopped = false;
  #failures = 0;
  #lastID = 0;
  /** @type {Map<number, { move: Move, sent: number }>} */
  #unanswered = new Map();
  /** @type {Move | undefined} */
  #draft;
  #draftTimer = 0;
  #heard = 0;

  /**
   * @param {string} id the match's
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#path = `/api/v1/matches/${id}/socket`;
    this.#listener = listener;
    this.#open();
    setInterval(() => this.#ping(), PING_EVERY);
    document.addEventListener("visibilitychange", () => this.#ping());
    addEventListener("pagehide", () => this.#sendDraft());
  }

  /**
   * Sends a move, after any draft that came before it.
   * @param {Move} move
   */
  send(move) {
    this.#sendDraft();
    this.#post(move);
  }

  /**
   * Sends a draft soon. A later one takes its place.
   * @param {Move} move
   */
  draft(move) {
    this.#draft = move;
    if (!this.#draftTimer) this.#sendDraft();
  }

  #sendDraft() {
    clearTimeout(this.#draftTimer);
    this.#draftTimer = 0;
    if (!this.#draft || !this.#online) return;
    this.#post(this.#draft);
    this.#draft = undefined;
    this.#draftTimer = setTimeout(() => this.#sendDraft(), DRAFT_EVERY);
  }

  /** @param {Move} move */
  #post(move) {
    const id = ++this.#lastID;
    this.#unanswered.set(id, { move, sent: performance.now() });
    if (this.#online) this.#socket?.send(JSON.stringify({ id, ...move }));
  }

  #ping() {
    const waiting = [...this.#unanswered.values()].find(({ move }) => move.type === "ping");
    const since = this.#online ? waiting?.sent : this.#heard;
    if (since !== undefined && performance.now() - Math.max(since, this.#heard) > SILENCE) this.#drop();
    else if (this.#online) this.#post({ type: "ping" });
  }

  #open() {
    this.#heard = performance.now();
    this.#socket = openSocket(this.#path);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#drop();
  }

  #drop() {
    const socket = this.#socket;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = undefined;
    this.#online = false;
    if (this.#stopped) return;
    if (this.#failures === 0) this.#listener.state("offline");
    // A server that answers but is not ready has paused the match, which the player should know.
    fetch("/readyz").then(
      ({ ok }) => ok || this.#online || this.#listener.state("outage"),
      () => {},
    );
    setTimeout(() => this.#open(), Math.min(200 * 2 ** this.#failures++, 2000) * (0.5 + Math.random()));
  }

  /** @param {Update} update */
  #receive(update) {
    this.#heard = performance.now();
    if (update.type === "replaced" || (update.type === "refused" && !this.#online)) {
      this.#stopped = true;
      this.#listener.state(update.type === "replaced" ? "replaced" : "gone");
      return;
    }
    if (!this.#online) this.#greet();
    const request = this.#unanswered.get(update.id ?? 0);
    this.#unanswered.delete(update.id ?? 0);
    // A refusal may come from the socket rather than the match, without the time.
    if (update.type !== "refused") {
      this.clock.note(update, this.#heard, request?.move.type === "ping" ? request.sent : undefined);
    }
    if (update.view) this.#listener.view(update.view);
    if (update.chat) this.#listener.chat(update.chat, update.type === "said");
    if (request) this.#listener.answered(request.move, update.reason);
  }

  #greet() {
    this.#online = true;
    this.#failures = 0;
    this.clock.reset();
    const again = [...this.#unanswered.values()].filter(({ move }) => !FLEETING.includes(move.type));
    this.#unanswered.clear();
    for (const delay of EARLY_PINGS) setTimeout(() => this.#ping(), delay);
    for (const { move } of again) this.#post(move);
    this.#sendDraft();
    this.#listener.state("online");
  }
}
