import { expect, test } from "../support/fixtures.js";

const games = {
  Arena: { board: "letters-board", address: async (page) => (await page.request.post("/arena")).url() },
  Fives: { board: "game-table", address: () => "/fives" },
  "Daily Cryptic": { board: "clue-board", address: () => "/cryptic" },
};

for (const [name, { board, address }] of Object.entries(games)) {
  test(`the first load of ${name} is under 100 KB compressed`, async ({ page }) => {
    await page.goto(await address(page));
    await expect(page.locator(board)).toBeVisible();
    await page.waitForLoadState("networkidle");
    const sizes = await page.evaluate(() => performance.getEntries().flatMap((entry) => entry.encodedBodySize ?? []));
    const bytes = sizes.reduce((sum, size) => sum + size);
    console.log(`${name}: ${bytes} bytes in ${sizes.length} responses`);
    expect(bytes).toBeLessThan(100_000);
  });
}
