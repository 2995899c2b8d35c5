import { longestWord, rackOf, revealed } from "../support/arena.js";
import { button, expect, expectAccessible, phone } from "../support/fixtures.js";
import { test } from "../support/lobby.js";

/** Answers the rack, and gives up the rest of the match between rounds. */
async function answerAndLeave(page, word) {
  await page.locator("word-box input").fill(word);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Done" }).click();
  await revealed(page);
  await button(page, "Pause").click();
  await button(page, "Resign").click();
  await button(page.locator("dialog"), "Resign").click();
}

test.use({ ...phone, permissions: ["clipboard-read", "clipboard-write"] });

test("a first rack is one tap from Home, and one from a link to that game", async ({ page, visit }) => {
  await page.goto("/");
  await expect(page.locator(".today > h2")).toHaveText("Today · 3 left to play");
  await page.locator(".today [data-game=arena]").tap();
  const rack = await rackOf(page);
  await button(page, "Pause").click();
  await expect(page.locator(".toast")).toHaveText("The Daily Arena pauses only between rounds.");
  await page.reload();
  expect(await rackOf(page)).toBe(rack);
  const word = await longestWord(page);
  await answerAndLeave(page, word);
  await expect(page.getByText(/^Estimated from/)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Send it to a friend").click();
  const link = await page.getByLabel("The link to your game").inputValue();

  const friend = await visit(phone);
  await friend.goto(link);
  await button(friend, "Start the clock").tap();
  expect(await rackOf(friend)).toBe(rack);
  await answerAndLeave(friend, "zzz");
  await friend.getByRole("link", { name: "Compare the games" }).click();
  await expect(friend.locator(".games td").nth(1)).toContainText(word);
  await expectAccessible(friend);

  await page.goto("/");
  await expect(page.getByText("Guest played your game, and scored 0")).toBeVisible();
  await expect(page.locator(".today > h2")).toHaveText("Today · 2 left to play");
  await button(page, "Share your day").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Wordhall No\. \d+ · Daily Arena \d+\/\d+\nhttp/);
});

test("Home shows a friend's result only once the player has finished that game", async ({ page }) => {
  const dailies = [
    { game: "arena", solved: true, count: 31 },
    { game: "fives", solved: true, count: 4 },
  ];
  const friends = [{ name: "Ada", avatar: "moon", colour: "mint", dailies }];
  await page.route("**/api/v1/lobby/friends?*", (route) => route.fulfill({ json: { friends } }));
  await page.goto("/");
  await expect(page.locator(".today > h2")).toHaveText("Today · 3 left to play");
  await expect(page.locator("friend-results")).toBeHidden();
  await page.locator(".today [data-game=arena]").tap();
  await rackOf(page);
  await answerAndLeave(page, "zzz");
  await expect(page.locator("friend-results .chip")).toHaveText(["31 points in the Daily Arena"]);
  await page.goto("/");
  await expect(page.locator("friend-results .chip")).toHaveText(["31 points in the Daily Arena"]);
});
