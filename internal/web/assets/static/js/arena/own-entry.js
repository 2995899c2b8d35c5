import { recall, remember } from "../tab-storage.js";
import { isWriting } from "./entry-actions.js";
import { KINDS } from "./kinds.js";

/** @import { Connection } from "./connection.js" */
/** @import { Move, View } from "./types.js" */

/** The page's own copy of what the player is writing, which outlives a pause, a reload and a restart of the server. */
export class OwnEntry {
  /** @type {{ round: number, seat: number, lines: string[], notes?: unknown }} */
  #draft;
  /** Whether the draft is an earlier page's, which the player may since have bettered on another device. */
  #inherited = true;
  /** Whether Submit locks the entry, rather than ending a turn or an attempt. */
  #locks = false;
  #name;
  #connection;

  /**
   * @param {string} id the match's
   * @param {Connection} connection
   */
  constructor(id, connection) {
    this.#name = `draft:${id}`;
    this.#connection = connection;
    this.#draft = recall(this.#name) ?? { round: 0, seat: 0, lines: [] };
  }

  get draft() {
    return this.#draft;
  }

  /**
   * @param {View} view
   * @param {boolean} [typed] whether nobody buzzes, as in a room
   */
  follow({ round, seat, entry, shared }, typed = false) {
    const lines = entry.lines?.map((line) => line.text) ?? [];
    const isStale = this.#draft.lines.length === 0 || (this.#inherited && this.#unanswered.length === 0);
    if (this.#draft.round !== round.number || this.#draft.seat !== seat)
      this.#keep({ round: round.number, seat, lines });
    else if (lines.length > 0 && isStale) this.#keep({ ...this.#draft, lines });
    this.#inherited &&= lines.length === 0;
    this.#locks = typed || (!shared && !KINDS[round.kind]?.buzzed);
  }

  /**
   * @param {string[]} lines
   * @param {unknown} [notes] whatever else a board needs to carry on from them
   */
  write(lines, notes) {
    this.#inherited = false;
    this.#keep({ ...this.#draft, lines, notes });
    this.send({ type: "draft", lines });
  }

  /**
   * Sends the draft again, for a server that has restarted without it.
   * @param {View} view
   */
  resend(view) {
    const { lines } = this.#draft;
    const isWanted = isWriting(view) && !view.paused && this.#unanswered.length === 0;
    if (isWanted && lines.length > 0) this.send({ type: "draft", lines });
  }

  /**
   * Sends a move for this round. The box stays open until a Submit is answered, so writing on meanwhile is an Edit.
   * @param {Move} move
   */
  send(move) {
    const { round, seat } = this.#draft;
    const closing = this.#unanswered.findLast(({ type }) => type !== "draft");
    const isClosing = closing?.round === round && ["submit", "done"].includes(closing.type);
    const rewrites = move.type === "draft" || (move.type === "submit" && move.text !== closing?.text);
    if (this.#locks && isClosing && rewrites) this.#connection.send({ round, seat, type: "edit" });
    return this.#connection.send({ round, seat, ...move });
  }

  get #unanswered() {
    return this.#connection.outbox.work;
  }

  /** @param {OwnEntry["draft"]} draft */
  #keep(draft) {
    this.#draft = draft;
    remember(this.#name, draft.lines.length > 0 ? draft : undefined);
  }
}
