/**
 * @import * as Wire from "../../../wire.js"
 * @typedef {Wire.TrainingView} Session
 * @typedef {Wire.TrainingQuestion} Question
 * @typedef {Wire.TrainingLesson} Lesson
 */

/**
 * What a question may ask of the session around it.
 * @typedef {object} Desk
 * @property {(text: string) => Promise<void>} answer no text asks to be shown
 * @property {(lines: string[], notes?: unknown) => void} draft
 * @property {() => { lines: string[], notes?: unknown }} drafted
 */

/**
 * A question, a lesson or the end. Its press is offered the game's keys, and says whether it took one.
 * @typedef {{ element: HTMLElement, spoken: string, enter(): void, press(event: KeyboardEvent): boolean }} Scene
 */

export {};
