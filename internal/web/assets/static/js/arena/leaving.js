/** Asks before a player leaves a match that another person is playing on in. */
import { t } from "../page.js";
import { confirmed } from "./quitting.js";

/** @import { View } from "./types.js" */

/** @type {View | undefined} the running match, while leaving it has a cost */
let running;

/** @param {View | undefined} view nothing once the page may go unasked */
export function guardLeaving(view) {
  running = view;
  // A page that listens for beforeunload is kept out of some browsers' history caches, so it listens only while it must.
  const listen = view ? addEventListener : removeEventListener;
  listen("beforeunload", hold);
  listen("click", askAtLink);
}

/** @param {Event} event a reload, Back or a closing tab, for which the browser words the question */
function hold(event) {
  event.preventDefault();
}

/** @param {Event} event */
async function askAtLink(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]:not([target], [download])");
  const { ctrlKey, metaKey, shiftKey } = /** @type {MouseEvent} */ (event);
  if (!(link instanceof HTMLAnchorElement) || ctrlKey || metaKey || shiftKey || event.defaultPrevented) return;
  event.preventDefault();
  if (!(await confirmed("leave", t(running?.options.rated ? "match.leave.rated" : "match.leave.text")))) return;
  guardLeaving(undefined);
  location.assign(link.href);
}
