/** The shapes on a match's socket. Their source is package match; times are milliseconds into the round. */

/** @import { Reason } from "../page.js" */

/**
 * @typedef {{ a: number, op: string, b: number, result: number }} Step
 * @typedef {{ pack: string, sha256: string, entry: string, listed: boolean, before?: string, after?: string }} Citation
 * @typedef {{ text: string, valid: boolean, value?: number, reason?: Reason, citation?: Citation, buzz?: number }} Verdict
 * @typedef {{ points: number, words?: string[], everyday?: string, value?: number, method?: string, steps?: Step[] }} Best
 * @typedef {{ number: number, kind: string, best: string, method?: string, points: number[] }} Summary
 * @typedef {{ ends?: number, left: number, since: number, due?: number }} Clock
 */

/**
 * @typedef {object} Round
 * @property {number} number
 * @property {string} kind
 * @property {boolean} [crucial]
 * @property {number} chooser
 * @property {string} [rack]
 * @property {number[]} [tiles]
 * @property {number} [target]
 * @property {(Verdict | null)[]} verdicts
 * @property {number[]} points
 * @property {Best} [best]
 */

/**
 * @typedef {object} Desk
 * @property {boolean} person
 * @property {boolean} [submitted]
 * @property {boolean} [done]
 * @property {boolean} [buzzing]
 * @property {boolean} [answering]
 * @property {boolean} [locked_out]
 * @property {boolean} [next]
 * @property {number} [forfeit] while the seat is offline, when its minute is up
 */

/**
 * @typedef {object} View
 * @property {number} seat
 * @property {{ order: string, pack?: string, rated?: boolean, practice?: boolean, untimed?: boolean, endless?: boolean }} options
 * @property {"waiting" | "pick" | "ready" | "play" | "declare" | "handover" | "turn" | "answer" | "reveal" | "over"} phase
 * @property {"asked" | "away" | "fault"} [paused]
 * @property {number[]} scores
 * @property {number} available the points that have been on offer
 * @property {Round} round
 * @property {Clock} clock
 * @property {Desk[]} desks
 * @property {{ lines?: Verdict[], submitted?: Verdict, locked?: boolean, choices?: Verdict[] }} entry
 * @property {Summary[]} played
 * @property {string[]} [open]
 * @property {boolean} [last]
 * @property {boolean} [shared] both seats are at this screen, and seat is whichever has the use of it
 * @property {boolean} [concealed] the entry is to be masked
 */

/**
 * @typedef {{ type: string, round?: number, seat?: number, pile?: string, slot?: number, large?: number, text?: string, lines?: string[] }} Move
 * @typedef {{ seat: number, text?: string, emote?: string }} ChatLine
 * @typedef {{ type: string, id?: number, at: number, now: number, pace: number, view?: View, parts?: Record<string, Partial<View>>, reason?: Reason, chat?: ChatLine[] }} Update
 */

/**
 * What a board may ask of the screen around it.
 * @typedef {object} Table
 * @property {(move: Move) => Promise<Reason | undefined>} send resolves with the refusal, if any
 * @property {(lines: string[], notes?: unknown) => void} draft the notes stay on this page
 * @property {() => { lines: string[], notes?: unknown }} drafted the round's latest draft
 * @property {string[]} names
 * @property {HTMLElement} timer the phase's countdown, for the board to place
 */

/**
 * One scene of a round. Its press is offered the keys that keys.js gives the game, and says whether it took it.
 * @typedef {HTMLElement & { show(view: View): void, enter(): void, press?(event: KeyboardEvent): boolean }} Board
 */

export {};
