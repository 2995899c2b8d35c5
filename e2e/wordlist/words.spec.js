import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, phone, test } from "../support/fixtures.js";

test.use(phone);

test("words from the daily games gather in a list, and their figures on the profile", async ({ page }) => {
  const post = async (path, data) => (await page.request.post(`/api/v1/${path}`, { data })).json();
  const results = [{ date: "2026-12-01", play: "first", solved: true }];
  await post("cryptic/results", { results });
  const { id } = await post("fives/games", { date: "2026-12-02" });
  for (const [i, word] of ["bones", "cakes", "dolls", "farms", "gifts", "hills"].entries()) {
    await post(`fives/games/${id}/guesses`, { attempt: i + 1, word });
  }

  await page.goto("/");
  await page.getByRole("link", { name: "Open your word list" }).click();
  const entries = page.locator(".entries > li");
  await expect(entries).toContainText(["Fives No. 2", "Daily Cryptic No. 1"]);
  const answer = await entries.first().getByRole("heading").textContent();
  await page.getByText("Picture and origin").first().click();
  await expect(page.locator("word-card h3")).toContainText(answer);
  await expectAccessible(page);

  await page.getByRole("searchbox").fill(answer);
  await button(page, "Search").click();
  await expect(entries).toHaveCount(1);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download CSV" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(`\n${answer},`);

  await button(page, `Remove ${answer}`).click();
  await expect(page.getByText("The word is off your list.")).toBeFocused();
  await page.getByRole("link", { name: "Show all your words" }).click();
  await expect(entries).toHaveText([/Daily Cryptic No. 1/]);

  await page.goto("/profile");
  await expect(page.locator(".scorecards h2")).toHaveText(["Fives", "Daily Cryptic"]);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Calendar and statistics" }).click();
  await expect(page.getByRole("dialog")).toContainText("Best streak");
});
