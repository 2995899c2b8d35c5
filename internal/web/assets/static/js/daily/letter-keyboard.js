import { h, icon, verbatim } from "../dom.js";
import { fold } from "../fold.js";
import { vibrate } from "../haptics.js";
import { takeKeys } from "../keys.js";
import { t } from "../page.js";

const ROWS = [[..."qwertyuiop"], [..."asdfghjkl"], ["Enter", ..."zxcvbnm", "Backspace"]];

/**
 * Returns the letter that a key press means. A layout without Latin letters types the one in that key's place.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function letterOf({ key, code }) {
  const plain = fold(key);
  if (/^[a-z]$/.test(plain)) return plain;
  return /^\p{L}$/u.test(key) ? code.match(/^Key([A-Z])$/)?.[1].toLowerCase() : undefined;
}

/** The on-screen keyboard, which also listens to the real one while it is on show. */
export class LetterKeyboard extends HTMLElement {
  /** @type {Map<string, HTMLButtonElement>} */
  keys = new Map();
  #onKey;

  /** @param {(key: string) => void} onKey gets a lower-case letter, "Enter" or "Backspace" */
  constructor(onKey) {
    super();
    this.#onKey = onKey;
    this.append(...ROWS.map((row) => h("div", {}, ...row.map((key) => this.#key(key)))));
    this.role = "group";
    this.ariaLabel = t("daily.keyboard");
    this.addEventListener("click", () => vibrate(8));
    takeKeys(this, (event) => this.#press(event));
  }

  /** @param {string} key */
  #key(key) {
    const button = h(
      "button",
      { "data-repeats": key !== "Enter", onclick: () => this.#onKey(key) },
      h("span", verbatim, key),
    );
    if (key.length > 1) button.className = "wide";
    if (key === "Enter") button.textContent = t("daily.enter");
    if (key === "Backspace") {
      button.replaceChildren(icon("erase"));
      button.ariaLabel = t("daily.backspace");
    }
    this.keys.set(key, button);
    return button;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const key = this.keys.has(event.key) ? event.key : letterOf(event);
    if (key) this.#onKey(key);
    return Boolean(key);
  }
}

customElements.define("letter-keyboard", LetterKeyboard);
