import { find, h } from "../dom.js";
import { t } from "../page.js";
import { RoundList } from "./round-list.js";

const cramped = matchMedia("(max-aspect-ratio: 1/1), (max-height: 500px)");

/** The panel beside the board, or over it where there is no room: the rounds and, between people, the chat. */
export class SideBar {
  rounds = new RoundList();
  #aside = find(document, "#sidebar");
  #toggle = find(document, "[data-action=rounds]");
  /** @type {Map<HTMLElement, HTMLElement>} each page's tab */
  #tabs = new Map();

  /** @param {HTMLElement} [chat] */
  constructor(chat) {
    for (const page of chat ? [this.rounds, chat] : [this.rounds]) {
      const label = t(page === chat ? "match.chat" : "match.rounds");
      this.#tabs.set(page, h(chat ? "button" : "h2", { class: "cap", onclick: () => this.#turnTo(page) }, label));
    }
    this.rounds.tabIndex = 0;
    this.#aside.append(h("header", {}, ...this.#tabs.values()), ...this.#tabs.keys());
    this.#turnTo(this.rounds);
    this.#open(!cramped.matches);
    cramped.addEventListener("change", () => this.#open(!cramped.matches));
    this.#toggle.addEventListener("click", () => this.#open(Boolean(this.#aside.hidden)));
    find(document, ".board").addEventListener("pointerdown", () => cramped.matches && this.#open(false));
  }

  /**
   * Marks a page as having news, unless it is on show.
   * @param {HTMLElement} page
   */
  flag(page) {
    if (page.hidden) this.#tabs.get(page)?.classList.add("news");
    if (this.#aside.hidden) this.#toggle.classList.add("news");
  }

  /** @param {boolean} open */
  #open(open) {
    this.#aside.hidden = !open;
    this.#toggle.ariaExpanded = String(open);
    this.#toggle.classList.remove("news");
  }

  /** @param {HTMLElement} shown */
  #turnTo(shown) {
    for (const [page, tab] of this.#tabs) {
      page.hidden = page !== shown;
      if (this.#tabs.size > 1) tab.ariaPressed = String(page === shown);
    }
    this.#tabs.get(shown)?.classList.remove("news");
  }
}
