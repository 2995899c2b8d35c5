/** The game's JSON routes. Each throws an Error whose message is fit to show the player. */
import { call } from "../api.js";
import { dateOf, today } from "../daily/day.js";

/** @import { Analysis, DailyResult, Game, Options, Result, Row, Rules, Standing, Statistics, Turn } from "./types.js" */

const ROOT = "/api/v1/fives";
const asOfToday = (/** @type {string} */ route) => call("GET", `${ROOT}/${route}?date=${dateOf(today())}`);

/** @type {(date?: string) => Promise<Game>} */
export const openDay = (date = dateOf(today())) => call("POST", `${ROOT}/games`, { date, today: dateOf(today()) });

/** @type {() => Promise<Game>} gives today's word until that is done, and after-play from then on */
export const openNext = async () =>
  call("POST", `${ROOT}/games`, { date: dateOf(today()), after_play: isOver(await readToday()) });

/** @type {(rules: Rules) => Promise<Game>} for any rules but the daily's */
export const openOther = (rules) => call("POST", `${ROOT}/games`, rules);

/** @type {(id: string) => Promise<Game>} */
export const readGame = (id) => call("GET", `${ROOT}/games/${id}`);

/** @type {(game: Game, word: string) => Promise<Game>} */
export const sendGuess = ({ id, rows }, word) =>
  call("POST", `${ROOT}/games/${id}/guesses`, { attempt: rows.length + 1, word, today: dateOf(today()) });

/** @type {(id: string) => Promise<Result>} */
export const readResult = (id) => call("GET", `${ROOT}/games/${id}/result`);

/** @type {(id: string) => Promise<Analysis>} */
export const readAnalysis = (id) => call("GET", `${ROOT}/games/${id}/analysis`);

/** @type {() => Promise<DailyResult>} */
export const readToday = () => asOfToday("day");

/** @type {() => Promise<{ days: DailyResult[] }>} */
export const readDays = () => call("GET", `${ROOT}/days`);

/** @type {() => Promise<Statistics>} */
export const readStatistics = () => asOfToday("statistics");

/** @type {() => Promise<{ standings: Standing[] }>} */
export const readStandings = () => asOfToday("standings");

/** @type {(rules: Rules, word: string, rows: Row[]) => Promise<Turn>} */
export const askComputer = (rules, word, rows) => call("POST", `${ROOT}/computer`, { ...rules, word, rows });

/** @type {(change: Partial<Options>) => Promise<Options>} */
export const saveOptions = (change) => call("PUT", `${ROOT}/settings`, change);

/** @param {Game | DailyResult} game */
export const isOver = ({ state }) => state === "won" || state === "lost";
