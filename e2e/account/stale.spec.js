import { button, expect, expectAccessible, phone, test } from "../support/fixtures.js";

const save = (page, form) => page.request.post("/settings", { form });

test("a tab left open does nothing to the next player, and says why", async ({ page }) => {
  await page.goto("/settings");
  await page.getByRole("textbox", { name: "Name" }).fill("Kid");
  await page.keyboard.press("Tab");
  await expect(page.locator(".switcher")).toContainText("Kid");
  await page.request.post("/switch/add", { form: { name: "Alice" } });
  await page.getByRole("switch", { name: "Mute" }).click();
  await expect(page.getByRole("status")).toContainText("opened for another player");
});

test("a match says why it has stopped when its player is signed out", async ({ page }) => {
  await page.goto((await page.request.post("/arena/practice", { form: { rounds: "L", timing: "untimed" } })).url());
  await expect(page.getByRole("button", { name: "Vowel" })).toBeVisible();
  await page.request.post("/account/sign-out");
  await expect(page.getByRole("dialog")).toContainText("no longer signed in");
});

test("a reload sends no pack again, and removing one asks first", async ({ page }) => {
  let uploads = 0;
  page.on(
    "request",
    (request) => request.url().includes("/settings/packs") && request.method() === "POST" && uploads++,
  );
  const upload = async (text) => {
    await page
      .getByLabel("Word list")
      .setInputFiles({ name: "club.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
    await button(page, "Add pack").click();
  };
  await page.goto("/settings");
  await upload("123\n");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page).toHaveURL("/settings#packs");
  await page.reload();
  await upload("tea\n");
  await expect(page.locator(".success")).toBeVisible();
  await page.reload();
  expect(uploads).toBe(2);

  await button(page, "Remove").click();
  await expect(page.getByText("No unfinished match uses it.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Remove the pack").click();
  await expect(button(page, "Add pack")).toBeVisible();
  await expect(button(page, "Remove")).toBeHidden();
});

/** Counts the lines that an element's text takes. */
const lines = (locator) =>
  locator.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return new Set([...range.getClientRects()].map((box) => Math.round(box.bottom / 12))).size;
  });

test.describe("on a phone in large text", () => {
  test.use(phone);

  test("the menu keeps to one row, and a long name to whole words", async ({ page }) => {
    for (const language of ["en", "fr", "pl", "de"]) {
      await save(page, { language, text: "large", name: "Maximiliane Wolkenstein" });
      await page.goto("/settings");
      const tops = await page
        .locator(".masthead nav:not(.game-links) a")
        .evaluateAll((links) => links.map((a) => a.offsetTop));
      expect(new Set(tops).size, language).toBe(1);
      expect(tops[0], language).toBeLessThan(await page.locator(".game-links").evaluate((games) => games.offsetTop));
      expect(await page.evaluate(() => document.documentElement.scrollWidth), language).toBe(360);
    }
    await save(page, { name: "Schwarzenberger" });
    for (const path of ["/account", "/switch", "/profile"]) {
      await page.goto(path);
      expect(await lines(page.locator("main").getByText("Schwarzenberger", { exact: true }).first()), path).toBe(1);
    }
  });
});
