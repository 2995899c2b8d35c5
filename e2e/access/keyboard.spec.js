import { cart, START, schedule, travel } from "../cryptic/game.js";
import { play, twoTodays, wordOf } from "../fives/play.js";
import { button, expect, test } from "../support/fixtures.js";

/** Presses Tab until the control has the focus, checks that this shows, and presses Enter. */
async function tabTo(page, control) {
  await expect(control).toBeVisible();
  for (let presses = 0; presses < 80 && !(await control.evaluate((e) => e === document.activeElement)); presses++) {
    await page.keyboard.press("Tab");
  }
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS("outline-style", "solid");
  await page.keyboard.press("Enter");
}

test("Fives is played from Home to its analysis by keyboard alone", async ({ page }) => {
  const [date] = twoTodays();
  await page.clock.setFixedTime(`${date}T12:00Z`);
  await page.goto("/");
  await tabTo(page, page.getByRole("link", { name: "Play today’s word" }));
  await expect(page.locator("game-table")).toBeVisible();
  await play(page, "books");
  await expect(page.locator(".fives > [role=status]")).toContainText(/B, .*O, .*K, .*S, /i);
  await play(page, wordOf(date));
  await expect(page.getByRole("heading", { name: "in two" })).toBeFocused();
  await tabTo(page, button(page, "See how the solver did it"));
  await tabTo(page, button(page, "Close"));
  await expect(button(page, "See how the solver did it")).toBeFocused();
});

test("Daily Cryptic is played with a hint and a letter by keyboard alone", async ({ page, server }) => {
  schedule(server, cart);
  await travel(page, START);
  await page.goto("/cryptic");
  await tabTo(page, button(page, "Hint"));
  await expect(page.locator("hint-note [aria-live]")).toContainText("wagon");
  await tabTo(page, button(page, "Letter"));
  await expect(page.locator("clue-board > [role=status]")).toHaveText("Square 1: C, given and locked");
  await page.keyboard.type("art\n");
  await expect(page.getByRole("dialog")).toContainText("I solved with 1 hint, 1 letter");
  await page.keyboard.press("Escape");
  await expect(page.locator(".desk section")).toBeFocused();
});
