/** What the browser keeps. Where it keeps nothing, the game still plays until the page is closed. */
import { followSwitches, locker, markOf } from "../account/locker.js";
import { folder, isServed } from "./site.js";

// The number is the format's version. Copies of the game in different folders may have different clues.
const prefix = `wordhall.cryptic.1:${folder.pathname}${isServed ? markOf(locker) : ""}:`;
if (isServed) followSwitches();

/** @type {Map<string, unknown>} what the browser refused */
const unsaved = new Map();
let hasAsked = false;

/**
 * @param {string} name
 * @returns {any} null if there is nothing that can be read
 */
export function load(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(prefix + name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  try {
    localStorage.setItem(prefix + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @param {string} name one that {@link names} gave */
export function forget(name) {
  if (!unsaved.delete(name)) localStorage.removeItem(prefix + name);
}

/** @param {string} start lists the names that begin with this */
export function names(start) {
  const all = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(prefix)) all.add(key.slice(prefix.length));
  } catch {
    // Storage is blocked, so everything is among the unsaved.
  }
  return [...all].filter((name) => name.startsWith(start));
}

/** Asks the browser not to clear the storage after a time away. Some put that to the player, so it asks once a visit. */
export function askToKeep() {
  if (!hasAsked) navigator.storage?.persist().catch(() => {});
  hasAsked = true;
}
