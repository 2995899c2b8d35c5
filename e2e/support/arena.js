import { button, expect } from "./fixtures.js";
import { wordhall } from "./server.js";

/** Starts a match through the set-up form. */
export async function startMatch(page, { order, level = "Easy", clock }) {
  await page.goto("/arena");
  await page.getByRole("radio", { name: level }).check();
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByRole("textbox", { name: "Order of rounds" }).fill(order);
  if (clock) await page.getByRole("radio", { name: clock }).check();
  await button(page, "Start the match").click();
}

export async function startPractice(page, what, timing = "Untimed") {
  await page.goto("/arena/practice");
  await page.getByRole("radio", { name: new RegExp(`^${what}`) }).check();
  await page.getByRole("radio", { name: timing }).check();
  await button(page, "Start practising").click();
}

export const tiles = (page) => page.locator(".board tile-rack .tile:not(.empty)");

export const mySeat = async (page) =>
  Number(await page.locator("score-pod", { hasText: "You" }).getAttribute("data-seat"));

export const myScore = (page) => page.locator("score-pod", { hasText: "You" }).locator(".score");

export const myCard = (page) => page.locator(".declaration", { has: page.getByRole("heading", { name: "You" }) });

/** Waits for a pick to begin, and says whether it is the player's. */
export async function isMyPick(page) {
  await expect(page.locator("letters-board, numbers-board")).toBeVisible();
  return page.getByText("Your pick").isVisible();
}

/** Waits for a round's pick, and returns the page whose pick it is. */
export async function chooser(pages, round) {
  for (const page of pages) await expect(page.locator(".caption")).toContainText(`Round ${round} of`);
  return (await pages[0].getByText("Your pick").isVisible()) ? pages[0] : pages[1];
}

export async function rackOf(page) {
  await expect(tiles(page)).toHaveCount(9);
  return (await tiles(page).allTextContents()).join("");
}

export const longestWord = async (page) => wordhall("solve", "letters", await rackOf(page)).words[0];

export async function numbersOf(page) {
  await expect(page.locator("line-builder")).toBeVisible();
  const target = Number((await page.locator("seven-segment").getAttribute("aria-label")).match(/\d+/)[0]);
  const dealt = (await tiles(page).allTextContents()).map(Number);
  return { target, tiles: dealt, ...wordhall("solve", "numbers", ...[target, ...dealt].map(String)) };
}

/** Returns a free tile that shows the face. */
export const freeTile = (page, face) =>
  page
    .locator(".board tile-rack .tile:not(.used)")
    .filter({ hasText: new RegExp(`^${face}$`) })
    .first();

/** Waits until the reveal takes input. */
export const revealed = (page) => expect(page.locator("round-reveal:not([inert])")).toBeVisible({ timeout: 40_000 });
