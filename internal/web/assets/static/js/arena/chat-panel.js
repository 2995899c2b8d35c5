import { call, messageOf } from "../api.js";
import { find, h, icon, write } from "../dom.js";
import { applySettings } from "../live-settings.js";
import { explain, settings, t } from "../page.js";
import { toast } from "../toast.js";
import { EMOTES } from "./chat-choices.js";
import { ChatDefences } from "./chat-defences.js";

/** @import { ChatLine, Table } from "./types.js" */

/** How long a line may go unanswered before the panel says so. */
const SLOW = 1200;

/** The talk between two people in a match, which is not kept. */
export class ChatPanel extends HTMLElement {
  #table;
  #log = h("div", { class: "log", role: "log", tabindex: 0, "aria-label": t("match.chat") });
  #input = h("input", { maxlength: 280, autocomplete: "off", "aria-label": t("match.chat.say") });
  #problem = h("p", { class: "problem", role: "alert" });
  #sending = false;
  #opponent = find(document, "score-pod[data-opponent]").dataset;
  #defences;

  /** @param {Table} table */
  constructor(table) {
    super();
    this.#table = table;
    this.#input.placeholder = t("match.chat.say");
    const emotes = Object.entries(EMOTES).map(([name, face]) => {
      const label = t(`match.emote.${name}`);
      return h("button", { "aria-label": label, title: label, onclick: () => this.#send("emote", name) }, face);
    });
    const toggle = h("input", { type: "checkbox", checked: !settings.hide_emotes });
    toggle.addEventListener("change", () => this.#showEmotes(toggle.checked));
    const form = h(
      "form",
      {},
      this.#input,
      h("button", { class: "tool", "aria-label": t("match.chat.send") }, icon("send")),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#say();
    });
    // Send must not take the focus, which would close a phone's keyboard.
    form.addEventListener("mousedown", (event) => event.target === this.#input || event.preventDefault());
    this.#defences = new ChatDefences(table, this.#opponent.opponent ?? "", (on) =>
      this.#log.classList.toggle("muted", on),
    );
    this.classList.toggle("plain", settings.hide_emotes);
    this.append(
      this.#log,
      h("div", { class: "emotes" }, emotes),
      this.#problem,
      form,
      h("footer", {}, h("label", {}, toggle, t("match.emotes")), this.#defences),
    );
  }

  clear() {
    this.#log.replaceChildren();
  }

  /**
   * Adds a line, and returns what it shows, or "" for one that the player has hidden.
   * @param {ChatLine} line
   */
  add({ seat, text = "", emote }) {
    const said = emote ? `${EMOTES[emote] ?? ""} ${t(`match.emote.${emote}`)}` : text;
    const theirs = String(seat) === this.#opponent.seat;
    const name = h("b", {}, this.#table.names[seat]);
    this.#log.append(h("p", { class: emote && "emote", "data-theirs": theirs }, name, " ", h("bdi", {}, said)));
    this.#log.scrollTop = this.#log.scrollHeight;
    return (emote && settings.hide_emotes) || (theirs && this.#defences.silenced) ? "" : said;
  }

  /** A line leaves the box only once the server has taken it. */
  async #say() {
    const text = this.#input.value;
    this.#input.focus();
    if (this.#sending || !text.trim()) return;
    this.#sending = true;
    const taken = await this.#send("chat", text);
    this.#sending = false;
    if (taken && this.#input.value.startsWith(text)) this.#input.value = this.#input.value.slice(text.length);
  }

  /**
   * Reports whether the server took it, and shows why if not.
   * @param {"chat" | "emote"} type
   * @param {string} text
   */
  async #send(type, text) {
    write(this.#problem, "");
    const waiting = setTimeout(() => write(this.#problem, t("match.chat.waiting")), SLOW);
    const refusal = await this.#table.send({ type, text });
    clearTimeout(waiting);
    write(this.#problem, refusal ? explain(refusal) : "");
    return !refusal;
  }

  /** @param {boolean} shown */
  #showEmotes(shown) {
    applySettings({ hide_emotes: !shown });
    this.classList.toggle("plain", !shown);
    call("PUT", "/api/v1/settings/emotes", { shown }).catch((error) => toast(messageOf(error)));
  }
}

customElements.define("chat-panel", ChatPanel);
