import { printed } from "../arena/sums.js";
import { TileRack } from "../arena/tile-rack.js";
import { h, icon, kbd, verbatim } from "../dom.js";
import { explain, t } from "../page.js";

/** @import { Lesson, Question, Scene } from "./types.js" */

/**
 * Says how an answer went, and teaches the word or the method.
 * @param {Question} question
 * @param {Lesson} lesson
 * @param {{ next: () => void, isDrill: boolean }} session
 * @returns {Scene}
 */
export function lessonScene(question, lesson, { next, isDrill }) {
  const { right, entry, method, days } = lesson;
  const verdict = t(right ? "training.play.right" : entry ? "training.play.wrong" : "training.play.shown");
  const back = days > 0 ? t("training.play.returns", { count: days }) : isDrill ? "" : t("training.play.learnt");
  const notes = h("section", { class: "notes", tabindex: 0, "data-game-keys": true, "aria-label": verdict });
  notes.append(...(method ? methodNotes(question, method) : wordNotes(lesson)));
  const onward = h("button", { class: "button primary large", onclick: next }, t("training.play.next"), kbd("↵"));
  const yours = entryLine(lesson);
  return {
    element: h(
      "div",
      { class: "lesson" },
      h("h3", { class: right ? "right" : "" }, icon(right ? "tick" : entry ? "cross" : "bulb"), verdict),
      h("p", { class: "yours" }, yours),
      !method && spelt(lesson.word ?? ""),
      notes,
      h("p", { class: "returns" }, back),
      onward,
    ),
    spoken: [verdict, yours, lesson.word, ...[...notes.children].map((line) => line.textContent), back].join(" "),
    enter: () => onward.focus(),
    press({ key }) {
      if (key === "Enter") next();
      return key === "Enter";
    },
  };
}

/** @param {Lesson} lesson */
function entryLine({ entry, method, word }) {
  if (!entry || entry.text === word) return "";
  if (entry.reason) return explain(entry.reason);
  if (method) return t("training.play.made", { value: entry.value ?? 0 });
  return t("training.play.found", { word: entry.text.toUpperCase() });
}

/** @param {string} word */
function spelt(word) {
  const rack = new TileRack(word.length);
  rack.deal(word);
  for (const tile of rack.tiles) tile.classList.add("gold");
  return rack;
}

/** @param {Lesson} lesson */
function wordNotes({ word, meaning, others = [] }) {
  const lines = [h("p", { lang: "en" }, h("b", { class: "word", ...verbatim }, word), meaning && ` ${meaning}`)];
  const rest = h("span", { class: "word", ...verbatim }, others.join(", "));
  if (others.length > 0) lines.push(h("p", { class: "aside" }, t("training.play.others"), " ", rest));
  return lines;
}

/** @type {(question: Question, method: NonNullable<Lesson["method"]>) => HTMLElement[]} */
function methodNotes({ tiles = [] }, { idea, method, value, steps }) {
  return [
    h("h4", {}, t(`coach.idea.${idea}`)),
    h("p", { class: "aside" }, t(`training.play.idea.${idea}`)),
    h("p", { class: "aside" }, tiles.join(" · ")),
    h("p", { class: "method" }, `${printed(method)} = ${value}`),
    h("ol", {}, ...steps.map(({ a, op, b, result }) => h("li", {}, `${a} ${op} ${b} = ${result} `))),
  ];
}
