import { longestWord, rackOf, revealed, startPractice } from "../support/arena.js";
import { button, expect, test } from "../support/fixtures.js";

test("a missed round is dealt again until it is mastered", async ({ page }) => {
  await startPractice(page, "Letters");
  await button(page, "Deal the rest").click();
  const rack = await rackOf(page);
  await button(page, "Done").click();
  await button(page, "Finish practice").click();

  await page.locator(".rounds summary").click();
  await button(page, "Try this round again").click();
  expect(await rackOf(page)).toBe(rack);

  await startPractice(page, "Rounds I missed");
  expect(await rackOf(page)).toBe(rack);
  await page.getByRole("textbox", { name: "Your word" }).fill(await longestWord(page));
  await button(page, "Done").click();
  await revealed(page);
  await button(page, "See the result").click();
  await expect(page.getByText("Practice: 1 missed round")).toBeVisible();

  await startPractice(page, "Rounds I missed");
  await expect(page.getByRole("alert")).toContainText("no missed rounds");
});
