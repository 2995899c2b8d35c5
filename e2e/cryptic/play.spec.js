import { button, expect, expectAccessible, expectToFit, phone, test } from "../support/fixtures.js";
import { cart, dateIn, expectSquares, garden, openWith, START, square, travel } from "./game.js";

test.use({ timezoneId: "UTC" });

test.describe("on a phone", () => {
  test.use({ ...phone, permissions: ["clipboard-read", "clipboard-write"] });

  test("a clue is solved with hints and letters, explained, shared, and scored only once", async ({ page, server }) => {
    await openWith(page, server, cart);
    const before = await page.locator("clue-board answer-squares").boundingBox();
    await button(page, "Hint").tap();
    await expect(page.locator(".clue mark")).toHaveText(["wagon"]);
    await square(page, 3).tap();
    await button(page, "Letter").tap();
    await expect(square(page, 3)).toHaveAccessibleName("Square 3: R, given and locked");
    await square(page, 1).tap();
    await button(page, "Letter").tap();
    await expectAccessible(page);
    await page.reload();
    await expectSquares(page, "C[.]R.");

    for (const key of ["a", "d", "Enter"]) await button(page, key).tap();
    await expect(page.getByText("Not quite")).toBeVisible();
    expect(await page.locator("clue-board answer-squares").boundingBox()).toMatchObject({ y: before.y });
    for (const key of ["t", "Enter"]) await button(page, key).tap();
    const result = page.getByRole("dialog", { name: "Congratulations!" });
    await expect(result).toContainText("I solved with 1 hint, 2 letters");
    await expect(result).toContainText("1 over par");
    await expectAccessible(page);
    await button(result, "Share").tap();
    await expect(result).toContainText("Copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Daily Cryptic No\. \d+ · 1 over par\nI solved with 1 hint, 2 letters\n💡🟨🟨🟩🟩\nhttp:\S+\/cryptic$/u,
    );

    await page.reload();
    await expect(page.locator("clue-steps li")).toHaveText([
      "Find another way to say Pet. CAT",
      "bit of picks the first letter of rug. R",
      "eating puts CAT around R. CART",
      "wagon defines the answer. CART",
    ]);
    await page.keyboard.type("x");
    await expectSquares(page, "CART");
    await expectAccessible(page);
  });

  test("a three-line clue and a 15-letter answer are all visible at 320 px", async ({ page, server }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const clue = "Somebody who wanders about rather wildly before making a fresh start";
    await openWith(
      page,
      server,
      { clue, answer: "STRAIGHTFORWARD", definition: "Somebody" },
      { clue: `${clue} `.repeat(4), answer: "ONCE IN A BLUE MOON OR THEREABOUTS" },
    );
    await button(page, "Hint").tap();
    await expectToFit(page, "body");
    await travel(page, START + 1);
    await page.goto(`/cryptic#${dateIn(START + 1)}`);
    await expect(page.getByText("This clue has no hints")).toBeVisible();
    await expectToFit(page, "body");
  });
});

test("a phone on its side has the clue, its squares and every key on the screen", async ({ page, server }) => {
  await page.setViewportSize({ width: 640, height: 280 });
  await openWith(page, server, cart);
  await button(page, "Hint").click();
  await expectToFit(page, "body");
});

test("hints come in order, say what they mark, and lead to a lesson and back", async ({ page, server }) => {
  await openWith(page, server, cart);
  await button(page, "Hint").click();
  await button(page, "Hint").click();
  await expect(page.locator(".clue .indicator")).toHaveText(["eating", "bit of"]);
  await expect(page.locator("hint-note")).toContainText("eating puts one thing around another.");
  await page.getByRole("link", { name: "Lesson: Containers" }).click();
  await expect(page.getByRole("heading", { name: "Containers" })).toBeVisible();
  await page.getByRole("link", { name: "Back to the clue" }).click();
  await button(page, "Hint").click();
  await expect(page.locator(".clue .fodder")).toHaveText(["Pet", "rug"]);
  await expect(button(page, "Hint")).toBeDisabled();
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await page.setViewportSize({ width: 2560, height: 1440 });
  await expectToFit(page, "body");
});

