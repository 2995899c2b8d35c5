import { claim } from "../account/claim.js";
import { call, messageOf } from "../api.js";
import { dateOf, today } from "../daily/day.js";
import { find, h } from "../dom.js";
import { t } from "../page.js";
import { request } from "../request.js";
import { remember } from "../tab-storage.js";
import { notice } from "../toast.js";
import "./copy-link.js";
import { LiveList } from "./live-list.js";
import { guessRegion } from "./region.js";
import { openLobby } from "./socket.js";
import "./time-left.js";
import { answerCall } from "./watch.js";

/** @import { State } from "./socket.js" */

/** @param {FormData} data */
const fieldsOf = (data) => new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));

/** A page of the lobby. The server draws it; this sends its forms, and draws again what is marked data-live. */
class LobbyPage extends HTMLElement {
  /** The region to save, while the player has none and has made no choice. */
  #guess = this.hasAttribute("data-guess-region") ? guessRegion() : "";
  #sending = false;
  #drawing = Promise.resolve();
  #stale = false;
  /** @type {Map<string, string>} the markup that each live part was last given */
  #drawn = new Map();

  connectedCallback() {
    for (const part of this.querySelectorAll("[data-live]")) this.#drawn.set(part.id, part.innerHTML);
    const region = /** @type {HTMLSelectElement | null} */ (this.querySelector(".create [name=region]"));
    if (region && this.#guess) region.value = this.#guess;
    this.addEventListener("submit", (event) => this.#submit(event));
    this.querySelector(".sharing")?.addEventListener("change", (event) => {
      /** @type {HTMLFormElement} */ (event.currentTarget).requestSubmit();
    });
    this.querySelector(".filters")?.addEventListener("change", (event) => {
      const chosen = [...fieldsOf(new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)))];
      history.replaceState(null, "", `?${new URLSearchParams(chosen.filter(([, value]) => value))}`);
      this.#redraw("board");
    });
    openLobby({
      attention: this.querySelector("#board") ? "board" : "",
      online: (online) => notice(online ? "" : t("lobby.script.offline")),
      update: ({ type, state }) => {
        if (state) this.#saveRegion(state);
        if (state ? !answerCall(state) : type !== "beat") this.#refresh();
      },
    });
  }

  /** @param {State} state */
  #saveRegion({ you, region, region_chosen }) {
    if (region || region_chosen) this.#guess = "";
    if (you.id && this.#guess) call("PATCH", "/api/v1/lobby", { region_guess: this.#guess }).catch(() => {});
  }

  /** However many updates come while the page is being fetched, it is fetched only once more. */
  #refresh() {
    if (this.#stale || this.#drawn.size === 0) return;
    this.#stale = true;
    this.#drawing = this.#drawing.then(() => {
      this.#stale = false;
      return this.#draw();
    });
  }

  /** @param {string} [asked] the id of a list that the player has just changed, which need not hold still */
  #redraw(asked) {
    this.#drawing = this.#drawing.then(() => this.#draw(asked));
  }

  /** @param {string} [asked] */
  async #draw(asked) {
    const address = new URL(location.href);
    address.searchParams.set("date", dateOf(today()));
    // A failure needs no word of its own: the socket reports a lost connection, and its return draws again.
    const text = await request(address, { headers: claim, quiet: !asked })
      .then((response) => response.text)
      .catch(() => "");
    for (const fresh of new DOMParser().parseFromString(text, "text/html").querySelectorAll("[data-live]")) {
      const part = document.getElementById(fresh.id);
      const markup = fresh.innerHTML;
      if (part instanceof LiveList) part.update(fresh, fresh.id === asked);
      else if (markup !== this.#drawn.get(fresh.id)) part?.replaceChildren(...fresh.childNodes);
      this.#drawn.set(fresh.id, markup);
    }
  }

  /** @param {SubmitEvent} event */
  async #submit(event) {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const action = form.getAttribute("action") ?? "";
    if (form.matches(".computer-offer")) remember("seeking", true);
    if (action.startsWith("/arena") || form.matches(".computer-offer")) return;
    event.preventDefault();
    if (!action || this.#sending || form.closest(".gone") || this.#askName(form)) return;

    const fields = fieldsOf(new FormData(form, form.querySelector("button")));
    if (this.#guess) fields.set("region-guess", this.#guess);
    this.querySelector(".problem")?.remove();
    this.#sending = true;
    try {
      const { path } = await call("POST", action, fields);
      if (path) location.assign(path);
      else this.#redraw(form.closest("live-list")?.id);
    } catch (error) {
      const problem = h("p", { class: "problem", role: "alert" }, messageOf(error));
      (form.closest(".row") ?? form.querySelector(".launch") ?? form).append(problem);
    }
    this.#sending = false;
  }

  /** @param {HTMLFormElement} form gains a box for the name if it needs one. This reports whether it has. */
  #askName(form) {
    const template = this.querySelector("template");
    if (!template || !form.querySelector("[data-needs-name]") || form.querySelector(".ask-name")) return false;
    this.querySelector(".ask-name")?.remove();
    (form.querySelector(".launch") ?? form).append(template.content.cloneNode(true));
    find(form, ".ask-name input").focus();
    return true;
  }
}

customElements.define("lobby-page", LobbyPage);
