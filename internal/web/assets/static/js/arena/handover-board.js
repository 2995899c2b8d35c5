import { h, icon, kbd } from "../dom.js";
import { t } from "../page.js";

/** @import { Table, View } from "./types.js" */

/** The step before each turn at a shared screen. The turn's time starts only when its player has the device. */
export class HandoverBoard extends HTMLElement {
  #begin = h("button", { class: "button primary large" }, t("match.pair.begin"), kbd("↵"));

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, { seat, round }) {
    super();
    const order = seat === round.chooser ? "first" : "second";
    this.#begin.addEventListener("click", () => table.send({ type: "next" }));
    this.#begin.setAttribute("aria-describedby", "handover");
    this.append(
      icon("people"),
      h("h3", { id: "handover" }, t("match.pair.handover", { name: table.names[seat] })),
      h("p", {}, t(`match.pair.handover.${order}`, { name: table.names[1 - seat] })),
      this.#begin,
    );
  }

  enter() {
    this.#begin.focus();
  }

  show() {}

  /** @param {KeyboardEvent} event */
  press({ key }) {
    if (key === "Enter") this.#begin.click();
    return key === "Enter";
  }
}

customElements.define("handover-board", HandoverBoard);
