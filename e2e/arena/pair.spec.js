import { longestWord, numbersOf, revealed, tiles } from "../support/arena.js";
import { button, expect, expectAccessible, test } from "../support/fixtures.js";

/** Waits until a board takes input. */
const ready = (page, board) => expect(page.locator(`${board}:not([inert])`)).toBeVisible();

async function stopThinking(page) {
  await expect(button(page, "We are both ready")).toBeEnabled();
  await page.keyboard.press("Enter");
}

async function beginTurn(page, name) {
  await expect(page.getByRole("heading", { name: `Pass the device to ${name}` })).toBeVisible();
  await expect(button(page, "Start my turn")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox")).toBeFocused();
}

async function enter(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

test("two at one screen play a whole match by keyboard @long", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Two at one screen" }).press("Enter");
  await page.getByRole("textbox", { name: "First player’s name" }).fill("Ann");
  await page.getByRole("textbox", { name: "Second player’s name" }).fill("Bo");
  await page.getByRole("radio", { name: "Custom" }).press("Space");
  await page.getByRole("textbox", { name: "Order of rounds" }).fill("LNC");
  await page.keyboard.press("Enter");

  await ready(page, "letters-board");
  const [left, right] = await page.locator("score-pod .name").allTextContents();
  await expect(page.getByText(`Your pick, ${left}`)).toBeVisible();
  await page.keyboard.press("Space");
  const word = await longestWord(page);
  await stopThinking(page);
  await beginTurn(page, left);
  await page.keyboard.type(word);
  await expect(page.getByRole("textbox")).toHaveCSS("-webkit-text-security", "disc");
  await expect(page.locator(".tile.used")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await beginTurn(page, right);
  await expect(page.getByRole("textbox")).toHaveValue("");
  await enter(page, word.slice(0, 1));
  await revealed(page);
  await page.keyboard.press("Enter");

  await expect(page.getByText(`Your pick, ${right}`)).toBeVisible();
  await page.keyboard.press("1");
  await stopThinking(page);
  await beginTurn(page, right);
  const numbers = await numbersOf(page);
  await page.keyboard.type(String(numbers.tiles[0]));
  await page.keyboard.press("Escape");
  await ready(page, "pause-board");
  await page.reload();
  await button(page, "Resume").press("Enter");
  await expect(page.getByRole("textbox")).toHaveValue(String(numbers.tiles[0]));
  await expect(page.locator(".tile.used")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await beginTurn(page, left);
  await enter(page, numbers.expression);
  await revealed(page);
  await page.keyboard.press("Enter");

  await ready(page, "conundrum-board");
  const answer = await longestWord(page);
  for (const [key, name, attempt] of [
    ["1", left, (await tiles(page).allTextContents()).join("")],
    ["0", right, answer],
  ]) {
    await expect(page.locator(".buzzer:enabled", { hasText: key })).toBeVisible();
    await page.keyboard.press(key);
    await expect(page.getByText(`${name}, spell the answer`)).toBeVisible();
    await expect(page.locator("score-pod", { hasText: name })).toContainText("Answering");
    await enter(page, attempt);
  }
  await revealed(page);
  await expect(page.locator(".declaration.better")).toContainText(right);
  await expect(page.locator(".declaration.refused")).toContainText(left);
  await page.keyboard.press("Escape");
  await button(page, "End the match").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "End the match" }).press("Enter");
  await expect(page.locator(".rounds > li")).toHaveCount(3);
  await expectAccessible(page);
  await button(page, "Rematch").press("Enter");
  await expect(page.getByText(/Your pick, (Ann|Bo)/)).toBeVisible();
});
