/** Clears the games that this browser keeps for a player, which would otherwise pass to whoever plays here next. */
import { locker, markOf } from "./locker.js";

const whose = document.querySelector("[data-locker]")?.getAttribute("data-locker") ?? locker;

// A copy of Daily Cryptic served from another folder has its own keys, and belongs to no account.
const kept = new RegExp(`^wordhall\\.cryptic\\.\\d+:/cryptic/${markOf(whose)}:`);

try {
  for (const key of Object.keys(localStorage)) if (kept.test(key)) localStorage.removeItem(key);
} catch {
  // Storage is blocked, so nothing was kept.
}
