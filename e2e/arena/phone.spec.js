import { misfits } from "../access/checks.js";
import { Relay } from "../access/relay.js";
import { numbersOf, revealed, startMatch, startPractice } from "../support/arena.js";
import { button, expect, phone, settled, test } from "../support/fixtures.js";

test.use({ ...phone, reducedMotion: "reduce" });

const enlarge = (page) => page.evaluate(() => Object.assign(document.documentElement.dataset, { text: "large" }));

/** Where an element's letters are drawn, which may be more or less than its box. */
const inkOf = (element) =>
  element.evaluate((node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const { left, right, top, bottom, height } = range.getBoundingClientRect();
    return { left, right, top: top + height / 6, bottom: bottom - height / 6 };
  });

test("in large text a long hint, a name and a three-digit score have room", async ({ page }) => {
  const relay = new Relay();
  await relay.attach(page);
  await startMatch(page, { order: "N" });
  await expect(page.locator("numbers-board")).toBeVisible();
  relay.move("fill");
  await numbersOf(page);
  await enlarge(page);
  await page.getByLabel("Your working").fill(`${"999+".repeat(9)}999`);
  await expect(page.locator(".hint")).toContainText("not dealt");
  expect(await misfits(page, [360, 640])).toEqual([]);
  await button(page, "Done").tap();
  await revealed(page);

  relay.pose((view) => {
    view.scores = [188, 188];
    view.round.points = [10, 10];
  });
  const pod = page.locator("score-pod", { hasText: "Computer" });
  await expect(pod.locator(".score")).toHaveText("188");
  await settled(page);
  const [score, won] = [await inkOf(pod.locator(".score")), await inkOf(pod.locator(".delta"))];
  expect(won.top >= score.bottom || won.left >= score.right, "the points are clear of the score").toBe(true);
  expect(await pod.locator(".name").evaluate((name) => name.scrollWidth <= name.clientWidth)).toBe(true);
});

test("a review's 100 fits on its tile", async ({ page }) => {
  await startPractice(page, "Numbers");
  for (const name of ["4 large", "Done", "Finish practice"]) await button(page, name).click();
  await page.locator(".rounds summary").click();
  await enlarge(page);
  const tile = page.locator(".rounds .tile", { hasText: "100" });
  const [ink, box] = [await inkOf(tile), await tile.boundingBox()];
  expect(ink.right - ink.left).toBeLessThanOrEqual(box.width);
  expect(ink.bottom - ink.top).toBeLessThan(box.height / 2);
});
