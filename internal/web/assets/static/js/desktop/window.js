/** Hands to the app what a browser would do itself, so that it works alike in every kind of web view. */
import { request } from "../request.js";

/**
 * @param {string} errand
 * @param {Record<string, string>} fields
 */
function tell(errand, fields) {
  request(`/desktop/${errand}`, { quiet: true, method: "POST", body: new URLSearchParams(fields) }).catch(() => {});
}

/**
 * Opens an outside link in the browser, and any other in this window, even if it asks
 * for a second window or a download. The app sees a download coming, and saves it.
 * @param {MouseEvent} event
 */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented || event.button > 1) return;
  event.preventDefault();
  if (link.origin === location.origin) location.assign(link.href);
  else tell("browse", { url: link.href });
}

/** @type {Record<string, string>} */
const zoomKeys = { "+": "in", "=": "in", "-": "out", _: "out", 0: "reset" };

/**
 * The web view's own zoom keys are off, along with its other shortcuts. The page
 * hears the character, so this holds wherever a keyboard has its plus and minus.
 * @param {KeyboardEvent} event
 */
function zoom(event) {
  const way = zoomKeys[event.key];
  if (!way || !event.ctrlKey || event.altKey) return; // AltGr comes as Ctrl with Alt
  event.preventDefault();
  event.stopImmediatePropagation();
  tell("zoom", { way });
}

addEventListener("keydown", zoom, { capture: true });
addEventListener("click", follow);
addEventListener("auxclick", follow);
addEventListener("pageshow", () => {
  const online = String(document.querySelector("arena-match[data-people]") !== null);
  tell("showing", { online, language: document.documentElement.lang });
});
