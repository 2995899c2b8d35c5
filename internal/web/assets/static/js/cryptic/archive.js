/** The pop-up of past clues and the player's record. */
import { dateOf } from "../daily/day.js";
import { DayCalendar } from "../daily/day-calendar.js";
import { closer, openDialog } from "../dialog.js";
import { fill, h } from "../dom.js";
import { t } from "../page.js";
import { helpOf } from "./play.js";
import { progressPanel } from "./progress-panel.js";
import { finishedDays, stateOf, streaks } from "./record.js";

const MARKS = { solved: "✓", revealed: "✕", begun: "…", new: "" };

/** @param {number} day */
function describe(day) {
  const state = stateOf(day);
  return { href: `#${dateOf(day)}`, state, mark: MARKS[state], label: t(`cryptic.day.${state}`) };
}

function record() {
  const solved = [...finishedDays().values()].filter(({ state }) => state === "solved");
  const { current, best } = streaks();
  const figures = {
    solved: solved.length,
    unaided: solved.filter((play) => helpOf(play) === 0).length,
    streak: current,
    best,
  };
  const list = Object.entries(figures).map(([name, value]) =>
    h("div", {}, h("dt", {}, t(`cryptic.figure.${name}`)), h("dd", {}, value)),
  );
  return [h("dl", { class: "figures" }, list), new DayCalendar(describe)];
}

export function openArchive() {
  const past = h("div", { class: "stack" }, record());
  const close = closer(t("common.close"));
  // Choosing the day already on show changes no address, and must close the calendar all the same.
  past.addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && close.click());
  const progress = progressPanel(() => {
    fill(past, record());
    dispatchEvent(new Event("progress-loaded"));
  });
  openDialog(t("cryptic.archive"), past, progress, h("div", { class: "actions" }, close));
}
