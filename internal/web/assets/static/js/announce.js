import { h } from "./dom.js";

/** Long enough for a scene to take the focus, which would cut the speech short. */
const WAIT = 500;

/** How long a line stays in the page, for a reader that is still busy with the one before. */
const LIFE = 20_000;

const region = document.body.appendChild(h("div", { class: "unseen announcer", "aria-live": "polite" }));

/**
 * Has a screen reader say something, after whatever it is saying.
 * @param {string} text
 * @param {number} [wait] milliseconds
 */
export function announce(text, wait = WAIT) {
  const line = h("p", {}, text);
  setTimeout(() => region.append(line), wait);
  setTimeout(() => line.remove(), LIFE);
}
