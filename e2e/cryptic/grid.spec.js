import { button, expect, test } from "../support/fixtures.js";
import { hostExport, offlineReady } from "./game.js";
import { cell, openGrid } from "./grid.js";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a grid fits, and keeps its hints, pencil and checks", async ({ page }) => {
    const [first] = await openGrid(page, "weekly", 1);
    const [one, two] = first.squares;
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
    await expect(button(page, "Enter")).toBeInViewport({ ratio: 1 });
    await button(page, "Hint").tap();
    await button(page, "Letter").tap();
    await button(page, "Pencil").tap();
    await button(page, first.letters[1] === "Q" ? "z" : "q").tap();
    await expect(cell(page, two)).toHaveAccessibleName(/square 2 of \d: [QZ], in pencil/);
    await button(page, "Enter").tap();
    await page.reload();
    await expect(cell(page, one)).toHaveAccessibleName(/given and locked/);
    await expect(cell(page, two)).toHaveAccessibleName(/wrong/);
    await expect(page.locator("current-clue")).toContainText("1 hint · 1 letter");
    await expect(page.locator("hint-note")).toContainText("definition");
  });
});

test("the exported grid is solved offline by keyboard alone, and says each clue", async ({ page, server }) => {
  const host = await hostExport(server);
  const entries = await openGrid(page, "course", 1, `${host.url}grid.html`);
  await offlineReady(page);
  host.stop();
  await page.reload();
  for (const [i, { number, direction, puzzle, letters }] of entries.entries()) {
    if (await page.locator("grid-squares.solved").count()) break;
    if (i > 0) await page.keyboard.press("Tab");
    await expect(page.locator("grid-board > [role=status]")).toContainText(`${number} ${direction}: ${puzzle.clue}`);
    await page.keyboard.type(letters);
  }
  await expect(page.getByRole("dialog")).toContainText("under par");
  await page.keyboard.press("Escape");
  await expect(page.locator("clue-steps")).toBeVisible();
});

test("a player's own file opens without being sent anywhere, and its markup stays text", async ({ page }) => {
  const choose = (name) => page.locator("[type=file]").setInputFiles(`internal/cryptic/cluefile/testdata/${name}`);
  const sent = [];
  await page.goto("/cryptic/grid#all");
  page.on("request", (request) => request.method() === "GET" || sent.push(request.url()));
  await choose("rebus.puz");
  await expect(page.getByRole("alert")).toContainText("rebus");
  await choose("grid.puz");
  await cell(page, 0).click();
  await expect(page.locator("current-clue")).toContainText("Butt of <img src=x> sheep");
  await page.keyboard.type("ram");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Café <b>five</b>" })).toBeVisible();
  await expect(cell(page, 10)).toHaveText("M");
  expect(sent).toEqual([]);
});
