/** The player's own keys, named as account.Keys names them. */
import { kbd, write } from "./dom.js";
import { settings, t } from "./page.js";

/** @typedef {keyof typeof settings.keys} Action */

/** @param {KeyboardEvent} event */
export function keyOf({ key }) {
  if (key === " ") return "Space";
  return key.length === 1 ? key.toLowerCase() : key;
}

/** @type {(event: KeyboardEvent, action: Action) => boolean} */
export const isKey = (event, action) => keyOf(event) === settings.keys[action];

/** @param {Action} action */
export function keyName(action) {
  const key = settings.keys[action];
  return /^[A-Z][a-z]/.test(key) ? t(`common.key.${key}`) : key.toUpperCase();
}

/**
 * An action's key, for its button. It follows any change in Settings.
 * @param {Action} action
 */
export function keyCap(action) {
  const cap = kbd(keyName(action));
  cap.dataset.shortcut = action;
  return cap;
}

addEventListener("settings", () => {
  for (const cap of document.querySelectorAll("[data-shortcut]")) {
    write(cap, keyName(/** @type {Action} */ (cap.getAttribute("data-shortcut"))));
  }
});
