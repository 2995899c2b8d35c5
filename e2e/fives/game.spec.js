import { button, expect, expectAccessible, expectToFit, phone, test } from "../support/fixtures.js";
import { markedRows, misses, numberOf, openDaily, play, row, solve, turnOn, twoTodays, type, wordOf } from "./play.js";

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

test.describe("on a phone", () => {
  test.use({ ...phone, reducedMotion: "no-preference" });

  test("a win from Home shows the card, the crowd and the solver's path @long", async ({ page }) => {
    const [date] = twoTodays();
    await page.clock.setFixedTime(`${date}T12:00Z`);
    await page.goto("/");
    await expect(page.locator(".fives-poster")).toContainText(`No. ${numberOf(date)} is ready.`);
    await page.getByRole("link", { name: "Play today’s word" }).tap();
    for (const key of [..."books", "Enter"]) await button(page, key).tap();
    await expect(markedRows(page)).toHaveCount(1);
    await play(page, wordOf(date));

    await expect(page.getByRole("heading", { name: "Dazzling: in two" })).toBeFocused();
    await expect(page.locator(".chips")).toContainText(/Top \d+% \(estimate\)Streak 1 · worth \d\.\d.*First Find/);
    await expect(page.locator("word-card h3")).toContainText(wordOf(date));
    await expect(page.locator(".crowd .lit")).toContainText("2You");
    await expectAccessible(page);

    await button(page, "See how the solver did it").tap();
    await expect(page.locator(".paths section").last()).toContainText(new RegExp(`trace.*${wordOf(date)}|trace$`));
    await expect(page.locator(".steps li").first()).toContainText(/Skill\d+Luck\d+From 1,\d+ to .* TRACE was better/);
    await expectAccessible(page);

    await page.goto("/");
    await expect(page.locator(".fives-poster")).toContainText("found in 2 attempts");
    await page.locator(".fives-poster").getByRole("link", { name: "Next word" }).tap();
    await expect(page.locator(".bar")).toContainText("After-play");
  });
});

test("a loss gives both hints, and the board fits and stays still", async ({ page }) => {
  const word = await openDaily(page);
  const start = await row(page, 1).boundingBox();
  await play(page, ...misses.slice(0, 3));
  await expect(page.locator(".hint")).toHaveCount(0);
  await play(page, misses[3]);
  await expect(page.locator(".hint p")).toHaveText([/^Part of speech: \w+\. Theme: \w+\.$/]);
  await play(page, misses[4]);
  const definition = await page.locator(".hint p").nth(1).textContent();
  expect(await row(page, 1).boundingBox()).toEqual(start);
  await expectAccessible(page);
  for (const [width, height] of [
    [320, 568],
    [640, 360],
    [2560, 1440],
  ]) {
    await page.setViewportSize({ width, height });
    await expectToFit(page);
  }
  await play(page, misses[5]);
  await expect(page.getByRole("heading", { name: `The word was ${word.toUpperCase()}` })).toBeVisible();
  await expect(page.locator("word-card")).toContainText(definition);
});

test("covered hints wait to be tapped", async ({ page }) => {
  await openDaily(page);
  await turnOn(page, "Keep hints covered");
  await play(page, ...misses.slice(0, 5));
  await button(page, "Show the hint").click();
  await expect(page.locator(".hint p")).toHaveCount(1);
  await button(page, "Show the definition").click();
  await expect(page.locator(".hint p")).toHaveCount(2);
});

test("a refused guess says why and costs no attempt", async ({ page, context }) => {
  await page.goto("/fives?date=2026-12-25");
  await turnOn(page, "Hard mode");
  await play(page, "metal");
  const alert = page.getByRole("alert");
  for (const [word, why] of [
    ["xxx", "A guess needs five letters."],
    ["xxxxx", "XXXXX is not in the dictionary."],
    ["books", "Hard mode: letter 1 must be M."],
  ]) {
    await type(page, word);
    await expect(alert).toHaveText(why);
    for (const _ of word) await page.keyboard.press("Backspace");
  }
  await context.setOffline(true);
  await type(page, "mercy");
  await expect(alert).toContainText("cannot be reached");
  await expect(markedRows(page)).toHaveCount(1);
  await context.setOffline(false);
  await page.keyboard.press("Enter");
  await expect(markedRows(page)).toHaveCount(2);
});

test("after-play follows the daily, and is counted apart", async ({ page }) => {
  await play(page, await openDaily(page));
  await button(page, "Next word").click();
  await expect(page.locator(".bar")).toContainText("After-play");
  await solve(page);
  await page.reload();
  await expect(page.locator(".chips")).toContainText("Streak 1");
  await button(page, "Next word").click();
  await expect(page.locator("game-table")).toBeVisible();

  await page.getByRole("link", { name: "Statistics" }).click();
  await expect(page.locator(".figures")).toHaveText([/^Played1Won100%Average attempts1.0Streak1/, /^Played1Won100%/]);
  await expect(page.locator(".ladder [aria-current]")).toHaveText(/Scholar|Sage/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Standings" }).click();
  await expect(page.getByText(/Your best streak is worth \d\.\d, ahead of \d+%/)).toHaveCount(2);
  await expectAccessible(page);
});

test("a past daily is played from the archive without touching the streak", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-20T12:00Z");
  await page.goto("/fives/archive");
  await page.getByRole("link", { name: "December 3, 2026: not played" }).click();
  await expect(page.locator("hint-panel")).toContainText("does not touch your streak");
  await play(page, wordOf("2026-12-03"));
  await expect(page.locator(".chips")).not.toContainText("treak");
  await page.getByRole("link", { name: "Archive" }).click();
  await expect(page.getByRole("link", { name: "December 3, 2026: found in 1 attempt" })).toBeVisible();
  await expectAccessible(page);
});

test("a date that has not come says so, and leads to today's word", async ({ page }) => {
  await page.goto("/fives?date=2999-01-01");
  await expect(page.locator(".trouble")).toContainText("still secret");
  await button(page, "Play today’s word").click();
  await expect(page.locator("game-table")).toBeVisible();
});
