import { call, messageOf } from "../api.js";
import { EMOTES } from "../arena/chat-choices.js";
import { h, icon, write } from "../dom.js";
import { explain, t } from "../page.js";

/** @import { ChatLine, Table } from "../arena/types.js" */

const KEPT = 100;

/** The talk among watchers. A name leads to its profile, where its owner can be blocked or reported. */
export class WatchersChat {
  #table;
  #log = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": t("match.chat") });
  #input = h("input", { maxlength: 280, autocomplete: "off" });
  #problem = h("p", { class: "problem", role: "alert" });
  /** Whether the box is asking for a name, without which nobody may speak. */
  #naming = false;
  element;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#label(t("match.chat.say"));
    const send = h("button", { class: "tool", "aria-label": t("match.chat.send") }, icon("send"));
    const form = h("form", {}, this.#input, send);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = this.#input.value.trim();
      if (text) this.#naming ? this.#takeName(text) : this.#say(text);
    });
    this.element = h("div", { class: "chat" }, this.#log, this.#problem, form, h("small", {}, t("gallery.chat.note")));
  }

  /** @param {ChatLine} line */
  add({ player, name, text = "", emote }) {
    const speaker = h("a", { href: `/players/${player}`, target: "_blank" }, h("bdi", {}, name));
    this.#log.append(h("p", {}, speaker, " ", h("bdi", {}, emote ? EMOTES[emote] : text)));
    if (this.#log.children.length > KEPT) this.#log.firstChild?.remove();
    this.#log.scrollTop = this.#log.scrollHeight;
  }

  /** @param {string} text */
  async #say(text) {
    this.#input.value = "";
    const refusal = await this.#table.send({ type: "chat", text });
    this.#naming = refusal?.code === "lobby.nameless";
    write(this.#problem, this.#naming ? t("gallery.chat.nameless") : refusal ? explain(refusal) : "");
    if (this.#naming) this.#label(t("gallery.chat.name"));
    else if (refusal) this.#input.value ||= text;
  }

  /** @param {string} name The page then loads again, since its socket was opened by somebody without one. */
  #takeName(name) {
    call("PATCH", "/api/v1/lobby", { name }).then(
      () => location.reload(),
      (error) => write(this.#problem, messageOf(error)),
    );
  }

  /** @param {string} words */
  #label(words) {
    this.#input.placeholder = this.#input.ariaLabel = words;
  }
}
