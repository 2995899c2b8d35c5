/**
 * The one rule for where a key goes. It goes to the game, unless a dialog is open, it is a shortcut of the browser's,
 * the player is writing in a field, or it is Enter or Space on a control that was reached by keyboard.
 *
 * A field or a control that is part of the game's own typing says so with data-game-keys.
 */
import { isDialogOpen } from "./dialog.js";
import { controlOf } from "./presses.js";

const FIELD = "input:not([type=checkbox], [type=radio]), textarea, select";

/** @type {WeakSet<EventTarget>} controls that have the focus only because they were clicked, even before a dialog */
const clicked = new WeakSet();
let isTabbing = false;

addEventListener("pointerdown", noteClick, true);
addEventListener("keydown", ({ key }) => (isTabbing = key === "Tab"), true);
addEventListener("focusin", ({ target }) => isTabbing && target && clicked.delete(target));

/** @param {Event} event */
function noteClick({ target }) {
  const control = controlOf(target);
  isTabbing = false;
  if (control) clicked.add((control instanceof HTMLLabelElement && control.control) || control);
}

/**
 * Offers a game the keys that are its own, for as long as its element is on show.
 * @param {HTMLElement} game
 * @param {(event: KeyboardEvent) => boolean} press says whether it took the key
 */
export function takeKeys(game, press) {
  document.addEventListener("keydown", (event) => {
    // AltGr, which some layouts need for brackets, comes as Ctrl and Alt.
    const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (isShortcut || event.isComposing || isDialogOpen() || game.getClientRects().length === 0) return;
    const focused = /** @type {HTMLElement} */ (event.target);
    const isOwn = Boolean(focused.closest("[data-game-keys]"));
    if (!isOwn && focused.matches(FIELD)) return;
    const isControl = !isOwn && controlOf(focused) === focused;
    if (event.key === "Enter" || event.key === " ") {
      // A held key must not run on into whatever its first press brings up.
      if (event.repeat) return event.preventDefault();
      if (isControl && !clicked.has(focused)) return;
      if (isControl) focused.blur();
    }
    if (!press(event)) return;
    event.preventDefault();
    // Someone who starts spelling has moved on from whatever they last pressed.
    if (isControl && /^\p{L}$/u.test(event.key)) focused.blur();
  });
}
