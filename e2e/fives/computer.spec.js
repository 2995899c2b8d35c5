import { button, expect, expectAccessible, expectToFit, test } from "../support/fixtures.js";
import { wordhall } from "../support/server.js";
import { row, type } from "./play.js";

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

async function colour(page, marks) {
  for (const [i, mark] of [...marks].entries()) {
    const tile = page.locator(".guess button").nth(i);
    const wanted = { "-": "grey", y: "yellow", g: "green" }[mark];
    while ((await tile.getAttribute("data-mark")) !== wanted) await tile.click();
  }
}

test("the computer explains each guess at a typed word, and rates it", async ({ page }) => {
  await page.goto("/fives/computer");
  await expectToFit(page);
  await type(page, "jolly");
  for (const [i, guess] of wordhall("solve", "fives", "jolly").guesses.entries()) {
    await expect(row(page, i + 1)).toHaveText(guess);
    await expect(page.locator(".speech")).toContainText(guess.toUpperCase());
    await button(page, guess === "jolly" ? "How hard was it?" : "Next guess").click();
  }
  await expect(page.locator(".speech")).toContainText(
    /I found JOLLY in \d guesses.Fiendish: players take about \d\.\d/,
  );
  await expectAccessible(page);
});

test("colours that clash are named by row, and can be undone", async ({ page }) => {
  const { guesses, marks } = wordhall("solve", "fives", "camel");
  await page.goto("/fives/computer");
  await button(page, "I’ll keep it in mind").click();
  await colour(page, "ggg--");
  await button(page, "These are the colours").click();
  await expect(row(page, 2)).not.toHaveText("");
  await expectToFit(page);
  await expectAccessible(page);
  const second = await row(page, 2).textContent();
  await colour(
    page,
    second.replace(/./g, (letter) => ("tra".includes(letter) ? "-" : "g")),
  );
  await page.locator(".duel .primary").click();
  await expect(page.locator(".speech")).toContainText("Rows 1 and 2 cannot be right together");

  await button(page, "Undo").click();
  for (const [i, guess] of guesses.entries()) {
    await expect(row(page, i + 1)).toHaveText(guess);
    await colour(page, marks[i]);
    await button(page, guess === "camel" ? "That’s my word" : "These are the colours").click();
  }
  await expect(page.locator(".speech")).toContainText(`I found CAMEL in ${guesses.length} guesses.`);
});
