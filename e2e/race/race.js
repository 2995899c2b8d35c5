import { expect } from "../support/fixtures.js";

/** Legal guesses that are never the answer. */
export const misses = ["foxed", "glyph", "vexed", "nymph", "quays", "zebus"];

/** Types guesses, and waits for the last to be marked, or for the end that it brings. */
export async function guess(page, ...words) {
  await expect(page.locator("race-table:not([data-done])")).toBeVisible();
  for (const word of words) await page.keyboard.type(`${word}\n`);
  const row = page.locator(".guess:has([data-mark]:not([data-mark='']))", { hasText: words.at(-1) });
  await expect(row.first()).toBeVisible();
}

/** Opens a room that races over one word, and returns the path of its door. It reads no label. */
export async function openRaceRoom(page, name) {
  await page.goto("/rooms/new?game=race");
  await page.locator("[name=name]").fill(name);
  await page.locator('[name=words][value="1"]').check();
  await page.locator(".launch button").click();
  return new URL(await page.locator("copy-link input").inputValue()).pathname;
}
