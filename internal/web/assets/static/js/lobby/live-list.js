import { h } from "../dom.js";
import { t } from "../page.js";

/** How long a row that has gone keeps its place, for a finger that is already on its way. */
const LINGER = 3000;

/** @param {Element} row */
const keyOf = (row) => row.getAttribute("data-key");

/** @param {Element} row rises into view, and for a moment takes no click, which would be meant for what was there before */
function arriving(row) {
  row.classList.add("arriving");
  setTimeout(() => row.classList.remove("arriving"), 600);
  return row;
}

/**
 * Rows that come and go. Every row down to the last that is pointed at, focused or only
 * just gone keeps its place, so nothing moves from under the player; the rest follow the server.
 */
export class LiveList extends HTMLElement {
  /** @type {Map<string | null, Element>} */
  #wanted = new Map();
  /** @type {WeakMap<Element, string>} each row's markup as the server sent it */
  #sources = new WeakMap();
  /** @type {WeakMap<Element, number>} */
  #goneAt = new WeakMap();

  connectedCallback() {
    for (const row of this.children) this.#sources.set(row, row.outerHTML);
    this.update(/** @type {Element} */ (this.cloneNode(true)));
    setInterval(() => this.#settle(), 500);
  }

  /**
   * @param {Element} fresh the list as the server now has it
   * @param {boolean} [asked] the player asked for a different list, so there is nothing to hold still
   */
  update(fresh, asked = false) {
    this.#wanted = new Map([...fresh.children].map((row) => [keyOf(row), row]));
    if (asked) this.replaceChildren();
    this.#settle();
  }

  #settle() {
    for (const row of [...this.children]) this.#renew(row);
    const rows = [...this.children];
    const lingers = (/** @type {Element} */ row) => performance.now() - (this.#goneAt.get(row) ?? -LINGER) < LINGER;
    const held = rows.findLastIndex((row) => row.matches(":hover, :focus-within") || lingers(row)) + 1;
    const heldKeys = rows.slice(0, held).map(keyOf);
    const rest = [...this.#wanted]
      .filter(([key]) => !heldKeys.includes(key))
      .map(([key, source]) => rows.find((row) => keyOf(row) === key) ?? arriving(this.#copy(source)));
    for (const row of rows.slice(held)) if (!rest.includes(row)) row.remove();
    rest.forEach((row, i) => {
      if (this.children[held + i] !== row) this.insertBefore(row, this.children[held + i] ?? null);
    });
  }

  /** @param {Element} row is brought up to date where it stands, unless that would take the focus from it */
  #renew(row) {
    const source = this.#wanted.get(keyOf(row));
    if (!source && !this.#goneAt.has(row)) {
      this.#goneAt.set(row, performance.now());
      this.#sources.delete(row);
      row.classList.add("gone");
      for (const button of row.querySelectorAll("button")) button.ariaDisabled = "true";
      row.querySelector(".actions")?.append(h("span", { class: "chip stamp" }, t("lobby.script.gone")));
    } else if (source && source.outerHTML !== this.#sources.get(row) && !row.matches(":focus-within")) {
      row.replaceWith(this.#copy(source));
    }
  }

  /** @param {Element} source */
  #copy(source) {
    const row = document.importNode(source, true);
    this.#sources.set(row, source.outerHTML);
    return row;
  }
}

customElements.define("live-list", LiveList);
