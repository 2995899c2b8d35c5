import { h } from "../dom.js";
import { t } from "../page.js";
import { printed } from "./sums.js";

/**
 * @import * as Wire from "../../../wire.js"
 * @import { Advice, Note, Question } from "./coach.js"
 */

/** The shares of contestants missing a round at which it becomes one grade harder. */
const GRADES = [0, 0.3, 0.5, 0.7, 0.88];

/** @type {(question: Question, advice: Advice) => Note[]} */
export function numbersNotes({ target = 0 }, { lesson, shortest, mend }) {
  if (!lesson) return [];
  return [
    methodNote(lesson, target, shortest),
    ...(mend ? [mendNote(mend, target, mend.method !== lesson.method)] : []),
  ];
}

/** @type {(lesson: Wire.CoachLesson, target: number, shortest?: string) => Note} */
function methodNote({ value, method, steps, idea, near = 0, factors = [], difficulty }, target, shortest) {
  const [a, b] = factors;
  const isExact = value === target;
  const grade = GRADES.filter((least) => difficulty >= least).length;
  const pips = () => h("span", { class: "pips", "aria-hidden": "true" }, "●".repeat(grade).padEnd(GRADES.length, "○"));
  const facts = () => [
    isExact && h("span", {}, pips(), t(`coach.grade.${grade}`)),
    shortest && h("span", {}, t("coach.shortest", { method: printed(shortest) })),
  ];
  const thought = t(`coach.thought.${idea}`, { value, near, gap: Math.abs(value - near), a, b });
  return {
    title: t(isExact ? `coach.idea.${idea}` : "match.method.nearest"),
    brief: () => [
      h("p", { class: "method" }, `${printed(method)} =\u00a0${value}`),
      h("p", { class: "facts" }, facts()),
      stepList(steps),
    ],
    more: () => [
      steps.length > 0 && h("p", {}, thought),
      isExact && h("p", {}, t("coach.difficulty", { percent: Math.min(Math.round(difficulty * 20) * 5 || 5, 95) })),
    ],
  };
}

/** @type {(mend: Wire.CoachMend, target: number, isNew: boolean) => Note} isNew unless the lesson has just shown this line */
function mendNote({ changes, method, steps }, target, isNew) {
  const [first] = changes;
  const isCarriedOn = changes.every(({ kind }) => kind === "extend");
  const kind = isCarriedOn ? "extend" : changes.length > 1 ? "two" : first.kind;
  const rest = changes.map(({ op, tile }) => `${op}\u00a0${tile}`).join(", ");
  const mended = `${printed(method)} =\u00a0${target}`;
  return {
    title: t("coach.mend"),
    brief: () => [
      h("p", { class: "tip" }, t(`coach.mend.${kind}`, { ...first, rest }), isNew && [" ", h("b", {}, mended)]),
    ],
    more: () => [isNew && stepList(steps)],
  };
}

/** @param {import("./types.js").Step[]} steps */
function stepList(steps) {
  return h(
    "ol",
    { class: "steps" },
    ...steps.map(({ a, op, b, result }) => h("li", {}, `${a} ${op} ${b} = ${result}`)),
  );
}
