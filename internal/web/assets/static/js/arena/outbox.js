/** @import { Reason } from "../page.js" */
/** @import { Move } from "./types.js" */

/**
 * @typedef {object} Request
 * @property {number} id
 * @property {Move} move
 * @property {number} made when the player made it
 * @property {number} [sent] when it went on the socket that is open now
 * @property {(refusal?: Reason) => void} settle
 */

/** These belong to their moment, so they never wait for a connection. */
const FLEETING = ["ping", "buzz", "chat", "emote"];
/** These make a player's entry. They wait out a pause, and are worth keeping through a reload. */
const WORK = ["draft", "submit", "edit", "done", "declare"];
/** How long work may go unanswered before the player should know. */
const OVERDUE = 1200;

/** The moves that the server has not answered yet, in the order that they were made. */
export class Outbox {
  /** @type {Request[]} */
  #requests = [];
  #lastID = 0;

  /** @param {Move[]} [work] what an earlier page left unanswered */
  constructor(work = []) {
    for (const move of work) this.add(move, Number.NEGATIVE_INFINITY);
  }

  /**
   * Resolves with the server's refusal, if any. A draft takes the place of one that is still waiting to go.
   * @param {Move} move
   * @param {number} now
   * @returns {Promise<Reason | undefined>}
   */
  add(move, now) {
    const last = this.#work.at(-1);
    return new Promise((settle) => {
      if (supersedes(move, last?.move) && last && last.sent === undefined) Object.assign(last, { move, settle });
      else this.#requests.push({ id: ++this.#lastID, move, made: now, settle });
    });
  }

  /**
   * Returns what should go on the socket now, and counts it as sent.
   * @param {boolean} paused
   * @param {number} now
   */
  take(paused, now) {
    const due = this.#requests.filter(({ sent, move }) => sent === undefined && !(paused && WORK.includes(move.type)));
    for (const request of due) request.sent = now;
    return due;
  }

  /**
   * Settles a request and returns it, unless it is work that met a pause and so has to go again.
   * @param {number | undefined} id
   * @param {Reason} [refusal]
   */
  answer(id, refusal) {
    const request = this.#requests.find((request) => request.id === id);
    if (!request) return undefined;
    if (refusal?.code === "move.paused" && WORK.includes(request.move.type)) {
      request.sent = undefined;
      return undefined;
    }
    this.#requests = this.#requests.filter((other) => other !== request);
    request.settle(refusal);
    return request;
  }

  /** With no socket, fleeting moves fail and the rest will go again, less the drafts that later ones have replaced. */
  disconnect() {
    for (const { id, move } of this.#requests) {
      if (FLEETING.includes(move.type)) this.answer(id, { code: "move.offline" });
    }
    this.#requests = condensed(this.#requests);
    for (const request of this.#requests) request.sent = undefined;
  }

  get #work() {
    return this.#requests.filter(({ move }) => WORK.includes(move.type));
  }

  get work() {
    return condensed(this.#work).map(({ move }) => move);
  }

  /** When the oldest unanswered ping was sent. */
  get pinged() {
    return this.#requests.find(({ move }) => move.type === "ping")?.sent;
  }

  /** @param {number} now */
  hasOverdue(now) {
    return this.#work.some((request) => isOverdue(request, now));
  }
}

/** @type {(request: Request, now: number) => boolean} */
export const isOverdue = ({ made }, now) => now - made > OVERDUE;

/** @param {Move} move whose words or lines are wanted, if it has any */
export const entryOf = ({ text = "", lines = [text] }) => lines.filter(Boolean);

/** @type {(later?: Move, earlier?: Move) => boolean} */
const supersedes = (later, earlier) => later?.type === "draft" && earlier?.type === "draft";

/** @param {Request[]} requests */
const condensed = (requests) => requests.filter(({ move }, i) => !supersedes(requests[i + 1]?.move, move));
