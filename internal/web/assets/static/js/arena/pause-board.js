import { closer, openDialog } from "../dialog.js";
import { h, kbd } from "../dom.js";
import { t } from "../page.js";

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
}

/**
 * Ends Practice, or resigns a match after asking.
 * @param {Table} table
 * @param {View} view
 */
export function quitButton(table, { options }) {
  const quit = async () => {
    if (options.practice || (await confirmResignation())) table.send({ type: "resign" });
  };
  return h("button", { class: "button", onclick: quit }, t(options.practice ? "match.finish" : "match.resign"));
}

function confirmResignation() {
  const choices = [closer(t("match.resign"), { value: "yes" }), closer(t("match.resign.stay"), { primary: true })];
  return openDialog(
    t("match.resign.title"),
    h("p", {}, t("match.resign.text")),
    h("div", { class: "actions" }, choices),
  );
}

customElements.define("pause-board", PauseBoard);
