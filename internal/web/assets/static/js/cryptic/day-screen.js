import { spellDay } from "../daily/day.js";
import { h, icon } from "../dom.js";
import { t } from "../page.js";
import { toast } from "../toast.js";
import { openArchive } from "./archive.js";
import { ClueBoard } from "./clue-board.js";
import { puzzleOf } from "./puzzles.js";
import { dayEntry } from "./record.js";
import { openResult, shareButton } from "./result.js";
import { latestDay } from "./site.js";
import { askToKeep } from "./storage.js";

/** @import { Play } from "./types.js" */

/** @param {number} day */
export async function dayScreen(day) {
  const puzzle = await puzzleOf(day);
  const isToday = day === latestDay();
  const date = spellDay(day, { day: "numeric", month: "short" });

  /** @param {Play} play */
  function onward(play) {
    const result = h("button", { class: "button", onclick: () => openResult(day, play, puzzle) }, t("cryptic.result"));

    const more = h(
      "button",
      { class: "button", "aria-label": t("cryptic.more"), onclick: openArchive },
      icon("calendar"),
    );
    return [result, shareButton(day, play, puzzle, toast), more];
  }

  return new ClueBoard({
    puzzle,
    entry: dayEntry(day),
    onDay: isToday,
    isOverdue: () => latestDay() > day + 1,
    caption: t(isToday ? "cryptic.caption.today" : "cryptic.caption.past", { number: day, date, par: puzzle.par }),
    onward,
    onFinish(play) {
      askToKeep();
      openResult(day, play, puzzle);
    },
  });
}
