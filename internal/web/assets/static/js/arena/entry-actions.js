import { fill, h, kbd } from "../dom.js";
import { t } from "../page.js";

/** @import { Table, View } from "./types.js" */

/** Submit (or Edit), Clear and Done. The buttons keep their places, so a double tap cannot end the round. */
export class EntryActions extends HTMLElement {
  #commit = h("button", { class: "button" });
  #clear;
  #done;
  #table;
  #label;
  #submit;
  /** @type {boolean | undefined} */
  #closed;

  /**
   * @param {Table} table
   * @param {{ label: string, submit: () => void, clear: () => void }} entry
   */
  constructor(table, { label, submit, clear }) {
    super();
    this.#table = table;
    this.#label = label;
    this.#submit = submit;
    this.#commit.addEventListener("click", () => (this.#closed ? table.send({ type: "edit" }) : submit()));
    this.#clear = h("button", { class: "button", onclick: clear }, t("match.clear"));
    this.#done = h("button", { class: "button", onclick: () => table.send({ type: "done" }) });
    this.append(this.#commit, this.#clear, this.#done);
  }

  /**
   * @param {View} view
   * @param {boolean} hasText
   */
  show(view, hasText) {
    const closed = isClosed(view);
    const playing = isWriting(view);
    this.#commit.disabled = !playing || !(closed || hasText);
    this.#clear.disabled = !playing || closed || !hasText;
    this.#done.disabled = !playing || Boolean(view.open) || Boolean(view.desks[view.seat].done);
    if (closed === this.#closed) return;
    this.#closed = closed;
    this.#commit.classList.toggle("primary", !closed);
    this.#done.classList.toggle("primary", closed);
    fill(this.#commit, closed ? t("match.edit") : this.#label, kbd(closed ? "⌫" : "↵"));
    fill(this.#done, this.#table.doneLabel ?? t(view.shared ? "match.pass" : "match.done"), closed && kbd("↵"));
  }

  /**
   * Enter submits and then finishes; Backspace opens the entry again.
   * @param {KeyboardEvent} event
   */
  press({ key, shiftKey }) {
    if (key === "Backspace" && this.#closed) this.#table.send({ type: "edit" });
    else if (key !== "Enter" || shiftKey) return false;
    else if (this.#closed) this.#done.click();
    else this.#submit();
    return true;
  }
}

/** @param {View} view whether this is the time for making an entry */
export const isWriting = (view) => view.phase === (view.shared ? "turn" : "play");

/** @param {View} view whether the seat's entry is shut against changes */
export const isClosed = (view) => Boolean(view.entry.locked || view.desks[view.seat].done);

customElements.define("entry-actions", EntryActions);
