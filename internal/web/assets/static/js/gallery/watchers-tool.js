import { call, messageOf } from "../api.js";
import { closer, openDialog } from "../dialog.js";
import { fill, h, icon, write } from "../dom.js";
import { t } from "../page.js";
import { toast } from "../toast.js";

/** @import { Fixture } from "../../../wire.js" */
/** @import { Table, Update } from "../arena/types.js" */

/** The button by which a player sees how many are watching, gets the link, and opens a private match to watchers. */
export class WatchersTool {
  #path;
  #table;
  #count = h("span", { class: "count" });
  #body = h("div", { class: "stack watchers-offer" });
  element = h("button", { class: "tool heads", onclick: () => this.#open() }, icon("eye"), this.#count);

  /**
   * @param {string} id the match's
   * @param {Table} table
   */
  constructor(id, table) {
    this.#path = `/api/v1/lobby/matches/${id}`;
    this.#table = table;
    this.show(0);
  }

  /** @param {number} count */
  show(count) {
    write(this.#count, count > 0 ? String(count) : "");
    this.element.ariaLabel = this.element.title =
      count > 0 ? t("match.watchers", { count }) : t("match.watchers.title");
  }

  /** @param {Update} update */
  hear({ type, watchers = 0 }) {
    if (type === "watching") this.show(watchers);
    if (type !== "invited") return;
    if (this.#body.isConnected) this.#load();
    else this.element.classList.add("news");
  }

  async #open() {
    this.element.classList.remove("news");
    if (!(await this.#load()) || this.#body.isConnected) return;
    const done = closer(t("match.watchers.done"), { primary: true });
    openDialog(t("match.watchers.title"), this.#body, h("div", { class: "actions" }, done));
  }

  /**
   * Draws what the server says, after telling it of any consent, and reports whether it answered.
   * @param {{ agreed: boolean }} [consent]
   */
  async #load(consent) {
    try {
      this.#draw(await (consent ? call("PUT", `${this.#path}/consent`, consent) : call("GET", this.#path)));
      return true;
    } catch (error) {
      toast(messageOf(error));
      return false;
    }
  }

  /** @param {Fixture} fixture */
  #draw({ sides, seat = 0, watchable, link, public: listed }) {
    const focused = this.#body.contains(document.activeElement);
    const box = h("input", { type: "checkbox", checked: sides[seat].agreed });
    box.addEventListener("change", async () => {
      if (!(await this.#load({ agreed: box.checked }))) box.checked = !box.checked;
      else if (box.checked) this.#table.send({ type: "invite" });
    });
    /** @type {HTMLInputElement} */
    const address = h("input", { readonly: true, value: link, onfocus: () => address.select() });
    fill(
      this.#body,
      !listed && h("p", {}, t("match.watchers.private")),
      !listed && !watchable && sides[1 - seat].agreed && h("p", {}, t("match.watchers.asked")),
      !listed && h("label", {}, box, t("match.watchers.agree")),
      watchable && h("p", {}, t("match.watchers.open")),
      watchable && h("label", { class: "field" }, t("match.watchers.link"), address),
    );
    if (focused) box.focus();
  }
}
