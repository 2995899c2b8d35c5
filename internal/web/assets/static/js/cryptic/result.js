/** The pop-up that ends a day's clue. */
import { share } from "../daily/share.js";
import { closer, openDialog } from "../dialog.js";
import { h, icon, verbatim, write } from "../dom.js";
import { t } from "../page.js";
import { AnswerSquares } from "./answer-squares.js";
import { helpOf } from "./play.js";
import { streaks } from "./record.js";
import { parText, scoreText, shareText } from "./score.js";
import { standingOn } from "./server.js";
import { isServed, latestDay } from "./site.js";

/**
 * @import { Standing } from "./server.js"
 * @import { Play, Puzzle } from "./types.js"
 */

/** @type {(day: number, standing: Standing) => string} */
function crowdText(day, { players, solvers, place, ahead }) {
  // A clue solved in an app takes no place on its server.
  if (place === 0 && ahead > 0) return t("cryptic.crowd.offline", { percent: ahead });
  if (place === 0) return players > 1 ? t("cryptic.crowd.revealed", { players, solvers }) : "";
  const { lang } = document.documentElement;
  const form = new Intl.PluralRules(lang, { type: "ordinal" }).select(place);
  const id = `cryptic.crowd.${day === latestDay() ? "today" : "past"}${ahead > 0 ? ".ahead" : ""}`;
  return t(id, { place: t(`cryptic.place.${form}`, { number: place.toLocaleString(lang) }), percent: ahead });
}

/** @type {(play: Play, puzzle: Puzzle) => HTMLElement} a peg for each hint and letter used, with par marked among them */
function parMeter(play, { par }) {
  const kind = (/** @type {number} */ i) => (i < play.hints ? "bulb" : i < helpOf(play) && "letter");
  const pegs = Array.from({ length: Math.max(par, helpOf(play)) }, (_, i) => kind(i)).map((used) =>
    h("span", { class: `peg ${used || "spare"}` }, used && icon(used)),
  );
  pegs.splice(par, 0, h("span", { class: "cap" }, t("cryptic.par", { par })));
  return h("div", { class: "meter", "aria-hidden": "true" }, pegs);
}

/** @type {(day: number, play: Play, puzzle: Puzzle, tell: (text: string) => void) => HTMLElement} */
export function shareButton(day, play, puzzle, tell) {
  const onclick = async () => tell(await share(shareText(day, play, puzzle)));
  return h("button", { class: "button primary", onclick }, icon("share"), t("cryptic.share"));
}

/** @type {(day: number, play: Play, puzzle: Puzzle) => Promise<string>} */
export function openResult(day, play, puzzle) {
  const isSolved = play.state === "solved";
  const squares = new AnswerSquares(puzzle);
  squares.show(play);
  squares.inert = true;
  const crowd = h("p", { class: "crowd", role: "status", hidden: !isServed });
  standingOn(day).then((standing) => standing && write(crowd, crowdText(day, standing)));
  const streak = isSolved && play.onDay ? streaks().current : 0;
  const chips = [
    h("span", { class: helpOf(play) <= puzzle.par ? "chip won" : "chip" }, parText(play, puzzle)),
    streak > 0 && h("span", { class: "chip" }, t("cryptic.streak", { count: streak })),
  ];
  const status = h("p", { class: "shared", role: "status" });
  const sharing = shareButton(day, play, puzzle, (text) => write(status, text));
  const explain = closer(t("cryptic.explain"));
  explain.autofocus = true;
  return openDialog(
    t(`cryptic.${play.state}.title`),
    h(
      "div",
      { class: "result" },
      squares,
      h("p", { class: "unseen", ...verbatim }, puzzle.answer),
      h("p", { class: "score" }, isSolved ? scoreText(play) : t("cryptic.revealed.text")),
      isSolved && [parMeter(play, puzzle), h("p", { class: "chips" }, chips)],
      crowd,
      h("div", { class: "actions" }, explain, sharing),
      status,
    ),
  );
}
