/** @import { Puzzle } from "../cryptic/types.js" */

/**
 * @typedef {"across" | "down"} Direction
 * @typedef {{ number: number | string, direction: Direction, squares: number[], puzzle: Puzzle }} Entry
 */

/**
 * @typedef {object} Crossword its squares count from 0, in reading order
 * @property {number} width
 * @property {number} height
 * @property {string[]} solution a capital for each square, or "" for a block
 * @property {Entry[]} entries the across ones first
 * @property {number} [par] which a player's own file lacks
 * @property {string} [title]
 * @property {string[]} [notes] the author, the copyright and any preamble
 * @property {string[]} [looks] for each square, some of: circled, shaded, bar-T, bar-R, bar-B and bar-L
 * @property {number[]} [printed] the squares whose letter is there from the start
 */

/**
 * @typedef {object} GridPlay one player's go at one crossword
 * @property {"playing" | "solved" | "revealed"} state
 * @property {string[]} typed a capital or "" for each square
 * @property {number[]} pencilled
 * @property {number[]} given the locked squares
 * @property {number[]} wrong the squares that a check found wrong, until they are changed
 * @property {number[]} confirmed the entries that a check found right
 * @property {number[]} hints how many each entry has had
 * @property {number} cursor
 * @property {number} entry the one that the cursor is in
 */

export {};
