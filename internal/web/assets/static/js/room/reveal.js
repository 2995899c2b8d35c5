import { KINDS } from "../arena/kinds.js";
import { h, verbatim } from "../dom.js";
import { explain, t } from "../page.js";
import { redraw } from "./redraw.js";
import { rowsOf, standings } from "./standings.js";

/** @import { Scene } from "./stage.js" */
/** @import { Answer, RoomView } from "./types.js" */

/** How many answers, and how many rows of the table, the big screen has room for. */
const FIT = { answers: 5, rows: 12 };
/** How many of those who gave an answer are named beside it. */
const NAMED = 4;

/** @type {Scene} a round's answers, with equal ones together and the best first, and then the table */
export function reveal(element, desk) {
  return (view) =>
    redraw(element, [view.table, view.answers], () => {
      const lines = view.answers.map((answer) => answerLine(view, answer)).filter(Boolean);
      const list = { class: "answers", "aria-label": t("room.answers"), tabindex: !desk.isScreen && 0 };
      return [
        h(
          "section",
          {},
          view.writing ? ownLine(view) : puzzleLine(view),
          lines.length > 0
            ? h("ol", list, desk.isScreen ? lines.slice(0, FIT.answers) : lines)
            : h("p", { class: "answers none" }, t("room.answers.none")),
          bestLine(view),
        ),
        standings(desk, rowsOf(view), { fit: FIT.rows, gains: true }),
      ];
    });
}

/** @type {(view: RoomView, entry: { text: string, valid?: boolean }) => HTMLElement} an offensive word comes with no text */
const written = ({ round }, { text, valid = true }) => KINDS[round.kind].written(valid ? "span" : "s", text || "•••");

/** @type {(view: RoomView, answer: Answer) => HTMLElement | false} */
function answerLine(view, answer) {
  const { round, table } = view;
  const kind = KINDS[round.kind];
  const names = table.people.filter(({ seat }) => answer.seats.includes(seat)).map(({ name }) => name);
  const more = names.length > NAMED && h("span", {}, `+${names.length - NAMED}`);
  const measure = kind.result ? `${answer.value} · ${kind.measure({ ...answer, valid: true }, round)}` : "";
  return (
    names.length > 0 &&
    h(
      "li",
      { class: answer.points === 0 && "beaten" },
      h("p", { class: "entered" }, measure && h("strong", {}, measure), written(view, answer)),
      h("p", { class: "who" }, h("bdi", {}, names.slice(0, NAMED).join(", ")), more),
      h("b", {}, answer.points),
    )
  );
}

/** @param {RoomView} view */
function puzzleLine({ round: { rack, tiles = [], target } }) {
  return h("p", { class: "recalled word", ...verbatim }, rack ?? `${tiles.join(" · ")} → ${target}`);
}

/** @param {RoomView} view */
function ownLine(view) {
  const { verdict, table, you } = view;
  const gained = table.people.find(({ seat }) => seat === you.seat)?.gained ?? 0;
  return h(
    "div",
    { class: gained > 0 ? "own scored" : "own" },
    h("p", { class: "entered" }, verdict ? written(view, verdict) : t("match.nothing")),
    verdict?.reason && h("p", { class: "why" }, explain(verdict.reason)),
    h("b", {}, `+${gained}`),
  );
}

/** @param {RoomView} view */
function bestLine(view) {
  const { words, method, value } = view.round.best ?? {};
  const text = method ? `${method} = ${value}` : words?.[0];
  return text && h("p", { class: "best" }, h("span", {}, t("match.available")), written(view, { text }));
}
