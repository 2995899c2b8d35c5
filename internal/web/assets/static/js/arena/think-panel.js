import { h, kbd } from "../dom.js";
import { t } from "../page.js";

/** @import { Table, View } from "./types.js" */

/** What stands in place of the entry at a shared screen, where nobody writes while the clock runs. */
export class ThinkPanel extends HTMLElement {
  #ready = h("button", { class: "button" }, t("match.pair.ready"), kbd("↵"));

  /** @param {Table} table */
  constructor(table) {
    super();
    this.#ready.addEventListener("click", () => table.send({ type: "done" }));
    this.append(h("p", {}, t("match.pair.think")), this.#ready);
  }

  /** @param {View} view */
  show({ phase, open }) {
    this.#ready.disabled = phase !== "play" || Boolean(open);
  }

  /** @param {KeyboardEvent} event */
  press({ key }) {
    if (key === "Enter") this.#ready.click();
    return key === "Enter";
  }
}

customElements.define("think-panel", ThinkPanel);
