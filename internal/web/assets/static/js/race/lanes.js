/** Other people's games: their colours, and at the end their letters. */
import { fill, h, verbatim, write } from "../dom.js";
import { ATTEMPTS, COLOURS, LENGTH } from "../fives/marks.js";
import { t } from "../page.js";

/** @import { Row } from "../fives/types.js" */
/** @import { Lane, Names } from "./types.js" */

/** A lane shows its clock only for the last minute, since speed counts for nothing. */
const WARNING = 60_000;

/** @type {(row: Row, index: number) => string} */
export function rowText({ guess, marks }, index) {
  const colours = [...marks].map((mark) => t(`fives.key.${COLOURS[mark]}`)).join("; ");
  return t("fives.said", { row: index + 1, tiles: guess ? `${guess.toUpperCase()}: ${colours}` : colours });
}

/** @type {(row: Row | undefined, index: number, isNew: boolean) => HTMLElement} */
function squares(row, index, isNew) {
  const tile = (/** @type {number} */ i) =>
    h("span", { ...verbatim, "data-mark": COLOURS[row?.marks[i] ?? ""] ?? "" }, row?.guess[i]);
  const meaning = row ? { role: "img", "aria-label": rowText(row, index) } : { "aria-hidden": "true" };
  return h(
    "div",
    { class: isNew ? "guess arriving" : "guess", ...meaning },
    Array.from({ length: LENGTH }, (_, i) => tile(i)),
  );
}

/** @param {Lane} lane */
const scoreText = ({ state, rows }) =>
  ({ won: `${rows.length}/${ATTEMPTS}`, lost: `X/${ATTEMPTS}`, out: t("race.out"), playing: "" })[state];

/** @param {number | undefined} due */
export const clock = (due) => h("b", { class: "clock", role: "timer", "data-due": due });

/** @param {number} now the round's time */
export function drawClocks(now) {
  for (const element of document.querySelectorAll("[data-due]")) {
    const left = Number(element.getAttribute("data-due")) - now;
    write(element, left > WARNING ? "" : t("race.seconds", { seconds: Math.max(Math.ceil(left / 1000), 0) }));
  }
}

/** A list of lanes. Only those that have changed are drawn again. */
export class RaceLanes extends HTMLElement {
  /** @type {Map<number, { element: HTMLElement, shows: string, rows: number }>} */
  #drawn = new Map();

  /** @type {(lanes: Lane[], names: Names) => this} */
  show(lanes, names) {
    this.role = "list";
    this.ariaLabel = t("race.lanes");
    const elements = lanes.map((lane) => this.#lane(lane, names(lane.seat)));
    if (elements.length !== this.children.length || elements.some((element, i) => element !== this.children[i]))
      this.replaceChildren(...elements);
    return this;
  }

  /** @type {(lane: Lane, name: string) => HTMLElement} */
  #lane(lane, name) {
    const before = this.#drawn.get(lane.seat);
    const element = before?.element ?? h("div", { class: "lane", role: "listitem" });
    const shows = JSON.stringify([lane, name]);
    if (shows === before?.shows) return element;
    this.#drawn.set(lane.seat, { element, shows, rows: lane.rows.length });
    const isNew = (/** @type {number} */ i) => before !== undefined && i >= before.rows && i < lane.rows.length;
    element.dataset.state = lane.state;
    fill(
      element,
      h("p", {}, h("bdi", {}, name), lane.due ? clock(lane.due) : h("b", {}, scoreText(lane))),
      h(
        "div",
        { class: "guesses" },
        Array.from({ length: ATTEMPTS }, (_, i) => squares(lane.rows[i], i, isNew(i))),
      ),
    );
    return element;
  }
}

customElements.define("race-lanes", RaceLanes);
