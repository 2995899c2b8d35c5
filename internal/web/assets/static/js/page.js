/** What the server tells a page's scripts: the player's settings, and the messages in their language. */

/**
 * @import * as Wire from "../../wire.js"
 * @typedef {Wire.AccountSound} Volumes
 * @typedef {Wire.AccountKeys} Keys
 * @typedef {{ haptics: boolean, display: Record<string, string>, keys: Keys }} Access
 * @typedef {Access & { language: string, teasers: boolean, origins: boolean, hide_emotes: boolean, sound: Volumes }} Settings
 * @typedef {Wire.Reason} Reason
 */

/** @type {{ player: string, settings: Settings, messages: Record<string, string | Record<string, string>> }} */
const data = JSON.parse(document.getElementById("page-data")?.textContent ?? "{}");
const { lang } = document.documentElement;
const plurals = new Intl.PluralRules(lang);
// Made at once, since a page's first number format takes long enough to make the clock stutter.
const whole = new Intl.NumberFormat(lang, { maximumFractionDigits: 0 });

export const settings = data.settings;
/** Whom the page was drawn for. */
export const player = data.player;

/**
 * Words a message. An argument named count chooses the plural form, and has its digits grouped.
 * @param {string} id
 * @param {Record<string, string | number>} [args]
 */
export function t(id, args = {}) {
  const message = data.messages[id] ?? id;
  const text = typeof message === "string" ? message : (message[plurals.select(Number(args.count))] ?? message.other);
  return text.replace(/\{\{\.(\w+)\}\}/g, (_, name) =>
    name === "count" ? figure(Number(args.count)) : String(args[name]),
  );
}

/** @type {(value: number, places?: number) => string} a number as the language writes it */
export const figure = (value, places = 0) =>
  places
    ? value.toLocaleString(lang, { minimumFractionDigits: places, maximumFractionDigits: places })
    : whole.format(value);

/** @param {Reason} reason */
export const explain = (reason) => t(`reason.${reason.code}`, reason.args);
