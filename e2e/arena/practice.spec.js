import { freeTile, longestWord, myCard, numbersOf, rackOf, revealed, startPractice, tiles } from "../support/arena.js";
import { button, expect, expectAccessible, expectToFit, test } from "../support/fixtures.js";

test("an illegal call is switched, and stray letters are named", async ({ page }) => {
  await startPractice(page, "Letters");
  await expect(button(page, "Vowel")).toBeVisible();
  await page.keyboard.type("cccccc");
  await expect(page.getByText("Need at least 3 vowels")).toBeVisible();
  await expect(button(page, "Consonant")).toBeDisabled();
  await page.keyboard.type("ccc");
  const rack = await rackOf(page);
  expect(rack).toMatch(/^[^aeiou]{6}[aeiou]{3}$/);
  const stray = [..."zqxjkvwy"].find((letter) => !rack.includes(letter));
  await page.keyboard.type(rack[0] + stray);
  await expect(page.getByText(`There is no “${stray.toUpperCase()}” in the rack.`)).toBeVisible();
  await expect(page.locator(".tile.used")).toHaveCount(1);
  await expectAccessible(page);
});

test("Practice rules on Submit, a challenge cites the pack, and rounds go on until finished", async ({ page }) => {
  await startPractice(page, "Letters");
  await expect(button(page, "Vowel")).toBeVisible();
  await page.keyboard.type("cccccc ");
  const consonants = (await rackOf(page)).slice(0, 6);
  await page.getByLabel("Your word").fill(consonants);
  await button(page, "Submit").click();
  await expect(page.locator(".hint")).toContainText("Not in dictionary");
  await button(page, "Done").click();
  await button(page, "Challenge decision").click();
  await expect(page.getByRole("dialog")).toContainText(`${consonants}FoundNot listed`);
  await expect(page.getByRole("dialog")).toContainText("wordhall-uk");
  await button(page, "Close").click();
  await expect(page.getByText("Dictionary Corner")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Next round").click();
  await button(page, "Deal the rest").click();
  await page.getByLabel("Your word").fill(await longestWord(page));
  await button(page, "Submit").click();
  await expect(page.locator(".hint")).toContainText("That is in the dictionary");
  await button(page, "Done").click();
  await button(page, "Finish practice").click();
  await expect(page.locator(".rounds > li")).toHaveCount(2);
});

test("the builder takes clicks and drags, refuses an illegal step, and keeps two lines", async ({ page }) => {
  await startPractice(page, "Numbers");
  await button(page, "1 large").click();
  const { tiles: dealt, expression, value } = await numbersOf(page);
  const [large, a, b] = dealt;
  const working = page.getByLabel("Your working");

  await freeTile(page, a).click();
  await button(page, "Minus").click();
  await freeTile(page, large).click();
  await expect(page.locator(".hint")).toContainText(`${a} − ${large}`);
  await button(page, "Plus").dragTo(working);
  await freeTile(page, large).dragTo(working);
  await button(page, "Times").click();
  await freeTile(page, b).click();
  await expect(working).toHaveValue(`(${a} + ${large}) × ${b}`);
  await expect(page.locator("output b")).toHaveText(String((a + large) * b));
  await expect(page.locator(".tile.used")).toHaveCount(3);
  await button(page, "Undo").click();
  await expect(page.locator("output b")).toHaveText(String(a + large));
  await expectAccessible(page);

  await button(page, "Try another line").click();
  await working.fill(expression);
  await expect(page.locator("output b")).toHaveText(String(value));
  await button(page, "Done").click();
  await page
    .locator(".options button", { hasText: `(${a} + ${large})` })
    .last()
    .click();
  await revealed(page);
  await expect(myCard(page).locator(".said")).toHaveText(String(a + large));
  await expect(page.locator(".corner .method")).toContainText(`= ${value}`);
});

test("every board fits the window, from a small phone to a large monitor @long", async ({ page }) => {
  const sizes = [
    [360, 640],
    [640, 360],
    [768, 1024],
    [1024, 768],
    [2560, 1440],
  ];
  const fitsAll = async () => {
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expectToFit(page);
    }
  };
  for (const [what, pick] of [["Letters", "Deal the rest"], ["Numbers", "4 large"], ["Conundrums"]]) {
    await startPractice(page, what);
    if (pick) await button(page, pick).click();
    await expect(tiles(page).first()).toBeVisible();
    await fitsAll();
    await button(page, pick ? "Done" : "Pass").click();
    await revealed(page);
    await fitsAll();
  }
});
