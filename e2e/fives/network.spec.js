import { button, expect, test } from "../support/fixtures.js";
import { markedRows, misses, openDaily, play, row, turnOn, type } from "./play.js";

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

test("a guess that hangs says so, gives up, and can be sent again", async ({ page }) => {
  await page.clock.install();
  await openDaily(page);
  await page.route("**/guesses", () => {}, { times: 1 });
  const sent = page.waitForRequest("**/guesses");
  await type(page, "books");
  await sent;
  await page.clock.runFor(2000);
  await expect(page.getByText("Waiting for Wordhall…")).toBeVisible();
  await page.keyboard.press("Backspace");
  await page.clock.runFor(8000);
  await expect(page.getByRole("alert")).toContainText("has not answered in time");
  await expect(page.getByText("Waiting for Wordhall…")).toBeHidden();
  await page.keyboard.press("Enter");
  await expect(markedRows(page)).toHaveText(["books"]);
});

test("a guess whose reply was lost is named when an edited one is sent", async ({ page }) => {
  await openDaily(page);
  await page.route("**/guesses", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await type(page, "books");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  for (const key of ["Backspace", "Backspace", "t", "s", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("alert")).toHaveText("BOOKS did reach Wordhall, and has been played.");
  await expect(markedRows(page)).toHaveText(["books"]);
  await expect(row(page, 2)).toHaveText("boots");
});

test("an uncovered hint survives a reload", async ({ page }) => {
  await openDaily(page);
  await turnOn(page, "Keep hints covered");
  await play(page, ...misses.slice(0, 4));
  await page.locator("hint-panel button").click();
  const hint = await page.locator("hint-panel p").textContent();
  await page.reload();
  await expect(page.locator("hint-panel")).toHaveText(hint);
});

test("the computer's game survives a reload", async ({ page }) => {
  await page.goto("/fives/computer");
  await button(page, "I’ll keep it in mind").click();
  await button(page, "These are the colours").click();
  await expect(row(page, 2)).not.toHaveText("");
  await page.locator(".guess button").first().click();
  const board = await page.locator("guess-board").ariaSnapshot();
  await page.reload();
  await expect.poll(() => page.locator("guess-board").ariaSnapshot()).toBe(board);
});

test("a setting changed while a visitor's first game is being dealt belongs to the same guest", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/fives/games", (route) => held.then(() => route.continue()), { times: 1 });
  await page.goto("/fives?date=2026-12-25");
  await page.getByRole("button", { name: "Game settings" }).click();
  const saved = page.waitForResponse("**/settings");
  await page.getByRole("switch", { name: "Hard mode" }).check();
  release();
  expect(await (await saved).headerValue("set-cookie")).toBeNull();
});
