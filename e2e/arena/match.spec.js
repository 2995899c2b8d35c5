import { readFileSync } from "node:fs";
import {
  freeTile,
  isMyPick,
  longestWord,
  myCard,
  myScore,
  mySeat,
  numbersOf,
  rackOf,
  revealed,
  startMatch,
} from "../support/arena.js";
import { button, expect, expectAccessible, expectToFit, phone, test } from "../support/fixtures.js";
import { wordhall } from "../support/server.js";

const byKeyboard = {
  async L(page) {
    if (await isMyPick(page)) await page.keyboard.type("cvc ");
    await page.keyboard.type(await longestWord(page));
    await finish(page);
  },
  async N(page) {
    if (await isMyPick(page)) await page.keyboard.press("2");
    await page.keyboard.type((await numbersOf(page)).expression.replaceAll(" ", ""));
    await finish(page);
  },
  async C(page) {
    const answer = await longestWord(page);
    await page.keyboard.press("Space");
    await expect(page.getByLabel("Your word")).toBeFocused();
    await page.keyboard.type(answer);
    await expect(page.getByText("Answering")).toBeVisible();
    await page.keyboard.press("Enter");
  },
};

async function finish(page) {
  await page.keyboard.press("Enter");
  await expect(button(page, "Edit")).toBeVisible();
  await page.keyboard.press("Enter");
}

test("a new player is one click from a whole match, and plays all 15 rounds by keyboard @long", async ({ page }) => {
  test.setTimeout(240_000);
  await page.goto("/");
  await button(page, "Play the computer").press("Enter");
  const seat = await mySeat(page);
  const picks = { L: 0, N: 0 };
  const breaks = { 3: "Teatime teaser", 6: "Teatime teaser", 8: "Origins of Words", 9: "Teatime teaser" };
  for (const [index, kind] of [..."LLNLLNLLNLLLLNC"].entries()) {
    await expect(page.locator(".caption")).toContainText(`Round ${index + 1} of 15`);
    if (kind !== "C" && (await isMyPick(page))) picks[kind]++;
    await byKeyboard[kind](page);
    await revealed(page);
    await expect(myCard(page)).not.toHaveClass(/refused/);
    await expectToFit(page);
    await page.keyboard.press("Enter");
    if (breaks[index + 1]) {
      await expect(page.getByRole("dialog", { name: breaks[index + 1] })).toBeVisible();
      await page.keyboard.press("Escape");
    }
  }
  expect(picks).toEqual({ L: 5, N: 2 });
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(page.locator(".rounds > li")).toHaveCount(15);
  await expect(page.getByText(/You scored (\d+) of the \1 points available/)).toBeVisible();
  await expectAccessible(page);

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Decision log" }).press("Enter");
  const path = await (await download).path();
  const replay = wordhall("replay", path);
  expect(replay.scores.map(String)).toEqual(await page.locator(".final b").allTextContents());
  expect(replay.result.winner).toBe(seat);
  expect(readFileSync(path, "utf8")).toContain(replay.seed);

  await page.goto("/");
  await expect(page.locator(".recent li").first()).toContainText("Won");
});

test("a wrong buzz locks the player out, and the reveal says why @long", async ({ page }) => {
  await startMatch(page, { order: "C" });
  const scramble = await rackOf(page);
  await page.keyboard.press("Enter");
  await page.getByLabel("Your word").fill(scramble);
  await expect(page.getByText("Answering")).toBeVisible();
  await button(page, "Confirm").click();
  await expect(page.locator(".buzzer.out")).toHaveText("Locked out");
  await expect(page.locator(".buzzer.out")).toBeDisabled();
  await revealed(page);
  await expect(myCard(page)).toContainText("That is not the answer.");
  await expect(myScore(page)).toHaveText("0");
});

test("level scores lead to a crucial conundrum, which decides the match @long", async ({ page }) => {
  test.setTimeout(240_000);
  // Easy leaves most conundrums unsolved, so passing soon gives a level match.
  await startMatch(page, { order: "C" });
  for (;;) {
    await button(page, "Pass").click();
    await revealed(page);
    if (await button(page, "On to a tie-break").isVisible()) break;
    await button(page, "See the result").click();
    await button(page, "Rematch").click();
  }
  await button(page, "On to a tie-break").click();
  await expect(page.locator(".caption")).toHaveText("Crucial Conundrum");
  await byKeyboard.C(page);
  await revealed(page);
  await expect(myScore(page)).toHaveText("10");
  await button(page, "See the result").click();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
});

test.describe("on a phone", () => {
  // At half pace, nine taps fit in the time for an answer on a busy machine too.
  test.use({ ...phone, reducedMotion: "no-preference", command: "open --no-browser --test-pace 0.5" });

  test("a match is played by touch alone, and nothing leaves the screen @long", async ({ page }) => {
    await startMatch(page, { order: "LNC" });
    const spell = async (word) => {
      for (const letter of word) await freeTile(page, letter).tap();
    };
    const close = async (commit, onward) => {
      await expectToFit(page);
      await button(page, commit).tap();
      await button(page, "Done").tap();
      await revealed(page);
      await expectToFit(page);
      await expect(myCard(page)).not.toHaveClass(/refused/);
      await button(page, onward).tap();
    };

    if (await isMyPick(page)) {
      await button(page, "Vowel").tap();
      await button(page, "Deal the rest").tap();
    }
    const word = await longestWord(page);
    await button(page, "Shuffle").tap();
    await spell(word);
    await button(page, "Remove the last letter").tap();
    await spell(word.at(-1));
    await expect(page.getByLabel("Your word")).toHaveValue(word);
    await expect(page.getByLabel("Your word")).toHaveAttribute("inputmode", "none");
    await expect(page.getByLabel("Your word")).toHaveAttribute("autocorrect", "off");
    await close("Submit", "Next round");

    if (await isMyPick(page)) await button(page, "1 large").tap();
    const { tiles, expression, value } = await numbersOf(page);
    const signs = { "+": "Plus", "−": "Minus", "×": "Times", "÷": "Divided by" };
    for (const { a, op, b } of wordhall("judge", "sum", tiles.join(","), expression).steps ?? []) {
      await freeTile(page, a).tap();
      await button(page, signs[op]).tap();
      await freeTile(page, b).tap();
      await button(page, "Keep this result as a tile").tap();
    }
    if (tiles.includes(value)) await freeTile(page, value).tap();
    await expect(page.locator("output b")).toHaveText(String(value));
    await close("Lock", "Next round");

    const answer = await longestWord(page);
    await page.locator(".buzzer:not(.theirs)").tap();
    // Taps by position, which is quicker than finding each tile.
    await expect(page.getByText("Answering")).toBeVisible();
    const free = await page
      .locator(".board .tile")
      .evaluateAll((all) =>
        all.map((tile) => ({ face: tile.textContent, box: tile.getBoundingClientRect().toJSON() })),
      );
    for (const letter of answer) {
      const [{ box }] = free.splice(
        free.findIndex(({ face }) => face === letter),
        1,
      );
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    }
    await revealed(page);
    await expect(myCard(page)).toContainText("+10");
    await button(page, "See the result").tap();
    await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  });
});
