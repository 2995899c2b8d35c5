/** The shapes on a match's socket. Times are milliseconds into the round. */

/** @import { Reason } from "../page.js" */

/**
 * @import * as Wire from "../../../wire.js"
 * @typedef {Wire.NumbersStep} Step
 * @typedef {Wire.MatchCitation} Citation
 * @typedef {Wire.MatchVerdict} Verdict
 * @typedef {Wire.MatchBest} Best
 * @typedef {Wire.MatchSummary} Summary
 * @typedef {Wire.MatchClock} Clock
 * @typedef {Wire.MatchRound} Round
 * @typedef {Wire.MatchDesk} Desk
 * @typedef {"waiting" | "pick" | "ready" | "play" | "declare" | "handover" | "turn" | "answer" | "reveal" | "over"} Phase
 * @typedef {{ phase: Phase, entry: { lines?: Verdict[], choices?: Verdict[] } } & Wire.MatchView} View
 * @typedef {Wire.RequestInput & { type: string }} Move
 * @typedef {Wire.ChatLine} ChatLine
 * @typedef {Wire.Update & { view?: View, parts?: Record<string, Partial<View>> }} Update
 */

/**
 * What a board may ask of the screen around it.
 * @typedef {object} Table
 * @property {(move: Move) => Promise<Reason | undefined>} send resolves with the refusal, if any
 * @property {(lines: string[], notes?: unknown) => void} draft the notes stay on this page
 * @property {() => { lines: string[], notes?: unknown }} drafted the round's latest draft
 * @property {string[]} names
 * @property {string} [doneLabel] what the button that ends an entry says, outside a match
 * @property {HTMLElement} timer the phase's countdown, for the board to place
 */

/**
 * One scene of a round. Its press is offered the keys that keys.js gives the game, and says whether it took it.
 * @typedef {HTMLElement & { show(view: View): void, enter(): void, press?(event: KeyboardEvent): boolean }} Board
 */

export {};
