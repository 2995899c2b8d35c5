import { rackOf, revealed, startPractice } from "../support/arena.js";
import { button, expect, test } from "../support/fixtures.js";

async function passLetters(page) {
  await button(page, "Deal the rest").click();
  await rackOf(page);
  await button(page, "Done").click();
  await revealed(page);
}

/** Goes from the first reveal of a whole match to its third round. */
async function expectNumbersToFollow(page) {
  await button(page, "Next round").click();
  await passLetters(page);
  await button(page, "Next round").click();
  await expect(page.locator("numbers-board")).toBeVisible();
}

test("the later kinds of round are fetched by the first reveal", async ({ page }) => {
  await startPractice(page, "A whole match");
  await passLetters(page);
  await page.waitForFunction(() => customElements.get("numbers-board") !== undefined);
  await page.route("**/*.js", (route) => route.abort());
  await expectNumbersToFollow(page);
});

test("a match carries on though a later kind of round is lost until the page reloads", async ({ page }) => {
  let loads = 0;
  page.on("request", (request) => request.url().includes("/arena/matches/") && loads++);
  await page.route("**/numbers-board.js", (route) => (loads < 2 ? route.abort() : route.continue()));
  await startPractice(page, "A whole match");
  await passLetters(page);
  await expectNumbersToFollow(page);
  expect(loads).toBe(2);
});
