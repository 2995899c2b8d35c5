import { settings } from "./page.js";

export const canVibrate = "vibrate" in navigator;

/**
 * Vibrates if the player wants it. A browser refuses until the page has been touched.
 * @param {...number} pattern milliseconds on and off, in turn
 */
export function vibrate(...pattern) {
  if (canVibrate && settings.haptics && navigator.userActivation?.hasBeenActive) navigator.vibrate(pattern);
}
