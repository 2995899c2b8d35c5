/** The pop-up of past clues and the player's record. */
import { dateOf } from "../daily/day.js";
import { DayCalendar } from "../daily/day-calendar.js";
import { closer, openDialog } from "../dialog.js";
import { fill, h, write } from "../dom.js";
import { t } from "../page.js";
import { helpOf } from "./play.js";
import { loadProgress, progressFile } from "./progress.js";
import { finishedDays, stateOf, streaks } from "./record.js";
import { latestDay } from "./site.js";
import { askToKeep } from "./storage.js";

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

/** Milliseconds for which a download's address stays good. */
const DOWNLOAD_LIFE = 60_000;

function download() {
  const href = URL.createObjectURL(progressFile());
  h("a", { href, download: `daily-cryptic-${dateOf(latestDay())}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
}

/**
 * The buttons that save a player's progress to a file, and load it from one.
 * @param {() => void} onLoad
 */
function progressPanel(onLoad) {
  const news = h("p", { role: "status" });
  const picker = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const outcome = await loadProgress(file);
    picker.value = ""; // so that the same file can be chosen again
    if ("fault" in outcome) return write(news, t(`cryptic.progress.${outcome.fault}`));
    write(news, t("cryptic.progress.loaded", outcome));
    askToKeep();
    onLoad();
  });
  return h(
    "div",
    { class: "progress" },
    h("button", { class: "link", onclick: download }, t("cryptic.progress.save")),
    h("button", { class: "link", onclick: () => picker.click() }, t("cryptic.progress.load")),
    picker,
    news,
  );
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
