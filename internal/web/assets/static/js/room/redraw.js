import { fill } from "../dom.js";

/** @import { Child } from "../dom.js" */

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Fills an element afresh if what it shows has changed. The focus stays on the control with the same data-key.
 * @param {Element} element
 * @param {unknown} shows all that the drawing depends on
 * @param {() => (Child | Child[])[]} draw
 */
export function redraw(element, shows, draw) {
  const signature = JSON.stringify(shows);
  if (drawn.get(element) === signature) return;
  drawn.set(element, signature);
  const key = element.querySelector(":focus")?.getAttribute("data-key");
  fill(element, ...draw());
  /** @type {HTMLElement | null} */ (key ? element.querySelector(`[data-key="${key}"]`) : null)?.focus();
}
