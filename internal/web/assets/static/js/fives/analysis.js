import { closer, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { figure, t } from "../page.js";
import { bar } from "./charts.js";
import { isSolved } from "./marks.js";
import { readAnalysis } from "./server.js";
import { tileRow, tileRows } from "./tiles.js";
import { fillWhenLoaded } from "./trouble.js";

/** @import { Game, Row, Rules, Step } from "./types.js" */

/**
 * Replays the solver's path beside the player's, and reviews each of the player's guesses.
 * @param {Pick<Game, "id" | "rows" | "rules">} game
 * @param {typeof readAnalysis} [read]
 */
export function showAnalysis(game, read = readAnalysis) {
  const { rules } = game;
  const body = h(
    "div",
    { class: `analysis stack${rules.length > 5 ? " long" : ""}`, tabindex: -1, autofocus: true },
    t("fives.loading"),
  );
  const replay = () => {
    for (const row of body.querySelectorAll(".paths .guess")) {
      row.classList.remove("turning");
      row.getAnimations({ subtree: true }); // settles the styles, so that the turn starts again
      row.classList.add("turning");
    }
  };
  const again = h("button", { class: "button", onclick: replay }, t("fives.analysis.replay"));
  fillWhenLoaded(body, async () => {
    const { steps, solver } = await read(game.id);
    return [
      h("div", { class: "paths" }, path("you", game.rows, rules), path("solver", solver, rules)),
      h(
        "ol",
        { class: "steps" },
        steps.map((step, i) => review(step, i, rules)),
      ),
      h("small", {}, t("fives.analysis.note")),
    ];
  }).then(replay);
  openDialog(t("fives.analysis.title"), body, h("div", { class: "actions" }, again, closer(t("common.close"))));
}

/**
 * @param {"you" | "solver"} who
 * @param {Row[]} rows
 * @param {Rules} rules
 */
function path(who, rows, rules) {
  const attempts = isSolved(rows.at(-1)?.marks) ? rows.length : t("fives.miss");
  return h("section", {}, h("h3", { class: "cap" }, t(`fives.analysis.${who}`, { attempts })), tileRows(rows, rules));
}

/**
 * @param {Step} step
 * @param {number} index
 * @param {Rules} rules
 */
function review(step, index, rules) {
  const { before, after, better, exact } = step;
  const left = isSolved(step.marks)
    ? t("fives.analysis.found", { count: before, before: figure(before) })
    : t("fives.analysis.left", { count: after, before: figure(before) });
  const advice = t(`fives.analysis.${better ? "better" : "best"}${exact ? "" : ".estimate"}`, {
    word: better?.toUpperCase() ?? "",
  });
  const meter = (/** @type {"skill" | "luck"} */ name) =>
    h(
      "p",
      { class: `meter ${name}` },
      t(`fives.analysis.${name}`),
      h("span", {}, bar(step[name] / 100)),
      h("b", {}, step[name]),
    );
  return h(
    "li",
    {},
    tileRow(step, index, rules),
    h("div", { class: "meters" }, meter("skill"), meter("luck")),
    h("p", {}, `${left} `, h("strong", {}, advice)),
  );
}
