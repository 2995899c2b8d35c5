import { h } from "../dom.js";
import { figure, t } from "../page.js";
import { finishNames, percent } from "./wording.js";

/**
 * Makes a bar, as decoration beside its figure.
 * @param {number} size from 0 to 1
 */
export function bar(size) {
  const element = h("i", { class: "bar-fill" });
  element.style.setProperty("--size", String(size));
  return element;
}

/**
 * Draws a crowd as columns, with the player standing on one.
 * @param {string} title
 * @param {number[]} shares
 * @param {string[]} labels
 * @param {number} [mine] the player's column, if they have one
 */
export function crowdChart(title, shares, labels, mine) {
  const most = Math.max(...shares);
  const columns = shares.map((share, i) => {
    const top = h("span", {}, i === mine && h("b", {}, t("fives.you")), percent(share));
    return h("li", { class: i === mine && "lit" }, h("span", {}, labels[i]), bar(share / most), top);
  });
  return h("ol", { class: "crowd", "aria-label": title }, columns);
}

/**
 * Draws how many games ended in each number of attempts.
 * @param {number[]} finishes
 * @param {number} [latest] the attempts of the game to light
 */
export function histogram(finishes, latest) {
  const most = Math.max(...finishes);
  const names = finishNames(finishes);
  const bars = finishes.map((count, i) => {
    const isLit = i + 1 === latest;
    const end = h("span", {}, figure(count), isLit && h("b", {}, t("fives.latest")));
    return h("li", { class: isLit && "lit" }, h("span", {}, names[i]), bar(count / most), end);
  });
  return h("ol", { class: "histogram", "aria-label": t("fives.histogram") }, bars);
}
