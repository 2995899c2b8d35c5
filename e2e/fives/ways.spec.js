import { button, expect, expectAccessible, expectToFit, phone, test } from "../support/fixtures.js";
import { play, type } from "./play.js";

test.use({ ...phone, reducedMotion: "reduce" });

const ROOT = "/api/v1/fives";
const post = async (page, path, data) => (await page.request.post(ROOT + path, { data })).json();

/** Legal guesses that are never the answer, since they are plurals. */
const MISSES = {
  5: "books lamps ducks wings trees hives boats frogs pumps".split(" "),
  7: "bridges candles forests jackets".split(" "),
};

/** Plays the open game through the API up to its last guess, which is typed. */
async function finish(page, rules, nextGuess, isLast) {
  let game = await post(page, "/games", rules);
  for (;;) {
    const word = await nextGuess(game);
    if (await isLast(game, word)) {
      await page.reload();
      await expect(page.locator("game-table")).toBeVisible();
      return play(page, word);
    }
    game = await post(page, `/games/${game.id}/guesses`, { attempt: game.rows.length + 1, word });
    if (game.answer) return page.reload();
  }
}

const lose = (page, rules) =>
  finish(
    page,
    rules,
    ({ rows }) => MISSES[rules.length][rows.length],
    ({ rows, attempts }) => rows.length === attempts - 1,
  );

async function win(page, rules) {
  const advise = async ({ rows }) => (await post(page, "/computer", { ...rules, rows })).move;
  await finish(
    page,
    rules,
    async (game) => (await advise(game)).guess,
    async (game) => (await advise(game)).left === 1,
  );
}

for (const [rules, name, title] of [
  [{ length: 5, mode: "blind" }, "Position-blind", "Position-blind, 5 letters"],
  [{ length: 5, mode: "rotating" }, "Rotating target", "Rotating target, 5 letters"],
  [{ length: 7, mode: "plain" }, "Plain", "7 letters"],
]) {
  test(`${title} is chosen, taught, lost and won`, async ({ page }) => {
    await page.goto("/fives/ways");
    await page.getByRole("radio", { name: String(rules.length), exact: true }).check();
    await page.getByRole("radio", { name }).check();
    await button(page, "Play").click();
    await expect(page.locator(".lesson")).toContainText("COLD");
    await page.evaluate(() => document.documentElement.setAttribute("data-text", "large"));
    await expectToFit(page);
    await type(page, "cat");
    await expect(page.locator(".fives .toast")).toContainText("letters");

    await lose(page, rules);
    await expect(page.locator("game-result h2").first()).toContainText("The word was");
    await expect(page.locator(".turned li")).toHaveCount(rules.mode === "rotating" ? 6 : 0);
    await button(page, "Next word").click();
    await expect(page.locator("hint-panel")).toContainText(`Find a word of ${rules.length} letters`);

    await win(page, rules);
    await expect(page.locator("game-result .chips")).toContainText("Streak 1");
    await page.evaluate(() => {
      navigator.share = async ({ text }) => (window.shared = text);
      navigator.clipboard.writeText = async (text) => (window.shared = text);
    });
    await button(page, "Share").click();
    await expect.poll(() => page.evaluate(() => window.shared)).toContain(`Fives: ${title}`);

    await page.goto("/fives/statistics");
    await expect(page.locator(".panel", { hasText: title })).toContainText("50%");
  });
}

test("the computer finds a word kept in mind without positions", async ({ page }) => {
  await page.goto("/fives/ways?length=3&mode=blind");
  await expectAccessible(page);
  await button(page, "Let the computer guess").click();
  await button(page, "I’ll keep it in mind").click();
  const tile = page.locator("guess-board button").first();
  await tile.click();
  await expect(tile).toHaveAccessibleName(/, in the word/);
  await button(page, "That’s my word").click();
  await expect(page.locator(".speech")).toContainText("in 1 guess");
});
