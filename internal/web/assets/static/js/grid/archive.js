/** The screen that lists every grid. */
import { load } from "../cryptic/storage.js";
import { spellDay } from "../daily/day.js";
import { h } from "../dom.js";
import { t } from "../page.js";
import { course, dayOfWeek, latestWeek } from "./series.js";

/** @type {Record<string, string>} */
const MARKS = { solved: "✓", revealed: "✕", begun: "…", new: "" };

/** @type {(place: string, name: string, detail: string) => HTMLElement} */
export function gridLink(place, name, detail) {
  const stored = load(`grid/${place}`)?.state ?? "new";
  const state = stored in MARKS ? stored : "begun";
  return h(
    "a",
    { class: `panel ${state}`, href: `#${place}` },
    h("strong", {}, name),
    h("small", {}, detail),
    h("b", { "aria-hidden": "true" }, MARKS[state]),
    h("span", { class: "unseen" }, t(`cryptic.day.${state}`)),
  );
}

/** @param {HTMLElement[]} own the part about the player's own files */
export function archive(...own) {
  const weeks = Array.from({ length: latestWeek() }, (_, i) => latestWeek() - i).map((number) =>
    gridLink(`weekly/${number}`, t("grid.weekly", { number }), spellDay(dayOfWeek(number), { dateStyle: "medium" })),
  );
  const lessons = course.map((device, i) =>
    gridLink(`course/${i + 1}`, t("grid.course", { number: i + 1 }), device && t(`cryptic.device.${device}`)),
  );
  /** @type {(id: string, links: HTMLElement[]) => HTMLElement[]} */
  const part = (id, links) => [h("h2", { class: "cap" }, t(id)), h("div", { class: "grids" }, links)];
  return h(
    "article",
    { class: "stack" },
    part("grid.archive.weekly", weeks),
    part("grid.archive.course", lessons),
    own,
  );
}
