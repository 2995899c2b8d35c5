import { messageOf } from "../api.js";
import { onNewDay } from "../daily/day.js";
import { h } from "../dom.js";
import { t } from "../page.js";

/** @import { Child } from "../dom.js" */

/**
 * Stands in for something that could not be loaded.
 * @param {unknown} error
 * @param {() => unknown} retry
 * @param {Child} [escapeRoute] another way on
 */
export function trouble(error, retry, escapeRoute) {
  const again = h("button", { class: "button", onclick: retry }, t("fives.retry"));
  const actions = h("div", { class: "actions" }, again, escapeRoute);
  return h("div", { class: "trouble panel stack" }, h("p", { role: "alert" }, messageOf(error)), actions);
}

/**
 * Fills an element with what load makes, or with the reason that it cannot and a way to try again.
 * @param {Element} element
 * @param {() => Promise<Node[]>} load
 */
export async function fillWhenLoaded(element, load) {
  element.replaceChildren(...(await load().catch((error) => [trouble(error, () => fillWhenLoaded(element, load))])));
}

/** @type {(element: Element, load: () => Promise<Node[]>) => void} fills it now, and again on each new day */
export function fillDaily(element, load) {
  fillWhenLoaded(element, load);
  onNewDay(() => fillWhenLoaded(element, load));
}
