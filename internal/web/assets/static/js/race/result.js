import { call } from "../api.js";
import { h, icon } from "../dom.js";
import { showAnalysis } from "../fives/analysis.js";
import { CLASSIC } from "../fives/marks.js";
import { t } from "../page.js";
import { WordCard } from "../word-card.js";
import { RaceLanes } from "./lanes.js";
import { RaceStanding } from "./standing.js";

/** @import { Names, Outcome, View } from "./types.js" */

/** @type {(result: Outcome, seat: number, names: Names) => string} */
function verdict({ winner, ending }, seat, names) {
  if (ending === "void") return t("race.result.void");
  if (winner < 0) return t("race.result.draw");
  return winner === seat ? t("race.result.won") : t("race.result.other", { name: names(winner) });
}

/**
 * The end of a race for two: who won, both games with their letters, and the word's card.
 * @param {View & { result: Outcome }} view
 * @param {Names} names
 * @param {{ id: string, rated: boolean, onward: Node }} page
 */
export function resultOf({ result, seat, lanes, round, rows }, names, { id, rated, onward }) {
  const mineFirst = [...lanes].sort((a, b) => Number(b.seat === seat) - Number(a.seat === seat));
  const own = lanes.find((lane) => lane.seat === seat);
  const actions = h("div", { class: "actions" }, onward);
  if (!own || own.state === "out") actions.querySelector(".makes-link")?.closest("form")?.remove();
  const onclick = () => showAnalysis({ id, rows, rules: CLASSIC }, () => call("GET", `/api/v1/races/${id}/analysis`));
  const solver = rows.length > 0 && h("button", { class: "button", onclick }, icon("computer"), t("fives.analysis"));
  return h(
    "div",
    { class: "race-result" },
    h(
      "section",
      {},
      h("h2", { tabindex: -1 }, verdict(result, seat, names)),
      round.card && h("p", {}, t("fives.verdict.lost", { word: round.card.word.toUpperCase() })),
      result.ending !== "played" && h("p", {}, t(`race.ending.${result.ending}`)),
      rated && result.ending !== "void" && new RaceStanding(),
      lanes.length > 0 && new RaceLanes().show(mineFirst, names),
      actions,
    ),
    round.card && h("div", { class: "stack" }, new WordCard(round.card), solver),
  );
}
