/** Clears the games that this browser keeps, which would otherwise pass to whoever plays here next. */

// A copy of Daily Cryptic served from another folder has its own keys, and belongs to no account.
const kept = /^wordhall\.cryptic\.\d+:\/cryptic\/:/;

try {
  for (const key of Object.keys(localStorage)) if (kept.test(key)) localStorage.removeItem(key);
} catch {
  // Storage is blocked, so nothing was kept.
}
