/**
 * Makes a double tap one press. Every page loads it.
 *
 * The second tap is dropped whatever it lands on, since the first may have changed the screen or the page.
 * A control that people mean to press again and again, or a group of them, says so with data-repeats.
 */
import { recall, remember } from "./tab-storage.js";

/** A mouse counts its own clicks, by the system's setting. Safari does not count taps, so they are timed. */
const DOUBLE_TAP = 400;
/** How far, in pixels, a finger strays between the two taps. */
const STRAY = 32;
/** How long a posted form is taken to be on its way. One that is answered by a download never leaves its page. */
const POSTING = 10_000;

/** @typedef {{ x: number, y: number, at: number, control?: Element, box?: DOMRect }} Press */

/** @type {Press | undefined} */
let last = recall("press");
/** The kind of pointer whose click is to come. A click that a key, a label or a script makes has none. */
let pointer = "";

/** @param {EventTarget | null} target */
export const controlOf = (target) =>
  (target instanceof Element && target.closest("a, button, summary, label, input")) || undefined;

/**
 * @param {Press} press
 * @param {Press} first
 */
function isAimedAlike({ x, y, control }, first) {
  if (control && control === first.control) return !control.closest("[data-repeats]");
  const { box } = first;
  const isBeside = box && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  if (isBeside && first.control?.getClientRects().length) return false; // a neighbour, such as the next tile
  return Math.hypot(x - first.x, y - first.y) <= STRAY;
}

/** @param {MouseEvent} event */
function sift(event) {
  const kind = pointer;
  if (!kind || event.detail === 0) return;
  pointer = "";
  const control = controlOf(event.target);
  const at = performance.timeOrigin + event.timeStamp;
  const press = { x: event.clientX, y: event.clientY, at, control, box: control?.getBoundingClientRect() };
  const isSecond = event.detail % 2 === 0 || (kind !== "mouse" && Math.abs(at - (last?.at ?? 0)) < DOUBLE_TAP);
  if (last && isSecond && isAimedAlike(press, last)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else last = control && press;
}

/** @type {{ by: EventTarget | null, at: number } | undefined} */
let posted;

/** @param {SubmitEvent} event on a slow network, a second press can come long after the first */
function postOnce(event) {
  if (event.defaultPrevented || /** @type {HTMLFormElement} */ (event.target).method !== "post") return;
  const by = event.submitter ?? event.target;
  if (posted?.by === by && event.timeStamp - posted.at < POSTING) event.preventDefault();
  else posted = { by, at: event.timeStamp };
}

addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);
addEventListener("click", sift, true);
addEventListener("pagehide", () => remember("press", last && { x: last.x, y: last.y, at: last.at }));
addEventListener("submit", postOnce);
for (const type of ["input", "pageshow"]) addEventListener(type, () => (posted = undefined));
