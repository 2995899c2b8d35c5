/** Asks the coach about a revealed round, and draws its advice. Pages import this when first they need it. */
import { call } from "../api.js";
import { h } from "../dom.js";
import { lettersNotes } from "./coach-letters.js";
import { numbersNotes } from "./coach-numbers.js";

/**
 * @import * as Wire from "../../../wire.js"
 * @typedef {Wire.ArenaQuestionInput} Question
 * @typedef {Wire.ArenaAdvice} Advice
 * @typedef {{ title: string, brief: () => Child[], more?: () => Child[] }} Note each part draws afresh, and a board has room only for the brief one
 */
/** @import { Child } from "../dom.js" */

/**
 * @param {Question} question
 * @returns {Promise<Note[]>} the most useful first
 */
export async function notesOn(question) {
  /** @type {Advice} */
  const advice = await call("POST", "/api/v1/coach", question, { quiet: true });
  return [...numbersNotes(question, advice), ...lettersNotes(question, advice)];
}

/** @param {Note[]} notes */
export function inFull(notes) {
  const sections = notes.map(({ title, brief, more }) =>
    h("section", {}, h("h3", { class: "cap" }, title), brief(), more?.()),
  );
  return h("div", { class: "coach" }, sections);
}
