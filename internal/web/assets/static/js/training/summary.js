import { h, icon, verbatim } from "../dom.js";
import { t } from "../page.js";

/** @import { Question, Scene, Session } from "./types.js" */

/**
 * The end of a session: the score, and everything that it taught.
 * @param {Session} session
 * @returns {Scene}
 */
export function summary({ questions }) {
  const right = questions.filter(({ lesson }) => lesson?.right).length;
  const isGood = 2 * right >= questions.length;
  const score = t("training.play.score", { right, total: questions.length });
  const note = t(right === questions.length ? "training.play.perfect" : "training.play.again");
  const back = h("a", { class: "button primary large", href: "/arena/training" }, t("training.play.back"));
  return {
    element: h(
      "div",
      { class: "lesson" },
      h("h3", { class: isGood && "right" }, icon(isGood ? "star" : "leaf"), score),
      h("p", { class: "yours" }, note),
      h("ul", { class: "notes recap", tabindex: 0, "aria-label": score }, questions.map(line)),
      back,
    ),
    spoken: `${score}. ${note}`,
    enter: () => back.focus(),
    press: () => false,
  };
}

/** @param {Question} question */
function line({ target, lesson }) {
  const mark = { role: "img", "aria-label": t(lesson?.right ? "training.play.right" : "training.play.wrong") };
  return h(
    "li",
    { class: lesson?.right && "right" },
    h("span", mark, icon(lesson?.right ? "tick" : "undo")),
    h("span", { class: "word", ...verbatim }, lesson?.word ?? target),
  );
}
