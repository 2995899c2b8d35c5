/** Marks the parts of a clue, in the clue itself and in sentences about it. */
import { h, verbatim } from "../dom.js";
import { t } from "../page.js";
import { spansOf } from "./play.js";

/**
 * @import { Child } from "../dom.js"
 * @import { Puzzle, Role } from "./types.js"
 */

/** @type {(role: Role, text: string) => HTMLElement} */
export const mark = (role, text) => h("mark", { class: role, ...verbatim }, text);

/**
 * Returns the clue with the given roles marked, and its enumeration.
 * @param {Puzzle} puzzle
 * @param {Role[]} roles
 * @param {(text: string, start: number) => Child[]} [plain] draws a stretch that has no mark
 * @returns {Child[]}
 */
export function markedClue(puzzle, roles, plain = (text) => [text]) {
  const spans = roles.flatMap((role) => spansOf(puzzle, role).map((span) => ({ ...span, role })));
  /** @type {Child[]} */
  const parts = [];
  let at = 0;
  for (const { start, end, text, role } of spans.sort((a, b) => a.start - b.start)) {
    parts.push(...plain(puzzle.clue.slice(at, start), at), mark(role, text));
    at = end;
  }
  return [
    ...parts,
    ...plain(puzzle.clue.slice(at), at),
    "\u00a0",
    h("span", { class: "count" }, `(${puzzle.enumeration})`),
  ];
}

/**
 * Words a message whose arguments are elements, wherever the language puts them.
 * @param {string} id
 * @param {Record<string, Child | Child[]>} args
 */
export function sentence(id, args) {
  const slots = Object.fromEntries(Object.keys(args).map((name) => [name, `\n${name}\n`]));
  return t(id, slots)
    .split("\n")
    .flatMap((piece, i) => (i % 2 ? args[piece] : piece));
}

/** @type {(role: Role, texts: string[]) => Child[]} marks each, and lists them as the language does */
export function markedList(role, texts) {
  const parts = new Intl.ListFormat(document.documentElement.lang).formatToParts(texts);
  return parts.map(({ type, value }) => (type === "element" ? mark(role, value) : value));
}

/** @param {string} device */
export const lessonLink = (device) =>
  h("a", { href: `#learn/${device}` }, t("cryptic.hint.lesson.named", { name: t(`cryptic.device.${device}`) }));
