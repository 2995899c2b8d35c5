import { isMyPick, longestWord, myCard, rackOf, revealed, startMatch, tiles } from "../support/arena.js";
import { button, expect, expectAccessible, test } from "../support/fixtures.js";

const seconds = async (page) => Number(await page.locator("round-clock .seconds").textContent());

/** Reads the clock, and returns the reading and a check that it has since lost no more time than has really passed. */
async function readClock(page) {
  const began = performance.now();
  const before = await seconds(page);
  const expectNoLeap = async () => {
    const now = await seconds(page);
    expect(before - now).toBeLessThan((performance.now() - began) / 1000 + 3);
  };
  return { before, expectNoLeap };
}

/** Starts a letters round, submits its best word and leaves a shorter one in the box. */
async function midRound(page) {
  await startMatch(page, { order: "LL" });
  if (await isMyPick(page)) await button(page, "Deal the rest").click();
  const [rack, word] = [await rackOf(page), await longestWord(page)];
  await page.getByLabel("Your word").fill(word);
  await button(page, "Submit").click();
  await button(page, "Edit").click();
  await page.getByLabel("Your word").fill(word.slice(1));
  return { rack, word };
}

async function expectSameRound(page, { rack, word }) {
  expect(await rackOf(page)).toBe(rack);
  await expect(page.getByLabel("Your word")).toHaveValue(word.slice(1));
  await button(page, "Done").click();
  await expect(page.getByText("Which word do you declare?")).toBeVisible();
  await page.locator(".options button", { hasText: "counts if you wait" }).click();
  await revealed(page);
  await expect(myCard(page).locator(".said")).toHaveText(word);
}

test("a reload mid-round keeps the tiles, the entry and the clock", async ({ page }) => {
  const round = await midRound(page);
  await expect.poll(() => seconds(page)).toBeLessThan(28);
  const { before, expectNoLeap } = await readClock(page);
  await page.reload();
  await rackOf(page);
  await expect.poll(() => seconds(page)).toBeLessThanOrEqual(before);
  await expectNoLeap();
  await expectSameRound(page, round);
});

test("a killed program says so on screen, and the round goes on when it is back @long", async ({ page, server }) => {
  const round = await midRound(page);
  await server.kill();
  await expect(page.getByText("Connection lost")).toBeVisible();
  await server.start();
  await button(page, "Resume").click();
  await expect(page.getByText("Connection lost")).toBeHidden();
  expect(await seconds(page)).toBeGreaterThanOrEqual(9);
  await expectSameRound(page, round);
});

test("pausing hides the board, and Home offers to resume", async ({ page }) => {
  const round = await midRound(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect(tiles(page)).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Leave for later" }).click();
  await page.getByRole("link", { name: "Resume match" }).click();
  await button(page, "Resume").click();
  await expectSameRound(page, round);
});

test("the device's clock has no say in the round's @long", async ({ page }) => {
  await midRound(page);
  const { before, expectNoLeap } = await readClock(page);
  await page.evaluate(() => {
    Date.now = () => 0;
    // A device that has slept finds its monotonic clock behind the server's.
    const now = performance.now.bind(performance);
    performance.now = () => now() - 60_000;
  });
  await expect.poll(() => seconds(page)).toBeLessThan(before - 1);
  await expectNoLeap();
});

test("a second tab takes the seat, and the first is told", async ({ page, context }) => {
  const { rack } = await midRound(page);
  const second = await context.newPage();
  await second.goto(page.url());
  expect(await rackOf(second)).toBe(rack);
  await expect(page.getByRole("dialog", { name: "Open somewhere else" })).toBeVisible();
});

test.describe("with the clock sped up", () => {
  test.use({ command: "open --no-browser --test-pace 3" });

  test("the game finishes a slow pick, and a word left in the box counts at time-up @long", async ({ page }) => {
    await startMatch(page, { order: "L", clock: "After the last tile" });
    const word = await longestWord(page);
    await page.getByLabel("Your word").fill(word);
    await revealed(page);
    await expect(myCard(page).locator(".said")).toHaveText(word);
    await expect(page.locator("round-clock .seconds")).toHaveText("0");
  });
});
