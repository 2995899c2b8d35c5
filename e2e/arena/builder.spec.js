import { freeTile, myCard, numbersOf, rackOf, startPractice, tiles } from "../support/arena.js";
import { button, expect, test } from "../support/fixtures.js";

async function tapStep(page, a, b) {
  await freeTile(page, a).click();
  await button(page, "Times").click();
  await freeTile(page, b).click();
  await button(page, "Keep this result as a tile").click();
}

test("the working outlives a pause and a reload, and a cleared line that still counts is shown", async ({ page }) => {
  await startPractice(page, "Numbers");
  await button(page, "1 large").click();
  const [large, a, spare] = (await numbersOf(page)).tiles;
  const [working, step] = [page.getByLabel("Your working"), `${large} × ${a} = ${large * a}`];
  await button(page, "Try another line").click();
  await tapStep(page, large, a);
  await page.keyboard.press("Escape");
  await button(page, "Resume").click();
  await freeTile(page, spare).click();
  await page.reload();
  await expect(working).toHaveValue(`${step}\n${spare}`);
  await expect(page.locator("output b")).toHaveText(String(large * a));
  await button(page, "Undo").click();
  await expect(working).toHaveValue(`${step}\n`);

  for (const name of ["Lock", "Edit", "Clear"]) await button(page, name).click();
  await expect(working).toHaveAttribute("placeholder", step);
  await expect(page.locator(".hint")).toHaveText(`The line you locked, worth ${large * a}, still counts.`);
  await button(page, "Done").click();
  await expect(myCard(page).locator(".said")).toHaveText(String(large * a));
});

test("at one screen, the same taps do the same for the masked player and the other @long", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Two at one screen" }).click();
  await page.getByRole("textbox", { name: "First player’s name" }).fill("Ann");
  await page.getByRole("textbox", { name: "Second player’s name" }).fill("Bo");
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByRole("textbox", { name: "Order of rounds" }).fill("LN");
  await page.keyboard.press("Enter");
  const bothPlay = async (taps, want) => {
    await button(page, "We are both ready").click();
    for (const _ of ["masked", "open"]) {
      await button(page, "Start my turn").click();
      await expect(page.locator("turn-board")).toBeVisible();
      for (const tap of taps) await (typeof tap === "string" ? button(page, tap) : tiles(page).nth(tap)).click();
      await expect(page.getByRole("textbox")).toHaveValue(want);
      await button(page, "Declare").click();
    }
  };

  await button(page, "Deal the rest").click();
  const rack = await rackOf(page);
  await bothPlay([0, 1, 0], rack.slice(0, 2) + (rack.includes(rack[0], 2) ? rack[0] : ""));
  await button(page, "Next round").click();
  await button(page, "4 large").click();
  await expect(tiles(page)).toHaveCount(6);
  const [a, b, c] = (await tiles(page).allTextContents()).map(Number);
  await bothPlay(
    [0, "Times", 1, "Keep this result as a tile", 2, "Plus", 1],
    `${a} × ${b} = ${a * b}\n${c} + ${a * b}`,
  );
});
