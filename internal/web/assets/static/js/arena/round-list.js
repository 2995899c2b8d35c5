import { fill, h, verbatim } from "../dom.js";
import { t } from "../page.js";
import { printed } from "./sums.js";

/** @import { Summary, View } from "./types.js" */

/** Every round of the match, with the best answer and the points of those that have been played. */
export class RoundList extends HTMLElement {
  #drawn = "";

  /** @param {View} view */
  show({ played, round, options, desks }) {
    const revealed = played.at(-1)?.number ?? 0;
    if (this.#drawn === `${round.number}/${revealed}`) return;
    this.#drawn = `${round.number}/${revealed}`;

    const rows = played.map((summary) => playedRow(summary, desks.length));
    for (let number = revealed + 1; number <= Math.max(options.order.length, round.number); number++) {
      const kind = number === round.number ? round.kind : options.order[number - 1];
      rows.push(row(number, kind, h("span", {}, t(`kind.${kind}`))));
    }
    const current = rows[round.number - (played[0]?.number ?? 1)];
    current?.setAttribute("aria-current", "step");
    fill(this, h("ol", {}, rows));
    current?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {number} number
 * @param {string} kind
 * @param {...(Node | undefined)} cells
 */
function row(number, kind, ...cells) {
  const badge = h("b", { title: t(`kind.${kind}`) }, t(`kind.${kind}.short`));
  return h("li", {}, h("small", {}, t("match.round.short", { number })), badge, cells);
}

/**
 * @param {Summary} summary
 * @param {number} seats
 */
function playedRow({ number, kind, best, method, points }, seats) {
  const item = row(
    number,
    kind,
    h("span", { class: "word", ...verbatim }, best),
    h("b", {}, points.slice(0, seats).join("–")),
  );
  if (method) item.append(h("small", { class: "method" }, printed(method)));
  item.className = "played";
  return item;
}

customElements.define("round-list", RoundList);
