/** Where the game is being played: on a Wordhall server, or as an exported site. */
import { today } from "../daily/day.js";
import { find } from "../dom.js";

const setting = find(document, "[data-cryptic-folder]").dataset;

/** The folder that holds the game's files. */
export const folder = new URL(String(setting.crypticFolder), location.href);

export const isServed = "served" in setting;

/** The address of the game's page. */
export const address = isServed ? folder.href.slice(0, -1) : folder.href;

export const gridAddress = folder.href + (isServed ? "grid" : "grid.html");

/** The last day that has a file. A server has one for every day. */
export const lastDay = Number(setting.lastDay ?? Infinity);

/** Today, or the first day on a device whose calendar is earlier than that. */
export const latestDay = () => Math.max(today(), 1);
