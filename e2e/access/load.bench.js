import { expect, test } from "../support/fixtures.js";

const matchAt = (path) => async (page) => (await page.request.post(path)).url();

const games = {
  Arena: { board: "letters-board", address: matchAt("/arena"), limit: 100 },
  "the Daily Arena": { board: "letters-board", address: matchAt("/arena/daily") },
  Fives: { board: "game-table", address: () => "/fives" },
  "Daily Cryptic": { board: "clue-board", address: () => "/cryptic" },
  "the weekly grid": { board: "grid-board", address: () => "/cryptic/grid" },
};

for (const [name, { board, address, limit = 50 }] of Object.entries(games)) {
  test(`the first load of ${name} is under ${limit} KB compressed`, async ({ page }) => {
    await page.goto(await address(page));
    await expect(page.locator(board)).toBeVisible();
    await page.waitForLoadState("networkidle");
    const sizes = await page.evaluate(() => performance.getEntries().flatMap((entry) => entry.encodedBodySize ?? []));
    const bytes = sizes.reduce((sum, size) => sum + size);
    console.log(`${name}: ${bytes} bytes in ${sizes.length} responses`);
    expect(bytes).toBeLessThan(limit * 1000);
  });
}
