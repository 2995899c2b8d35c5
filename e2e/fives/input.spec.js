import { button, expect, test } from "../support/fixtures.js";
import { wordhall } from "../support/server.js";
import { markedRows, numberOf, openDaily, play, row, twoTodays, type, wordOf } from "./play.js";

test.use({ timezoneId: "UTC", reducedMotion: "reduce" });

/** Opens a day whose word has a repeated letter. */
async function openMerry(page) {
  expect(wordOf("2026-12-25")).toBe("merry");
  await page.goto("/fives?date=2026-12-25");
  await expect(page.locator("game-table")).toBeVisible();
}

const shapeOf = (locator) =>
  locator.evaluate((element) => {
    const { content, borderRadius } = getComputedStyle(element, "::after");
    return content === "none" ? "none" : borderRadius === "50%" ? "ring" : "tick";
  });

test("a repeated letter is coloured only as often as the word has it", async ({ page }) => {
  expect(wordhall("judge", "guess", "risks", "books").marks).toBe("---gg");
  expect(wordhall("judge", "guess", "speed", "abide").marks).toBe("--y-y");
  await openMerry(page);
  await play(page, "error", "speed");
  const marks = (number) =>
    row(page, number)
      .locator("> *")
      .evaluateAll((tiles) => tiles.map((t) => t.dataset.mark));
  expect(await marks(1)).toEqual(["yellow", "yellow", "green", "grey", "grey"]);
  expect(await marks(2)).toEqual(["grey", "grey", "yellow", "grey", "grey"]);
});

test("each tile's and key's state has words and a shape", async ({ page }) => {
  await openMerry(page);
  await play(page, "error");
  await expect(page.getByRole("status")).toHaveText(
    "Row 1: E, elsewhere in the word; R, elsewhere in the word; R, right place; O, not in the word; R, no more in the word.",
  );
  for (const [name, shape] of [
    ["R, right place", "tick"],
    ["E, elsewhere in the word", "ring"],
    ["O, not in the word", "none"],
  ]) {
    expect(await shapeOf(page.getByRole("img", { name }))).toBe(shape);
    expect(await shapeOf(button(page, name))).toBe(shape);
  }
});

test("two tabs share one game, and a guess sent twice counts once", async ({ page, context }) => {
  await openDaily(page);
  const other = await context.newPage();
  await openDaily(other);
  await page.route("**/guesses", async (route) => {
    await route.fetch();
    await route.fulfill({ response: await route.fetch() });
  });
  await play(page, "books");
  await expect(markedRows(other)).toHaveCount(1);
  await play(other, "lamps");
  await expect(markedRows(page)).toHaveText(["books", "lamps"]);
});

test("words typed without a pause are all played", async ({ page }) => {
  await openDaily(page);
  for (const word of ["books", "lamps", "ducks"]) await type(page, word);
  await expect(markedRows(page)).toHaveText(["books", "lamps", "ducks"]);
});

test("a Cyrillic layout types letters, and shortcuts type nothing", async ({ page }) => {
  await openDaily(page);
  for (const shortcut of ["Control+a", "Alt+b", "Meta+c"]) await page.keyboard.press(shortcut);
  for (const [key, code] of [
    ["с", "KeyC"],
    ["ф", "KeyA"],
    ["е", "KeyT"],
  ]) {
    await page.dispatchEvent("body", "keydown", { key, code });
  }
  await expect(row(page, 1)).toHaveText("cat");
});

test("with no share sheet or clipboard the result can still be copied, and spoils nothing", async ({
  page,
  baseURL,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.share;
    delete Navigator.prototype.clipboard;
  });
  const [date] = twoTodays();
  await play(page, "books", await openDaily(page, date));
  await button(page, "Share").click();
  const text = new RegExp(`^Fives No. ${numberOf(date)} 2/6\n[⬜🟨🟩]{5}\n🟩{5}\n${baseURL}/fives$`, "u");
  await expect(page.getByRole("textbox")).toHaveValue(text);
  await expect(page.getByRole("textbox")).toBeFocused();
});
