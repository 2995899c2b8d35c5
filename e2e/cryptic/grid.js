import { expect } from "../support/fixtures.js";

/** Opens a built-in grid, and returns its entries, each with the letters that fill it. */
export async function openGrid(page, series, number, address = "/cryptic/grid") {
  await page.goto(`${address}#${series}/${number}`);
  await expect(page.locator("grid-board")).toBeVisible();
  const { entries } = await (await page.request.get(`/cryptic/grids/${series}-${number}.json`)).json();
  return entries.map((entry) => ({
    ...entry,
    letters: JSON.parse(atob(entry.puzzle.sealed)).answer.replace(/[ -]/g, ""),
  }));
}

export const cell = (page, square) => page.locator("grid-squares > div > *").nth(square);

/** The grid's screens, for the tours of e2e/access. */
export async function grids({ page, look, dialog }) {
  await openGrid(page, "course", 1);
  for (const tool of ["hint", "letter"]) await page.locator(`.toolbar .${tool}`).click();
  await look("a grid", "current-clue .definition");
  await dialog("the checks", ".toolbar .check");
  await page.locator(".toolbar .check").click();
  await page.locator("dialog .button").nth(2).press("Enter");
  await page.locator("dialog .actions .button:first-child:not(:last-child)").press("Enter");
  await look("a grid's result", ".result");
  await page.keyboard.press("Escape");
  await look("a grid's explanation", "clue-steps");
  await page.goto("/cryptic/grid#all");
  await look("every grid", ".grids a");
}
