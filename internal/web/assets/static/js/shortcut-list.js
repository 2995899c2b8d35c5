import { call, messageOf } from "./api.js";
import { find, write } from "./dom.js";
import { applySettings } from "./live-settings.js";
import { t } from "./page.js";
import { keyName, keyOf } from "./shortcuts.js";
import { toast } from "./toast.js";

/** @import { Action } from "./shortcuts.js" */

/** These keep their usual meaning while a shortcut waits for its key. */
const PASSED = ["Tab", "Enter", "Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];

/** The shortcuts in Settings. A pressed one takes the next key, which the server may refuse. */
class ShortcutList extends HTMLElement {
  #buttons = /** @type {HTMLElement[]} */ ([...this.querySelectorAll(".shortcut")]);
  /** @type {HTMLElement | undefined} */
  #waiting;

  connectedCallback() {
    for (const button of this.#buttons) {
      button.addEventListener("click", () => this.#waitOn(button === this.#waiting ? undefined : button));
      button.addEventListener("blur", () => this.#waitOn(undefined));
    }
    // Taken as it rises, or the Space that was chosen would press the button again.
    this.addEventListener("keydown", (event) => this.#take(event));
    this.addEventListener("keyup", (event) => this.#take(event));
    find(this, ".actions button").addEventListener("click", () => this.#save("DELETE"));
    addEventListener("settings", () => this.#draw());
    this.#draw();
  }

  /** @param {HTMLElement | undefined} button */
  #waitOn(button) {
    this.#waiting = button;
    button?.focus();
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #take(event) {
    const action = this.#waiting?.dataset.action;
    if (!action || PASSED.includes(event.key)) return;
    event.preventDefault();
    if (event.type === "keydown") return;
    this.#waitOn(undefined);
    this.#save("PUT", { [action]: keyOf(event) });
  }

  /**
   * @param {string} method
   * @param {object} [keys]
   */
  async #save(method, keys) {
    try {
      applySettings({ keys: await call(method, "/api/v1/settings/keys", keys) });
      toast(t("settings.saved"));
    } catch (error) {
      toast(messageOf(error));
    }
  }

  #draw() {
    for (const button of this.#buttons) {
      const waiting = button === this.#waiting;
      button.ariaPressed = String(waiting);
      write(
        find(button, "span"),
        waiting ? t("settings.keys.press") : keyName(/** @type {Action} */ (button.dataset.action)),
      );
    }
  }
}

customElements.define("shortcut-list", ShortcutList);
