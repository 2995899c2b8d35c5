import { closer, openDialog } from "../dialog.js";
import { h, icon, write } from "../dom.js";
import { explain, t } from "../page.js";
import { nameOf } from "./view.js";

/** @import { ChatLine } from "../arena/types.js" */
/** @import { Desk, RoomView } from "./types.js" */

/** The room's talk, which is there only while the host allows it, and never on the big screen. */
export class RoomChat {
  #tool;
  #log = h("div", { class: "talk", role: "log", tabindex: 0, "aria-label": t("match.chat") });

  /**
   * @param {HTMLElement} tool opens it
   * @param {Desk} desk
   */
  constructor(tool, desk) {
    this.#tool = Object.assign(tool, { hidden: true });
    const input = h("input", {
      maxlength: 280,
      autocomplete: "off",
      autofocus: true,
      "aria-label": t("match.chat.say"),
    });
    const problem = h("p", { role: "alert" });
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = input.value;
      input.value = "";
      const refusal = text.trim() ? await desk.send({ type: "chat", text }) : undefined;
      write(problem, refusal ? explain(refusal) : "");
      if (refusal) input.value ||= text;
    };
    const send = h("button", { class: "tool", "aria-label": t("match.chat.send") }, icon("send"));
    const form = h("form", { class: "field say", onsubmit }, input, send);
    tool.addEventListener("click", () => {
      tool.classList.remove("flagged");
      openDialog(t("match.chat"), this.#log, problem, form, closer(t("common.close")));
      this.#log.scrollTop = this.#log.scrollHeight;
    });
  }

  /** @param {RoomView} view */
  show({ room }) {
    this.#tool.hidden = !room.chat;
    if (!room.chat) this.#log.closest("dialog")?.close();
  }

  /** @type {(view: RoomView, lines: ChatLine[], isNew: boolean) => void} */
  add(view, lines, isNew) {
    if (!isNew) this.#log.replaceChildren();
    for (const { seat, text } of lines) {
      if (text) this.#log.append(h("p", {}, h("b", {}, nameOf(view, seat)), " ", h("bdi", {}, text)));
    }
    this.#log.scrollTop = this.#log.scrollHeight;
    this.#tool.classList.toggle("flagged", isNew && !this.#log.isConnected);
  }
}
