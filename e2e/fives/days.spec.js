import { wakeAt } from "../support/days.js";
import { button, expect, test } from "../support/fixtures.js";
import { markedRows, numberOf, openDaily, play, twoTodays, wordOf } from "./play.js";

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York" });

  test("the day turns at local midnight when the clocks change", async ({ page }) => {
    for (const [moment, date] of [
      ["2027-03-14T23:59-04:00", "2027-03-14"],
      ["2027-03-15T00:01-04:00", "2027-03-15"],
      ["2027-11-07T23:59-05:00", "2027-11-07"],
      ["2027-11-08T00:01-05:00", "2027-11-08"],
    ]) {
      await page.clock.setFixedTime(moment);
      const asked = page.waitForRequest("**/fives/games");
      await page.goto("/fives");
      expect((await asked).postDataJSON()).toEqual({ date, today: date });
    }
  });
});

test("Auckland and Honolulu have the same word on the same date", async ({ browser, baseURL }) => {
  const [date] = twoTodays();
  for (const [timezoneId, time] of [
    ["Pacific/Auckland", "01:30+13:00"],
    ["Pacific/Honolulu", "23:30-10:00"],
  ]) {
    const page = await browser.newPage({ baseURL, timezoneId, reducedMotion: "reduce" });
    await page.clock.setFixedTime(`${date}T${time}`);
    await page.goto("/fives");
    await expect(page.locator(".bar")).toContainText(`No. ${numberOf(date)} `);
    await play(page, wordOf(date));
    await expect(page.locator(".chips")).toContainText("Streak 1");
    await page.close();
  }
});

test("a tab left open overnight keeps its word and its day, even if it is reloaded", async ({ page }) => {
  const [date, next] = twoTodays();
  const word = await openDaily(page, date, "23:50");
  await play(page, "books");
  await page.clock.setFixedTime(`${next}T08:00Z`);
  await play(page, "lamps");
  await page.reload();
  await expect(markedRows(page)).toHaveCount(2);
  await play(page, word);
  await expect(page.locator(".bar")).toContainText(`No. ${numberOf(date)} `);
  await expect(page.locator(".chips")).toContainText("Streak 1");
  await button(page, "Play today’s word").click();
  await expect(page.locator(".bar")).toContainText(`No. ${numberOf(next)} `);
});

test("wins at 00:01 and at 23:59 the next day grow the streak", async ({ page }) => {
  const [date, next] = twoTodays();
  await play(page, await openDaily(page, date, "00:01"));
  await play(page, await openDaily(page, next, "23:59"));
  await expect(page.locator(".chips")).toContainText("Streak 2");
});

test("only the device's own date is the daily", async ({ page }) => {
  const [date, next] = twoTodays();
  await page.clock.setFixedTime(`${date}T12:00Z`);
  await page.goto(`/fives?date=${next}`);
  await expect(page.locator(".trouble")).toContainText(next);
  await page.clock.setFixedTime(`${next}T08:00Z`);
  await page.goto(`/fives?date=${date}`);
  await expect(page.locator("hint-panel")).toContainText("It does not touch your streak.");
});

for (const [name, reach] of Object.entries({
  "an untouched board": async () => {},
  "a finished game": play,
  "after-play": async (page, word) => {
    await play(page, word);
    await button(page, "Next word").click();
    await expect(page.locator(".bar")).toContainText("After-play");
  },
})) {
  test(`${name} left open overnight turns to the new day`, async ({ page }) => {
    const [date, next] = twoTodays();
    await page.clock.setFixedTime(`${date}T12:00Z`);
    await page.goto(`/fives?date=${date}`);
    await expect(page.locator("game-table")).toBeVisible();
    await reach(page, wordOf(date));
    await wakeAt(page, `${next}T08:00Z`);
    await expect(page.locator(".bar")).toContainText(`No. ${numberOf(next)} `);
    await page.reload();
    await expect(page.locator(".bar")).toContainText(`No. ${numberOf(next)} `);
  });
}

test("a game in progress offers the new day's word, and Home turns to it", async ({ page, context }) => {
  const [date, next] = twoTodays();
  await openDaily(page, date);
  await play(page, "books");
  const home = await context.newPage();
  await home.goto("/");
  for (const poster of [".fives-poster", "cryptic-poster"]) {
    await expect(home.locator(poster)).toContainText(new RegExp(`No\\.\\s${numberOf(date)}\\b`));
  }
  await page.clock.setFixedTime(`${next}T08:00Z`);
  for (const poster of [".fives-poster", "cryptic-poster"]) {
    await expect(home.locator(poster)).toContainText(new RegExp(`No\\.\\s${numberOf(next)}\\b`));
  }
  await expect(markedRows(page)).toHaveCount(1);
  await button(page, "It is a new day. Play today’s word").click();
  await expect(page.locator(".bar")).toContainText(`No. ${numberOf(next)} `);
});
