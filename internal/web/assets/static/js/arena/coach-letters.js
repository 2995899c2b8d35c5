import { h, icon, verbatim } from "../dom.js";
import { t } from "../page.js";
import { tappable } from "../word-taps.js";

/**
 * @import * as Wire from "../../../wire.js"
 * @import { Advice, Note, Question } from "./coach.js"
 */

/** @type {(question: Question, advice: Advice) => Note[]} */
export function lettersNotes({ rack = "", entry = "" }, { find, growth, stem }) {
  /** @type {Note[]} */
  const notes = [];
  if (find) {
    const praise = () => h("p", { class: "tip find" }, icon("star"), sentence("coach.find.text", { word: entry }));
    notes.push({ title: t("coach.find"), brief: () => [praise()] });
  }
  if (growth) {
    const words = { word: entry, longer: growth.word };
    const how = () => sentence(`coach.growth.${growth.kind}`, words, { added: growth.added.toUpperCase() });
    notes.push({ title: t("coach.growth"), brief: () => [h("p", { class: "tip" }, how())] });
  }
  return stem ? [...notes, stemNote(stem, rack)] : notes;
}

/** @type {(stem: Wire.LettersStem, rack: string) => Note} */
function stemNote({ word, hooks, seven = "" }, rack) {
  const spare = [...word].reduce((rest, letter) => rest.replace(letter, ""), rack);
  const dealt = hooks.filter(({ letter }) => spare.includes(letter));
  const args = {
    letters: hooks.length,
    letter: dealt.find(({ words }) => words.includes(seven))?.letter.toUpperCase(),
  };
  const text = () =>
    seven ? sentence("coach.stem.paid", { word, longer: seven }, args) : sentence("coach.stem.unpaid", { word }, args);
  const rows = () =>
    hooks.map((hook) => {
      const letter = h("b", verbatim, `+${hook.letter.toUpperCase()} `);
      return h(
        "li",
        {},
        letter,
        tappable(hook.words[0]),
        dealt.includes(hook) && [" ", h("small", {}, t("coach.stem.dealt"))],
      );
    });
  return {
    title: t("coach.stem"),
    brief: () => [h("p", { class: "tip" }, text())],
    more: () => [h("ul", { class: "hooks" }, rows())],
  };
}

/**
 * Words a message in which some arguments are words to tap.
 * @type {(id: string, words: Record<string, string>, args?: object) => (Node | string)[]}
 */
function sentence(id, words, args) {
  const marked = Object.fromEntries(Object.entries(words).map(([name, word]) => [name, `|${word}|`]));
  return t(id, { ...args, ...marked })
    .split("|")
    .map((part, i) => (i % 2 ? tappable(part) : part));
}
