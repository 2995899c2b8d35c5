/**
 * What the server sends, as package fives defines it.
 * @typedef {"daily" | "past" | "after"} Kind
 * @typedef {"unplayed" | "playing" | "won" | "lost"} State
 * @typedef {{ guess: string, marks: string }} Row marks has g, y or - for each tile
 * @typedef {{ pos?: string, theme?: string, definition?: string }} Hints
 * @typedef {{ id: string, kind: Kind, day?: number, tier: number, hard: boolean, state: State, rows: Row[],
 *   hints: Hints, answer?: string }} Game
 * @typedef {{ difficulty: number, tier: number }} Rating
 * @typedef {{ shares: number[], band: number, percentile: number, estimated: boolean }} Crowd
 * @typedef {{ wins: number, worth_tenths: number }} Streak
 * @typedef {{ current: Streak, longest: number, best_worth_tenths: number }} Streaks
 * @typedef {{ card: import("../word-card.js").Card, rating: Rating, crowd: Crowd, streak?: Streak, feats: string[],
 *   climbed?: number }} Result
 * @typedef {Row & { before: number, after: number, better?: string, skill: number, luck: number, exact: boolean }} Step
 * @typedef {{ steps: Step[], solver: Row[] }} Analysis
 * @typedef {{ kind: Kind, finishes: number[], latest?: number, streaks?: Streaks }} KindRecord
 * @typedef {{ id: string, earned: boolean }} Feat
 * @typedef {{ records: KindRecord[], rung: number, feats: Feat[] }} Statistics
 * @typedef {{ kind: Kind, streaks: Streaks, bands_tenths: number[], best: Crowd, current: Crowd }} Standing
 * @typedef {{ day: number, state: State, attempts: number }} DailyResult
 * @typedef {{ guess: string, left: number, exact: boolean, examples: string[], groups: number, largest: number,
 *   possible: boolean, wider: boolean }} Move
 * @typedef {{ move?: Move, marks?: string, rating?: Rating }} Turn
 * @typedef {{ hard: boolean, cover_hints: boolean }} Options
 */
export {};
