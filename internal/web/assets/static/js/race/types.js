/**
 * What a race's socket sends, as internal/fives/race/view.go writes it.
 * @import * as Wire from "../../../wire.js"
 * @import { Row } from "../fives/types.js"
 * @import { Reason } from "../page.js"
 * @typedef {{ seat: number, state: "playing" | "won" | "lost" | "out", rows: Row[], due?: number }} Lane
 * @typedef {{ winner: number, ending: string }} Outcome
 * @typedef {{ type: string, text?: string, round?: number, attempt?: number }} Move
 * @typedef {(move: Move) => Promise<Reason | undefined>} Send
 * @typedef {(seat: number) => string} Names
 */

/**
 * @typedef {object} View
 * @property {"waiting" | "play" | "reveal"} phase
 * @property {boolean} paused
 * @property {{ number: number, card: Wire.GlossaryCard | null }} round
 * @property {Lane[]} lanes
 * @property {Outcome | null} result
 * @property {number} seat
 * @property {boolean} writing
 * @property {Row[]} rows
 * @property {Wire.FivesHints} hints
 * @property {boolean} ahead
 */
export {};
