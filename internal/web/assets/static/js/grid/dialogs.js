/** The board's pop-ups. */
import { ClueSteps } from "../cryptic/clue-steps.js";
import { lessonLink, markedClue } from "../cryptic/marks.js";
import { ROLES } from "../cryptic/play.js";
import { counts, parText } from "../cryptic/score.js";
import { gridAddress } from "../cryptic/site.js";
import { share } from "../daily/share.js";
import { closer, openDialog } from "../dialog.js";
import { h, icon, verbatim, write } from "../dom.js";
import { t } from "../page.js";
import { ClueList, nameOf } from "./clue-list.js";
import { scoreOf } from "./play.js";

/** @import { Crossword, Entry, GridPlay } from "./types.js" */

const closing = () => h("div", { class: "actions" }, closer(t("common.close")));

/** @param {Entry} entry */
export function explanation({ puzzle }) {
  return [new ClueSteps(puzzle), h("p", { class: "lessons" }, puzzle.devices.map(lessonLink))];
}

/** @param {Entry} entry */
export function openExplanation(entry) {
  const clue = h("p", { class: "clue", ...verbatim }, markedClue(entry.puzzle, ROLES));
  return openDialog(nameOf(entry), clue, explanation(entry), closing());
}

/** @type {(play: GridPlay, grid: Crossword) => Promise<string>} resolves with the index of the entry chosen, if any */
export function openClues(play, grid) {
  const list = new ClueList(grid, (entry) => list.closest("dialog")?.close(String(entry)));
  const closed = openDialog(t("grid.tool.clues"), list, closing());
  list.show(play);
  return closed;
}

/** Resolves with "word", "all", "give-up" or "". */
export function openChecks() {
  const choices = [
    closer(t("grid.check.word"), { value: "word", primary: true }),
    closer(t("grid.check.all"), { value: "all" }),
    closer(t("grid.check.give-up"), { value: "give-up" }),
    closer(t("common.close")),
  ];
  return openDialog(t("grid.tool.check"), h("p", {}, t("grid.check.text")), choices);
}

export async function confirmGivingUp() {
  const choices = [closer(t("grid.give-up.yes"), { value: "yes" }), closer(t("cryptic.give-up.no"), { primary: true })];
  const text = h("p", {}, t("grid.give-up.text"));
  return (await openDialog(t("grid.check.give-up"), text, h("div", { class: "actions" }, choices))) === "yes";
}

/** @type {(play: GridPlay, grid: Crossword) => string} a sign for each clue, which gives no letter away */
function signs({ state, hints, given }, { entries }) {
  const sign = (/** @type {Entry} */ { squares }, /** @type {number} */ i) => {
    if (squares.some((square) => given.includes(square))) return "🟨";
    if (hints[i] > 0) return "💡";
    return state === "solved" ? "🟩" : "⬜";
  };
  return entries.map(sign).join("");
}

/** @type {(play: GridPlay, grid: Crossword, title: string) => Promise<string>} */
export function openResult(play, grid, title) {
  const score = scoreOf(play, grid);
  const isUnaided = play.state === "solved" && score.hints + score.letters === 0;
  const words = t(`cryptic.score.${isUnaided ? "unaided" : play.state}`, counts(score));
  const par = grid.par ? parText(score, { par: grid.par }) : "";
  const lines = [par ? `${title} · ${par}` : title, words, signs(play, grid), gridAddress + (par && location.hash)];
  const status = h("p", { class: "shared", role: "status" });
  const onclick = async () => write(status, await share(lines.join("\n")));
  const sharing = h("button", { class: "button primary", onclick }, icon("share"), t("cryptic.share"));
  return openDialog(
    t(play.state === "solved" ? "cryptic.solved.title" : "cryptic.revealed"),
    h(
      "div",
      { class: "result" },
      h("p", { class: "signs", "aria-hidden": "true" }, lines[2]),
      h("p", { class: "score" }, words),
      par && h("p", { class: "chips" }, h("span", { class: "chip" }, par)),
      h("div", { class: "actions" }, closer(t(par ? "cryptic.explain" : "common.close")), sharing),
      status,
    ),
  );
}
