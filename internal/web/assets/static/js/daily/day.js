/** Days are numbered as in package daily, and follow the device's own calendar. */

const EPOCH = Date.UTC(2026, 10, 30);
const DAY = 86_400_000;

/** @param {Date} [now] */
export const today = (now = new Date()) => (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - EPOCH) / DAY;

/** @param {number} day written like 2026-12-25 */
export const dateOf = (day) => new Date(EPOCH + day * DAY).toISOString().slice(0, 10);

/** @param {string} date like 2026-12-25; anything else gives NaN */
export function dayOf(date) {
  const day = (Date.parse(`${date}T00:00Z`) - EPOCH) / DAY;
  // Some engines read 30 February as a day in March.
  return Number.isInteger(day) && dateOf(day) === date ? day : Number.NaN;
}

/**
 * Words a day in the page's language.
 * @param {number} day
 * @param {Intl.DateTimeFormatOptions} style
 */
export function spellDay(day, style) {
  return new Date(EPOCH + day * DAY).toLocaleDateString(document.documentElement.lang, { ...style, timeZone: "UTC" });
}

/** How often an open page looks at the date. A timer set for midnight would sleep through it with the device. */
const WATCH_EVERY = 2000;

/**
 * Tells a listener each time that the date has changed, as soon as the page is on show.
 * @param {() => unknown} listener
 */
export function onNewDay(listener) {
  let known = today();
  const look = () => {
    if (document.hidden || known === today()) return;
    known = today();
    listener();
  };
  setInterval(look, WATCH_EVERY);
  document.addEventListener("visibilitychange", look);
}
