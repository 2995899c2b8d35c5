/** The screens that teach: the list of lessons, each lesson, and its practice clues. */
import { h, icon, verbatim } from "../dom.js";
import { t } from "../page.js";
import { ClueBoard } from "./clue-board.js";
import { markedClue } from "./marks.js";
import { ROLES } from "./play.js";
import { playAt, practiceEntry } from "./record.js";
import { WorkedExample } from "./worked-example.js";

/** @import { Lesson } from "./types.js" */

/** @type {(href: string, id: string, primary?: boolean) => HTMLElement} */
const way = (href, id, primary) => h("a", { class: primary ? "button primary" : "button", href }, t(id));

/** @param {Lesson} lesson gives the number of its first unfinished practice clue, or -1 */
const nextPractice = ({ device, puzzles }) =>
  puzzles.findIndex(
    (_, number) => number > 0 && (playAt(practiceEntry(device, number))?.state ?? "playing") === "playing",
  );

/** @param {Lesson[]} lessons */
export function lessonList(lessons) {
  /** @type {(href: string, id: string, badge: Node | number, done?: boolean) => HTMLElement} */
  const card = (href, id, badge, done) =>
    h(
      "a",
      { class: done ? "panel done" : "panel", href },
      h("span", { class: "badge", "aria-hidden": "true" }, done ? icon("tick") : badge),
      h("span", {}, h("strong", {}, t(id)), h("small", {}, t(`${id}.gist`))),
      done && h("span", { class: "unseen" }, t("cryptic.learn.done")),
    );
  const cards = lessons.map((lesson, i) =>
    card(`#learn/${lesson.device}`, `cryptic.device.${lesson.device}`, i + 1, nextPractice(lesson) < 0),
  );
  const parts = ROLES.flatMap((role) => [
    h("dt", {}, h("mark", { class: role }, t(`cryptic.role.${role}`))),
    h("dd", {}, t(`cryptic.learn.${role}`)),
  ]);
  const specimen = h("p", { class: "clue", ...verbatim }, markedClue(lessons[0].puzzles[0], ROLES));
  return h(
    "article",
    {},
    h("p", { class: "lead" }, t("cryptic.learn.lead")),
    h("div", { class: "panel anatomy" }, specimen, h("dl", {}, parts)),
    h("h2", { class: "cap" }, t("cryptic.learn.lessons")),
    h("div", { class: "cards" }, cards, card("#abbreviations", "cryptic.guide", icon("book"))),
  );
}

/** @param {Lesson} lesson */
export function lessonScreen(lesson) {
  const id = `cryptic.device.${lesson.device}`;
  const signals = t(`${id}.signals`).split(", ");
  const practice = `#learn/${lesson.device}/${Math.max(nextPractice(lesson), 1)}`;
  return h(
    "article",
    {},
    h("p", { class: "lead" }, t(`${id}.text`)),
    h("h2", { class: "cap" }, t("cryptic.lesson.signals")),
    h(
      "ul",
      { class: "signals" },
      signals.map((signal) => h("li", { class: "chip" }, signal)),
    ),
    new WorkedExample(lesson.puzzles[0]),
    h("div", { class: "actions" }, way("#learn", "cryptic.lesson.all"), way(practice, "cryptic.lesson.practise", true)),
  );
}

/**
 * @param {Lesson} lesson
 * @param {number} number from 1, since the first clue is the worked example
 * @param {Lesson} [following]
 */
export function practiceScreen({ device, puzzles }, number, following) {
  const total = puzzles.length - 1;
  let next = following
    ? way(`#learn/${following.device}`, "cryptic.lesson.next", true)
    : way("#", "cryptic.today", true);
  if (number < total) next = way(`#learn/${device}/${number + 1}`, "cryptic.lesson.next-clue", true);
  return new ClueBoard({
    puzzle: puzzles[number],
    entry: practiceEntry(device, number),
    onDay: false,
    caption: t("cryptic.caption.practice", { number, total }),
    coaching: t("cryptic.lesson.coaching", { gist: t(`cryptic.device.${device}.gist`) }),
    onward: () => [way("#learn", "cryptic.lesson.all"), next],
    onFinish: () => next.focus(),
  });
}
