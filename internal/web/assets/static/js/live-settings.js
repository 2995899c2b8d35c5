/** Keeps every open tab on the same settings. Each page loads it, and hears of a change by a "settings" event. */
import { settings } from "./page.js";

/** @import { Settings } from "./page.js" */

const tabs = new BroadcastChannel("settings.v1");

/**
 * Groups are changed in place, since a game may hold on to its own.
 * @param {Partial<Settings>} changed
 */
function adopt(changed) {
  // The server words a page, and every game carries on after a reload.
  if (changed.language !== undefined && changed.language !== settings.language) location.reload();
  for (const [name, value] of Object.entries(changed)) {
    if (typeof value === "object") Object.assign(Reflect.get(settings, name), value);
    else Reflect.set(settings, name, value);
  }
  Object.assign(document.documentElement.dataset, settings.display);
  dispatchEvent(new Event("settings"));
}

tabs.onmessage = ({ data }) => {
  adopt(data);
  dispatchEvent(new Event("settings-elsewhere"));
};

/**
 * Puts settings into effect, here and in every other tab.
 * @param {Partial<Settings>} changed
 */
export function applySettings(changed) {
  adopt(changed);
  tabs.postMessage(changed);
}
