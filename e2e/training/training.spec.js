import { revealed, startPractice } from "../support/arena.js";
import { button, doubleTap, expect, expectAccessible, expectToFit, phone, test } from "../support/fixtures.js";
import { wordhall } from "../support/server.js";

const session = async (page) => (await page.request.get("/api/v1/training/session")).json();

test("a missed rack is offered on Home, taught, put off and plotted", async ({ page }) => {
  await startPractice(page, "Letters");
  await page.getByRole("button", { name: "Deal the rest" }).click();
  await button(page, "Done").click();
  await revealed(page);

  await page.goto("/");
  await page.getByRole("link", { name: "Training: 1 due" }).click();
  await button(page, "Start training").click();
  await expect(page.locator(".prompt")).toContainText("Find a word");
  const [word] = wordhall("solve", "letters", (await session(page)).questions[0].rack).words;
  await page.keyboard.type(word.slice(0, 2));
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(page.getByRole("textbox")).toHaveValue(word.slice(0, 2));
  await page.keyboard.type(word.slice(2));
  await page.keyboard.press("Enter");
  await expect(page.locator(".lesson")).toContainText("It comes back in 3 days");
  await page.reload();
  await expect(page.locator(".lesson")).toContainText("Got it");
  await page.keyboard.press("Enter");
  await expect(page.locator(".lesson")).toContainText("1 of 1 right");
  await page.keyboard.press("Enter");
  await expect(page.locator(".today")).toContainText("Done for today");
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.locator(".trend")).toContainText("0% over 1 round");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a numbers drill uses the builder, and a double tap skips no lesson", async ({ page }) => {
    await page.goto("/arena/training");
    await page.locator(".drills [value=split]").tap();
    await expect(page.locator("line-builder")).toBeVisible();
    await expectToFit(page);
    await doubleTap(button(page, "Show me"));
    await expect(page.locator(".lesson")).toContainText("Split the multiplication");
    await expectToFit(page);
    await expectAccessible(page);
    await page.keyboard.press("Enter");
    const { tiles, target } = (await session(page)).questions[1];
    await page.getByRole("textbox").fill(wordhall("solve", "numbers", String(target), ...tiles.map(String)).expression);
    await page.keyboard.press("Enter");
    await expect(page.locator(".lesson")).toContainText("Got it");
  });
});
