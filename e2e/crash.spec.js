import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, test } from "./support/fixtures.js";

// The usual page fails its test on a script error, so this one opens its own.
test("a script error is offered at the next start, to view, save and dismiss", async ({ context, server }) => {
  const page = await context.newPage();
  await page.goto("/");
  await button(page, "Play the computer").click();
  await expect(page.locator("letters-board")).toBeVisible();
  const reported = page.waitForResponse("**/crashes/script");
  await page.evaluate(() => {
    setTimeout(() => {
      throw new TypeError("no such tile");
    });
  });
  await reported;
  await server.kill();
  await server.start();

  await page.goto("/");
  await page.getByRole("link", { name: "View", exact: true }).click();
  await expect(page.getByText("Reports stay on this computer")).toBeVisible();
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save a copy" }).click();
  const saved = readFileSync(await (await download).path(), "utf8");
  expect(saved).toMatch(/Version: \S+.*Seed: +[A-Z2-7]{26}.*TypeError: no such tile/s);
  await button(page, "Dismiss").click();
  await expect(page.getByText("There are no reports.")).toBeVisible();
});

test("sending reports is off until it is switched on", async ({ page }) => {
  await page.goto("/settings");
  const sending = page.getByRole("switch", { name: "Send crash reports" });
  await expect(sending).not.toBeChecked();
  await sending.check();
  await expect(page.getByRole("status").filter({ hasText: "Saved" })).toBeVisible();
  await page.reload();
  await expect(sending).toBeChecked();
});
