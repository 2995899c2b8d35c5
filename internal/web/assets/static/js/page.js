/** What the server tells a page's scripts: the player's settings, and the messages in their language. */
import { wordingIn } from "./wording.js";

/**
 * @import * as Wire from "../../wire.js"
 * @typedef {Wire.AccountSound} Volumes
 * @typedef {Wire.AccountKeys} Keys
 * @typedef {{ haptics: boolean, display: Record<string, string>, keys: Keys }} Access
 * @typedef {Access & { language: string, teasers: boolean, origins: boolean, remarks: boolean, hide_emotes: boolean, sound: Volumes }} Settings
 * @typedef {Wire.Reason} Reason
 */

/** @type {{ player: string, settings: Settings, messages: Record<string, string | Record<string, string>> }} */
const data = JSON.parse(document.getElementById("page-data")?.textContent ?? "{}");

export const settings = data.settings;
/** Whom the page was drawn for. */
export const player = data.player;

export const { t, figure } = wordingIn(document.documentElement.lang, data.messages);

/** @type {(id: string, substitute: string) => void} has this page give another message in place of one */
export function reword(id, substitute) {
  data.messages[id] = data.messages[substitute];
}

/** @param {Reason} reason */
export const explain = (reason) => t(`reason.${reason.code}`, reason.args);
