import { readFileSync } from "node:fs";
import { button, expect } from "../support/fixtures.js";

const schedule = readFileSync(new URL("../../internal/fives/schedule.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((row) => row.split("\t")[1]);

const HOUR = 3_600_000;

// Read once, so that the date cannot turn between two steps of a test.
const began = Date.now();

/** The date that it is, by the real clock, so many hours east of Greenwich. */
export const dateAt = (hours) => new Date(began + hours * HOUR).toISOString().slice(0, 10);

/** Two dates running that the server takes as today, and will for two hours yet. */
export const twoTodays = () => [dateAt(-10), dateAt(14)];

export const numberOf = (date) => (Date.parse(date) - Date.parse("2026-11-30")) / (24 * HOUR);

export const wordOf = (date) => schedule[(numberOf(date) - 1) % schedule.length];

/** Legal guesses that are never the answer, since they are plurals. */
export const misses = ["books", "lamps", "ducks", "wings", "trees", "hives"];

/** Opens the game at noon on a date, in a browser whose zone is UTC, and gives that day's word. */
export async function openDaily(page, date = twoTodays()[0], time = "12:00") {
  await page.clock.setFixedTime(`${date}T${time}Z`);
  await page.goto("/fives");
  await expect(page.locator("game-table")).toBeVisible();
  return wordOf(date);
}

export const row = (page, number) => page.locator("guess-board .guess").nth(number - 1);

export const markedRows = (page) => page.locator("guess-board .guess:not(:has([data-mark='']))");

export async function type(page, word) {
  await page.keyboard.type(word);
  await page.keyboard.press("Enter");
}

/** Plays words that will be accepted, and waits for each one's marks. */
export async function play(page, ...words) {
  for (const word of words) {
    const answered = page.waitForResponse("**/guesses");
    await type(page, word);
    const { rows, answer } = await (await answered).json();
    if (answer) await expect(page.locator("game-result word-card")).toBeVisible();
    else await expect(markedRows(page)).toHaveCount(rows.length);
  }
}

/** Wins a game whose word the test cannot know, by asking the computer for each guess. */
export async function solve(page) {
  for (let game = { rows: [] }; !game.answer; ) {
    const { move } = await (await page.request.post("/api/v1/fives/computer", { data: { rows: game.rows } })).json();
    const answered = page.waitForResponse("**/guesses");
    await play(page, move.guess);
    game = await (await answered).json();
  }
}

export async function turnOn(page, setting) {
  await expect(page.locator("game-table")).toBeVisible();
  await button(page, "Game settings").click();
  const saved = page.waitForResponse("**/settings");
  await page.getByRole("switch", { name: setting }).check();
  await saved;
  await button(page, "Close").click();
}
