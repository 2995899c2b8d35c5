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
      expect((await asked).postDataJSON()).toEqual({ date });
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
