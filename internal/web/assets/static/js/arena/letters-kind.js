import { h, shake, verbatim } from "../dom.js";
import { t } from "../page.js";
import { tappableList } from "../word-taps.js";
import { coached, meaningOf, panel } from "./corner.js";
import { EntryActions } from "./entry-actions.js";
import { LettersBoard } from "./letters-board.js";
import { hintLine } from "./lines.js";
import { TileRack } from "./tile-rack.js";
import { rackSize } from "./variations.js";
import { WordBox } from "./word-box.js";

/** @import { Entry, Kind } from "./kinds.js" */
/** @import { Table, View } from "./types.js" */

/** @type {(rack: string) => string} */
export const sayLetters = (rack) => t("match.say.letters", { letters: [...rack.toUpperCase()].join(", ") });

/** @type {Kind} */
export const letters = {
  Board: LettersBoard,
  turn: wordEntry,
  record({ rack = "" }) {
    const row = new TileRack(rack.length);
    row.deal([...rack], { still: true });
    [...rack].forEach((letter, index) => {
      const count = rack.split(letter).length - 1;
      if (count > 1) row.tiles[index].dataset.count = String(count);
    });
    return row;
  },
  corner(view, best) {
    const { words = [], everyday } = best;
    const corner = panel(
      "book",
      t("match.corner"),
      words.length > 0 ? wordsLine("match.corner.longest", words) : h("p", {}, t("match.corner.none")),
      everyday && !words.includes(everyday) ? wordsLine("match.corner.everyday", [everyday]) : undefined,
      meaningOf(view, best),
    );
    return coached(view, corner, ([first]) => corner.append(.../** @type {Node[]} */ (first.brief())));
  },
  written: (tag, text) => h(tag, { class: "word", ...verbatim }, text),
  measure: ({ text, value }) => (value === 9 ? t("match.nine") : t("match.letters", { count: text.length })),
  sayPuzzle: (round) => (round.rack?.length === rackSize(round) ? sayLetters(round.rack) : ""),
  sayEntry: ({ text }) => text,
  sayBest: ({ words }) => (words?.[0] ? t("match.say.best", { best: words[0] }) : ""),
};

/** @type {(label: string, words: string[]) => HTMLElement} */
function wordsLine(label, words) {
  const length = h("small", {}, t(label, { count: words[0].length }));
  return h("p", {}, h("span", { class: "word" }, tappableList(words)), length);
}

/** @type {(table: Table, view: View) => Entry} */
function wordEntry(table, view) {
  const rack = view.round.rack ?? "";
  const hint = hintLine();
  const box = new WordBox(rack.length, () => {
    table.draft([box.word]);
    advise();
  });
  const submit = () => (box.word && !box.problem ? table.send({ type: "submit", text: box.word }) : shake(box));
  const actions = new EntryActions(table, { label: t("match.pair.declare"), submit, clear: () => box.clear() });
  const advise = () => {
    actions.show(view, box.word !== "");
    hint.say(box.problem && box.rack.concealed ? t("match.pair.problem") : box.problem, "bad");
  };
  box.takesBack = false;
  box.rack.deal(rack, { still: true });
  box.word = table.drafted().lines[0] ?? "";
  return {
    rack: box.rack,
    parts: [box.rack, h("div", { class: "entry" }, hint.element, box, actions)],
    show() {
      box.letters = rack;
      advise();
    },
    focus: () => box.focus(),
    press(event) {
      if (/^(\p{L}|Backspace)$/u.test(event.key)) box.input.focus();
      return actions.press(event);
    },
  };
}
