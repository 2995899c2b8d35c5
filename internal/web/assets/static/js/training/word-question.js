import { hintLine } from "../arena/lines.js";
import { WordBox } from "../arena/word-box.js";
import { h, icon, kbd, shake } from "../dom.js";
import { t } from "../page.js";
import { isKey, keyCap } from "../shortcuts.js";

/** @import { Desk, Question, Scene } from "./types.js" */

/**
 * Asks for a word of some length. One that is too short is turned back, so a stray Enter costs nothing.
 * @param {Question} question
 * @param {Desk} desk
 * @param {string} [stem] the first six tiles, in a drill
 * @returns {Scene}
 */
export function wordQuestion({ rack = "", length = 0 }, desk, stem) {
  const hint = hintLine();
  const box = new WordBox(rack.length, () => {
    desk.draft([box.word]);
    advise();
  });
  const advise = () => {
    if (box.problem) hint.say(box.problem, "bad");
    else hint.say(box.word && t("training.play.so-far", { typed: box.word.length, length }));
  };
  const submit = () => (box.word.length >= length && !box.problem ? desk.answer(box.word) : shake(box));
  const mix = () => {
    box.rack.shuffle();
    box.focus();
  };
  const task = stem
    ? t("training.play.task.stem", { stem: stem.toUpperCase(), letter: rack.slice(-1).toUpperCase() })
    : t("training.play.task.word", { length });
  const shuffle = h("button", { class: "button", "data-repeats": true, onclick: mix }, icon("shuffle"));
  shuffle.append(t("match.shuffle"), keyCap("deal"));
  const actions = h(
    "div",
    { class: "answers" },
    h("button", { class: "button primary", onclick: submit }, t("match.submit"), kbd("↵")),
    h("button", { class: "button", onclick: () => box.clear() }, t("match.clear")),
    h("button", { class: "button", onclick: () => desk.answer("") }, t("training.play.show")),
  );

  box.word = desk.drafted().lines[0] ?? "";
  box.letters = rack;
  if (stem) box.rack.tiles[stem.length].classList.add("gold");
  advise();
  return {
    element: h(
      "div",
      { class: "word-question" },
      h("p", { class: "prompt" }, task),
      box.rack,
      h("div", { class: "calls" }, shuffle),
      h("div", { class: "entry" }, hint.element, box, actions),
    ),
    spoken: `${task}. ${t("match.say.letters", { letters: [...rack.toUpperCase()].join(", ") })}`,
    enter: () => box.focus(),
    press(event) {
      if (isKey(event, "deal")) mix();
      else if (event.key === "Enter") submit();
      else {
        if (/^(\p{L}|Backspace)$/u.test(event.key)) box.input.focus();
        return false;
      }
      return true;
    },
  };
}
