import { Relay } from "../access/relay.js";
import { longestWord, myCard, myScore, revealed } from "../support/arena.js";
import { button, expect, test } from "../support/fixtures.js";

test.use({ reducedMotion: "no-preference" });

/** Plays the best word, and holds the page's timers still from just before the reveal. */
async function playToReveal(page) {
  const relay = new Relay();
  await relay.attach(page);
  await page.clock.install();
  await page.goto(
    (await page.request.post("/arena/practice", { form: { rounds: "LL", timing: "untimed", level: "pebble" } })).url(),
  );
  await expect(page.locator("letters-board")).toBeVisible();
  relay.move("fill");
  const word = await longestWord(page);
  await page.locator("word-box input").fill(word);
  await page.keyboard.press("Enter");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  relay.move("done");
  await expect(page.locator("round-reveal")).toBeVisible();
  await page.clock.runFor(500);
  await revealed(page);
  return word;
}

test("a reveal declares, turns the entries over, scores, and then consults the corner", async ({ page }) => {
  const word = await playToReveal(page);
  const steps = [myCard(page).getByText(word), myCard(page).locator(".ruling"), page.locator(".corner")];
  await expect(page.locator(".declared").first()).toBeVisible();
  await expect(myScore(page)).toHaveText("0");
  await page.clock.runFor(200);
  for (const step of steps) {
    await expect(step).toBeHidden();
    await page.clock.runFor(750);
    await expect(step).toBeVisible();
  }
  await expect(myScore(page)).not.toHaveText("0");
  await expect(page.locator("[data-rung=pebble] .remark")).toBeVisible();
});

test("a double tap skips a reveal without leaving it", async ({ page }) => {
  await playToReveal(page);
  const { x, y } = await button(page, "Skip").boundingBox();
  await page.mouse.dblclick(x + 20, y + 20);
  await expect(page.locator(".corner")).toBeVisible();
  await expect(button(page, "Next round")).toBeEnabled();
  await page.keyboard.press("Enter");
  await expect(page.locator(".caption")).toContainText("Round 2");
});
