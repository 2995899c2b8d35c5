import { readFile } from "node:fs/promises";
import { button, expect, expectAccessible, test } from "../support/fixtures.js";
import { cart, hostExport, START, schedule, travel } from "./game.js";

test.use({ timezoneId: "UTC" });

test("the static game asks to be kept, and its progress is saved to a file and loaded again", async ({
  page,
  server,
}) => {
  schedule(server, cart);
  const host = await hostExport(server);
  await page.addInitScript(() => {
    navigator.storage.persist = async () => (window.askedToKeep = true);
  });
  await travel(page, START);
  await page.goto(host.url);
  await expect(button(page, "Hint")).toBeVisible();
  await page.keyboard.type("cart\n");
  await button(page, "See how it works").click();
  expect(await page.evaluate(() => window.askedToKeep)).toBe(true);
  await button(page, "Past clues").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save progress").click()]);
  const saved = await readFile(await download.path(), "utf8");

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(page, "Past clues").click();
  for (const [text, news, figure] of [
    ["hello", "not a Daily Cryptic progress file", "0"],
    [saved.replace('"version":1', '"version":2'), "from a newer", "0"],
    [saved.replace('"hints":0', '"hints":9'), "damaged", "0"],
    [`\uFEFF${saved}`, "Clues added: 1.", "1"],
    [saved, "Clues added: 0.", "1"],
  ]) {
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) });
    await expect(page.locator(".progress")).toContainText(news);
    await expect(page.locator(".figures dd")).toHaveText(Array(4).fill(figure));
  }
  await expectAccessible(page);
  await expect(page.locator("clue-steps")).toBeAttached();
  host.stop();
});
