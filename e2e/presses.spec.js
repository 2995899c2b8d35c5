import { Network } from "./arena/network.js";
import { cart, expectSquares, openWith } from "./cryptic/game.js";
import { markedRows, misses, openDaily, row } from "./fives/play.js";
import { longestWord, myCard, revealed, startPractice, tiles } from "./support/arena.js";
import { button, doubleTap, expect, phone, test } from "./support/fixtures.js";

test.describe("a double tap", () => {
  test.use(phone);

  test("is one press in the Arena, but calls two vowels", async ({ page }) => {
    await startPractice(page, "Letters");
    await doubleTap(button(page, "Vowel"));
    await expect(tiles(page)).toHaveCount(2);
    await button(page, "Deal the rest").tap();
    await expect(tiles(page)).toHaveCount(9);
    await doubleTap(tiles(page).first());
    await expect(page.getByLabel("Your word")).toHaveValue(/^[aeiou]$/);
    await button(page, "Done").tap();
    await revealed(page);
    // The second click comes once the next round is up, and lands on whatever has taken the place of Next round.
    await button(page, "Next round").click();
    await expect(page.locator("letters-board")).toBeVisible();
    await page.evaluate(() => document.addEventListener("click", () => (document.title = "pressed")));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(page).not.toHaveTitle("pressed");
  });

  test("takes one hint and one letter in Daily Cryptic, but types a double letter", async ({ page, server }) => {
    await openWith(page, server, cart);
    await button(page, "Hint").dblclick();
    await button(page, "Letter").dblclick();
    await button(page, "a").dblclick();
    await expectSquares(page, "CAA[.]");
    await expect(page.locator("clue-board .card")).toContainText("1 hint · 1 letter");
  });

  test("types a double letter in Fives", async ({ page }) => {
    await openDaily(page);
    await doubleTap(button(page, "o"));
    await expect(row(page, 1)).toHaveText("oo");
  });
});

test("a form is posted once, however slow the answer", async ({ page }) => {
  await page.goto("/arena/practice");
  await page.route("**/*", (route) => route.fulfill({ status: 204 })); // the page stays, as if it were waiting
  await page.evaluate(() => {
    window.posts = [];
    addEventListener("submit", (event) => window.posts.push(!event.defaultPrevented));
  });
  await button(page, "Start practising").click();
  await button(page, "Start practising").press("Enter");
  expect(await page.evaluate(() => window.posts)).toEqual([true, false]);
});

test("Space buzzes after a click on Mute, and keys typed before the server hears are kept", async ({ page }) => {
  const network = await Network.of(page);
  await startPractice(page, "Conundrums");
  const answer = await longestWord(page);
  await button(page, "Mute").click();
  network.hold();
  await page.keyboard.type(` ${answer}\n`);
  network.mend();
  await expect(myCard(page)).toContainText("+10");
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");

  await revealed(page);
  await page.getByRole("link", { name: "Home" }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "false");
});

test("Enter goes to Fives after a clicked tool's dialog, and to a tool that was tabbed to", async ({ page }) => {
  await openDaily(page);
  await page.keyboard.type(misses[0]);
  await button(page, "Game settings").click();
  await button(page, "Close").click();
  await page.keyboard.press("Enter");
  await expect(markedRows(page)).toHaveCount(1);
  await button(page, "Game settings").focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("Enter goes to Daily Cryptic after a clicked tool's dialog", async ({ page, server }) => {
  await openWith(page, server, cart);
  await page.keyboard.type("cart");
  await button(page, "Past clues").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("I solved");
});
