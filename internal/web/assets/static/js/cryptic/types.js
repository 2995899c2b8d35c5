/**
 * @typedef {{ start: number, end: number, text: string }} Span
 * @typedef {{ spans: Span[], device: string, sense: string }} Indicator
 * @typedef {{ code: string, device?: string, text?: string, indicator?: string, inputs?: string[], result: string }} Step
 * @typedef {"definition" | "indicator" | "fodder"} Role what a hint marks
 * @typedef {{ version: number, clue: string, enumeration: string, par: number, sealed: string }} SealedPuzzle
 * @typedef {Pick<Play, "state" | "hints" | "letters">} Score
 * @typedef {{ device: string, puzzles: Puzzle[] }} Lesson
 * @typedef {{ word: string, letters: string, group: string, note: string }} Abbreviation
 */

/**
 * @typedef {object} Puzzle
 * @property {string} clue
 * @property {string} enumeration
 * @property {number} par
 * @property {string} answer in capitals, with its spaces and hyphens
 * @property {string} letters the answer as it is typed
 * @property {Span[]} definitions
 * @property {Indicator[]} indicators
 * @property {Span[]} fodder
 * @property {Step[]} steps
 * @property {string[]} devices the outermost first
 */

/**
 * @typedef {object} Play one player's go at one clue
 * @property {string} id random, so that a server counts the play once
 * @property {"playing" | "solved" | "revealed"} state
 * @property {string[]} typed a capital or "" for each square
 * @property {number[]} given the locked squares
 * @property {number} cursor
 * @property {number} hints
 * @property {number} letters how many were given, which a result from another device knows without knowing which
 * @property {number} seconds spent with the clue on show
 * @property {boolean} onDay whether it was begun on the clue's own date and, if it is over, finished by the end of the next
 * @property {number} moved when the player last did something, in Unix milliseconds, or 0
 */

export {};