test("the cursor steps over given letters, and never wraps", async ({ page, server }) => {
  await openWith(page, server, garden);
  await square(page, 3).click();
  await button(page, "Letter").click();
  await square(page, 1).click();
  await page.keyboard.type("abc");
  await expectSquares(page, "ABRC[.].");
  await page.keyboard.press("Backspace");
  await expectSquares(page, "ABR[.]..");
  await page.keyboard.press("Backspace");
  await expectSquares(page, "A[.]R...");
  await page.keyboard.type("bcdef");
  await expectSquares(page, "ABRCD[F]");
  await page.keyboard.press("Backspace");
  await expectSquares(page, "ABRC[D].");
  for (const key of ["ArrowLeft", "ArrowLeft", "Control+z"]) await page.keyboard.press(key);
  await expectSquares(page, "A[B]RCD.");
  await button(page, "Clear").click();
  await page.keyboard.press("Backspace");
  await expectSquares(page, "[.].R...");
});

test("very fast typing and a held Backspace lose and double nothing", async ({ page, server }) => {
  await openWith(page, server, { clue: "Plain", answer: "STRAIGHTFORWARD" });
  await page.keyboard.type("aabbccddeeffgg");
  await expectSquares(page, "AABBCCDDEEFFGG[.]");
  for (let repeat = 0; repeat < 9; repeat++) await page.keyboard.down("Backspace");
  await expectSquares(page, "AABBC[.].........");
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down("Backspace");
  await expectSquares(page, "[.]..............");
});

test("giving every letter ends the clue as revealed, as giving up does", async ({ page, server }) => {
  await openWith(page, server, cart, garden);
  await square(page, 3).click();
  for (const after of ["..R[.]", ".[.]RT", "[.]ART", "CART"]) {
    await button(page, "Letter").click();
    await expectSquares(page, after);
  }
  await expect(page.getByRole("dialog", { name: "Here is the answer" })).toBeVisible();
  await travel(page, START + 1);
  await page.reload();
  await button(page, "Give up").click();
  await button(page, "Keep trying").click();
  await expectSquares(page, "[.].....");
  await button(page, "Give up").click();
  await button(page, "Show the answer").click();
  await expectSquares(page, "GARDEN");
});

test("(4,5) has exactly one gap and (3-4) exactly one hyphen, and neither is typed", async ({ page, server }) => {
  await openWith(page, server, { clue: "Dobbin", answer: "CART HORSE" }, { clue: "Not for you", answer: "OFF-PEAK" });
  await expect(page.locator("answer-squares i")).toHaveClass(["gap"]);
  await page.keyboard.type("cart hors");
  await expectSquares(page, "CARTHORS[.]");
  await travel(page, START + 1);
  await page.goto(`/cryptic#${dateIn(START + 1)}`);
  await expect(page.locator("answer-squares i")).toHaveClass(["hyphen"]);
  await page.keyboard.type("off-pea");
  await expectSquares(page, "OFFPEA[.]");
});

test("the shuffle pad jumbles the chosen words, and writes an order into the squares", async ({ page, server }) => {
  await openWith(page, server, garden);
  await button(page, "Shuffle").click();
  const pad = page.getByRole("dialog");
  await button(pad, "ranged").click();
  await button(pad, "Shuffle").click();
  await expectAccessible(page);
  for (const letter of "GARDEN") await button(pad, letter).click();
  await button(pad, "Use").click();
  await expectSquares(page, "[G]ARDEN");
  await page.keyboard.press("Enter");
  await expect(page.getByText("I solved with no hints or letters")).toBeVisible();
});

test("the timer is off until asked for, and is then shared, even with no clipboard", async ({ page, server }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await openWith(page, server, cart);
  await expect(page.getByRole("timer")).toBeEmpty();
  await button(page, "Timer").click();
  await expect(page.getByRole("timer")).toHaveText(/0:(?!00)/);
  await page.keyboard.type("cart\n");
  await button(page.getByRole("dialog"), "Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(/no hints or letters in \d:\d\d/);
});

test("the game plays where the browser will store nothing", async ({ page, server }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await openWith(page, server, cart);
  await page.keyboard.type("cart\n");
  await expect(page.getByText("1-day streak")).toBeVisible();
});
