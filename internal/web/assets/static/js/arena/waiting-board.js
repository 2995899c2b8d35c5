import { h } from "../dom.js";
import { t } from "../page.js";

/** @import { Table, View } from "./types.js" */

/** What stands in place of the board while a match between people waits for one of them to arrive. */
export class WaitingBoard extends HTMLElement {
  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, { paused, seat, options }) {
    super();
    const text = options.tournament ? "match.waiting.tournament" : "match.waiting.text";
    this.role = "status";
    this.append(
      h("h3", {}, t("match.waiting", { name: table.names[1 - seat] })),
      h("p", {}, t(paused ? "match.waiting.fault" : text)),
    );
  }

  enter() {}

  show() {}
}

customElements.define("waiting-board", WaitingBoard);
