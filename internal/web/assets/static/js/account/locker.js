/** Whose part of the browser's storage this page uses, on a device that several people play on. */

const read = () => document.cookie.match(/(?:^|; )wordhall-locker=(\w+)/)?.[1] ?? "";

/** It is empty for a device's first player. */
export const locker = read();

/**
 * Returns the part of a storage key that says whose it is.
 * @param {string} name a locker's
 */
export const markOf = (name) => name && `@${name}`;

/** Reloads the page when it comes back into use after a switch of player, since it holds the last one's games. */
export function followSwitches() {
  const check = () => read() === locker || location.reload();
  for (const type of ["pageshow", "focus", "visibilitychange"]) addEventListener(type, check);
}
