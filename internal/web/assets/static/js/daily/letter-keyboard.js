import { isDialogOpen } from "../dialog.js";
import { h, icon } from "../dom.js";
import { vibrate } from "../haptics.js";
import { t } from "../page.js";

const ROWS = [[..."qwertyuiop"], [..."asdfghjkl"], ["Enter", ..."zxcvbnm", "Backspace"]];

/**
 * Returns the letter that a key press means. A layout without Latin letters types the one in that key's place.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function letterOf({ key, code }) {
  const plain = key.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  if (/^[a-z]$/.test(plain)) return plain;
  return /^\p{L}$/u.test(plain) ? code.match(/^Key([A-Z])$/)?.[1].toLowerCase() : undefined;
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
    // A tapped key must not take the focus, or a real Enter would press it again.
    this.addEventListener("mousedown", (event) => event.preventDefault());
    this.addEventListener("click", () => vibrate(8));
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {string} key */
  #key(key) {
    const button = h("button", { onclick: () => this.#onKey(key) }, key);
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
    if (event.ctrlKey || event.metaKey || event.altKey || isDialogOpen() || this.offsetParent === null) return;
    const target = /** @type {Element} */ (event.target);
    const key = this.keys.has(event.key) ? event.key : letterOf(event);
    if (!key || target.matches("input, textarea") || (key === "Enter" && target.matches("a, button, summary"))) return;
    event.preventDefault();
    // Someone who starts typing has moved on from whatever they last pressed.
    if (target instanceof HTMLElement && target.matches("a, .button, .tool")) target.blur();
    this.#onKey(key);
  }
}

customElements.define("letter-keyboard", LetterKeyboard);
