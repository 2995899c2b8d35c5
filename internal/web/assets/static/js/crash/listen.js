/** Reports the errors that a page's scripts do not catch. It imports nothing, so that it runs when they cannot. */

const mostPerPage = 3;

/** @type {Set<string>} */
const reported = new Set();

/** @param {unknown} error */
function report(error) {
  // Some engines begin a stack with the message, and some leave it out.
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const whole = stack.startsWith(String(error)) ? stack : `${error}\n${stack}`;
  const detail = whole.replaceAll(location.origin, "").slice(0, 8000);
  if (reported.has(detail) || reported.size === mostPerPage) return;
  reported.add(detail);
  const match = location.pathname.match(/\/matches\/(\w+)/)?.[1];
  // biome-ignore lint/style/noRestrictedGlobals: request.js may be what has failed
  fetch("/api/v1/crashes/script", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ detail, match }),
    keepalive: true,
    signal: AbortSignal.timeout(10_000),
  }).catch(() => {});
}

// An event with no error is the browser's own notice, or comes from an extension.
addEventListener("error", ({ error }) => error && report(error));
addEventListener("unhandledrejection", ({ reason }) => {
  // A cancelled animation or share is no fault.
  if (reason?.name !== "AbortError") report(reason);
});
