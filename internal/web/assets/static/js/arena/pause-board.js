import { h, kbd } from "../dom.js";
import { t } from "../page.js";
import { quitButton } from "./quitting.js";

/** @import { Table, View } from "./types.js" */

/** What stands in place of the board while a match is paused. */
export class PauseBoard extends HTMLElement {
  #resume;

  /**
   * @param {Table} table
   * @param {View} view
   */
  constructor(table, view) {
    super();
    const resume = () => table.send({ type: "resume" });
    this.#resume = h("button", { class: "button primary large", onclick: resume }, t("match.resume"), kbd("↵"));
    const home = h("a", { class: "button", href: "/" }, t("match.later"));
    this.append(
      h("h3", {}, t(`match.paused.${view.paused}`)),
      h("p", {}, t("match.paused.text")),
      this.#resume,
      h("div", { class: "actions" }, home, quitButton(table, view)),
    );
  }

  enter() {
    this.#resume.focus();
  }

  show() {}

  /** @param {KeyboardEvent} event */
  press({ key }) {
    if (key === "Enter") this.#resume.click();
    return key === "Enter";
  }
}

customElements.define("pause-board", PauseBoard);
