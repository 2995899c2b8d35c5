import { button, expect, expectAccessible, test } from "../support/fixtures.js";

const openSwitcher = (page) => page.getByRole("link", { name: "Switch player" }).click();

async function switchTo(page, name) {
  await openSwitcher(page);
  await button(page, name).click();
  await expect(page.locator(".switcher")).toContainText(name);
}

async function beginCryptic(page) {
  await page.getByRole("link", { name: "Solve it" }).click();
  await expect(page.locator("answer-squares")).toBeVisible();
  await page.keyboard.press("q");
  await page.goto("/");
}

const plays = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":play/")));

test("people on one device keep their own games, and one can be forgotten", async ({ page }) => {
  const unbegun = page.getByRole("link", { name: "Solve it" });
  await page.goto("/");
  await beginCryptic(page);
  await expect(unbegun).toBeHidden();
  const annsPlays = await plays(page);
  await openSwitcher(page);
  await page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await button(page, "Save my name").click();
  await page.getByRole("textbox", { name: "New player’s name" }).fill("Bo");
  await button(page, "Add a player").click();

  await expect(page.locator("cryptic-poster .teaser")).not.toBeEmpty();
  await expect(unbegun).toBeVisible();
  await switchTo(page, "Ann");
  await expect(unbegun).toBeHidden();
  await switchTo(page, "Bo");
  await beginCryptic(page);
  expect(await plays(page)).toHaveLength(2);

  await openSwitcher(page);
  await expect(page.locator(".household li")).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Forget Bo" }).click();
  await button(page, "Forget this player").click();
  await expect(page.locator(".switcher")).toContainText("Ann");
  await expect.poll(() => plays(page)).toEqual(annsPlays);
});
