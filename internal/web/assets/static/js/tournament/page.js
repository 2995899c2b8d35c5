/** Keeps a tournament's page up to date, and its times in the device's zone. */
import { claim } from "../account/claim.js";
import { request } from "../request.js";
import "../lobby/copy-link.js";

/** Milliseconds between looks for a new version, and between those that fetch the whole page regardless. */
const OFTEN = 2000;
const SELDOM = 10_000;

/** @type {Map<string, string>} each live part's markup as the server last sent it */
const sources = new Map([...document.querySelectorAll("[data-live]")].map((part) => [part.id, part.innerHTML]));

function localiseTimes() {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "full", timeStyle: "short" });
  for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
}

/**
 * Redraws a part that has changed, unless a form in it has been unfolded. The player's own part never waits.
 * @param {Element} fresh
 * @returns {boolean} whether the part is now up to date
 */
function renew(fresh) {
  const part = document.getElementById(fresh.id);
  if (!part || sources.get(fresh.id) === fresh.innerHTML) return true;
  if (part.id !== "you" && part.querySelector("details[open]")) return false;
  const hadFocus = part.matches(":focus-within");
  const typed = part.querySelector("input[name=name]");
  sources.set(fresh.id, fresh.innerHTML);
  part.replaceChildren(...fresh.childNodes);
  if (typed) part.querySelector("input[name=name]")?.replaceWith(typed);
  if (hadFocus) /** @type {HTMLElement | null} */ (part.querySelector("[name=name], a, button, summary"))?.focus();
  return true;
}

/**
 * @param {string} path
 * @param {string} seen the version on show, or "" to be sent the page whatever it is
 */
function follow(path, seen) {
  const look = async () => {
    const { status, text } = await request(`${path}?seen=${seen}`, { headers: claim, quiet: true });
    if (status !== 200) return seen;
    const fresh = new DOMParser().parseFromString(text, "text/html");
    const whole = [...fresh.querySelectorAll("[data-live]")].map(renew).every(Boolean);
    localiseTimes();
    return whole ? (fresh.querySelector("[data-version]")?.getAttribute("data-version") ?? "") : seen;
  };
  // A look that fails needs no word, since the next is moments away.
  setTimeout(async () => follow(path, await look().catch(() => seen)), seen ? OFTEN : SELDOM);
}

const followed = document.querySelector("[data-follow]");
if (followed instanceof HTMLElement) follow(followed.dataset.follow ?? "", followed.dataset.version ?? "");
localiseTimes();

// The zone is that of the chosen day, which may be the other side of a change of clocks.
addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  const starts = formData.get("starts");
  if (starts) formData.set("behind-utc", String(new Date(String(starts)).getTimezoneOffset()));
});
