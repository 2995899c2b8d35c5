import { fill, h } from "../dom.js";
import { t } from "../page.js";
import { dateOf, spellDay, today } from "./day.js";

/** @typedef {{ href: string, state: string, mark: string, label: string }} Square state is its class, and mark says the same without colour */

/** Day 0 was a Monday. */
const weekday = (/** @type {number} */ day) => ((day % 7) + 7) % 7;
const dayOfMonth = (/** @type {number} */ day) => Number(dateOf(day).slice(8));
const monthStart = (/** @type {number} */ day) => day - dayOfMonth(day) + 1;

/** A month of a daily game's archive. Days before the first and after today are not offered. */
export class DayCalendar extends HTMLElement {
  #describe;
  #first = monthStart(today());
  #title = h("h3", { "aria-live": "polite" });
  #grid = h("div", { class: "days" });
  #back = h(
    "button",
    { class: "tool", "data-repeats": true, "aria-label": t("daily.month.previous"), onclick: () => this.#turn(-1) },
    "‹",
  );
  #on = h(
    "button",
    { class: "tool", "data-repeats": true, "aria-label": t("daily.month.next"), onclick: () => this.#turn(31) },
    "›",
  );

  /** @param {(day: number) => Square} describe */
  constructor(describe) {
    super();
    this.#describe = describe;
    this.append(h("header", {}, this.#back, this.#title, this.#on), this.#grid);
    this.#turn(0);
  }

  /** @param {number} days from the first of the month on show to some day of the one to show */
  #turn(days) {
    this.#first = monthStart(this.#first + days);
    const next = monthStart(this.#first + 31);
    this.#title.textContent = spellDay(this.#first, { month: "long", year: "numeric" });
    this.#back.disabled = this.#first <= 1;
    this.#on.disabled = next > today();
    fill(
      this.#grid,
      Array.from({ length: 7 }, (_, day) => h("b", { "aria-hidden": "true" }, spellDay(day, { weekday: "narrow" }))),
      Array.from({ length: weekday(this.#first) }, () => h("span")),
      Array.from({ length: next - this.#first }, (_, i) => this.#square(this.#first + i)),
    );
  }

  /** @param {number} day */
  #square(day) {
    if (day < 1 || day > today()) return h("span", { "aria-hidden": "true" }, dayOfMonth(day));
    const { href, state, mark, label } = this.#describe(day);
    const name = `${spellDay(day, { dateStyle: "long" })}: ${label}`;
    const attributes = { href, class: state, "aria-label": name, "aria-current": day === today() && "date" };
    return h("a", attributes, dayOfMonth(day), h("small", {}, mark));
  }
}

customElements.define("day-calendar", DayCalendar);
