import { longestWord, myCard, revealed, startPractice } from "../support/arena.js";
import { button, expect, expectAccessible, expectToFit, test } from "../support/fixtures.js";

test.use({ viewport: { width: 360, height: 640 } });

test("a numbers round is coached on its reveal and in its review", async ({ page }) => {
  await startPractice(page, "Numbers");
  await button(page, "1 large").click();
  await button(page, "Done").click();
  await revealed(page);
  await button(page, "More").click();
  const method = await page.locator("dialog .method").innerText();
  await expect(page.locator("dialog .steps li").last()).toContainText(method.slice(method.indexOf("=")));
  await expectAccessible(page);
  await button(page, "Close").click();
  await expect(page.locator(".corner .method")).toHaveText(method);
  await expectToFit(page);

  await button(page, "Finish practice").click();
  await page.locator(".rounds summary").click();
  await expect(page.locator(".coach .method")).toHaveText(method);
});

test("a word is tapped for its meaning on a reveal and in a review", async ({ page }) => {
  await page.route("**/api/v1/words/*", (route) =>
    route.fulfill({ json: { definition: "<b>A sense</b>", base: "root", pos: "verb" } }),
  );
  await startPractice(page, "Letters");
  await button(page, "Deal the rest").click();
  const word = await longestWord(page);
  await page.getByLabel("Your word").fill(word);
  await button(page, "Done").click();
  await revealed(page);
  await myCard(page).getByRole("button", { name: word }).click();
  await expect(page.getByRole("dialog")).toContainText("A form of ROOT · verb<b>A sense</b>");
  await button(page, "Close").click();
  await expectToFit(page);

  await button(page, "Finish practice").click();
  await page.locator(".rounds summary").click();
  await page.getByRole("button", { name: word }).first().click();
  await expect(page.getByRole("dialog", { name: word })).toContainText("A sense");
});
