import { call, messageOf } from "../api.js";
import { closer, openDialog } from "../dialog.js";
import { h, write } from "../dom.js";
import { t } from "../page.js";
import { toast } from "../toast.js";
import { CAUSES } from "./chat-choices.js";

/** @import { Table } from "./types.js" */

/** Where the tab remembers, across a reload, that this match's opponent is "muted" or "blocked". */
const KEY = `chat.v1 ${location.pathname}`;

/** What a player can do about their opponent: mute, block and report. */
export class ChatDefences extends HTMLElement {
  #table;
  #opponent;
  #onSilence;
  #mute = h("button", { class: "link", onclick: () => this.#set(this.silenced ? "" : "muted") });
  #block = h("button", { class: "link", onclick: () => this.#askToBlock() });
  /** Whether the opponent's lines are to be hidden. */
  silenced = false;

  /**
   * @param {Table} table
   * @param {string} opponent their id
   * @param {(silenced: boolean) => void} onSilence
   */
  constructor(table, opponent, onSilence) {
    super();
    this.#table = table;
    this.#opponent = opponent;
    this.#onSilence = onSilence;
    this.append(
      this.#mute,
      this.#block,
      h("button", { class: "link", onclick: () => this.#report() }, t("match.report")),
    );
    this.#set(sessionStorage.getItem(KEY) ?? "");
  }

  /** @param {string} state */
  #set(state) {
    const blocked = state === "blocked";
    sessionStorage.setItem(KEY, state);
    this.silenced = state !== "";
    this.#mute.hidden = this.#block.disabled = blocked;
    write(this.#mute, t(this.silenced ? "match.chat.unmute" : "match.chat.mute"));
    write(this.#block, t(blocked ? "match.block.done" : "match.block"));
    this.#onSilence(this.silenced);
  }

  /** It asks, because a block also ends a friendship. The chat is muted whether or not the server answers. */
  async #askToBlock() {
    const choices = [closer(t("match.block"), { value: "yes" }), closer(t("match.cancel"), { primary: true })];
    const text = h("p", {}, t("match.block.text"));
    if (!(await openDialog(t("match.block.title"), text, h("div", { class: "actions" }, choices)))) return;
    this.#set("muted");
    await call("PUT", `/api/v1/lobby/blocks/${this.#opponent}`).then(
      () => this.#set("blocked"),
      (error) => toast(messageOf(error)),
    );
  }

  async #report() {
    const causes = CAUSES.map((value) => closer(t(`match.report.${value}`), { value }));
    const cancel = h("div", { class: "actions" }, closer(t("match.cancel"), { primary: true }));
    const cause = await openDialog(t("match.report.title"), h("p", {}, t("match.report.text")), causes, cancel);
    if (cause) this.#table.send({ type: "report", text: cause });
  }
}

customElements.define("chat-defences", ChatDefences);
