/**
 * What the server sends, with the values that its strings can take.
 * @import * as Wire from "../../../wire.js"
 * @typedef {"daily" | "past" | "after" | "race"} Kind
 * @typedef {"unplayed" | "playing" | "won" | "lost"} State
 * @typedef {Wire.SolverRow} Row marks has g, y or - for each tile, or t for all if it only spells a turned word
 * @typedef {Wire.SolverRules} Rules
 * @typedef {Wire.FivesView & { kind: Kind, state: State }} Game
 * @typedef {Wire.FivesRating} Rating
 * @typedef {Wire.FivesResult} Result
 * @typedef {Wire.CoachStep} Step
 * @typedef {Wire.FivesAnalysis} Analysis
 * @typedef {Wire.FivesRecord} KindRecord
 * @typedef {Wire.FivesFeat} Feat
 * @typedef {Wire.FivesStatistics} Statistics
 * @typedef {Wire.FivesStanding} Standing
 * @typedef {Omit<Wire.FivesDailyResult, "late"> & { state: State }} DailyResult
 * @typedef {Wire.CoachMove} Move
 * @typedef {Wire.FivesTurn} Turn
 * @typedef {Wire.AccountFives} Options
 */
export {};
