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

addEventListener("click", follow);
addEventListener("auxclick", follow);
addEventListener("pageshow", () => {
  const online = String(document.querySelector("arena-match[data-people]") !== null);
  tell("showing", { online, language: document.documentElement.lang });
});
