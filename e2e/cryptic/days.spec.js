import { wakeAt } from "../support/days.js";
import { button, expect, expectAccessible, test } from "../support/fixtures.js";
import { cart, dateIn, expectSquares, garden, openWith, START, solve, travel } from "./game.js";

test.use({ timezoneId: "UTC" });

test("a clue solved just after midnight is credited to the day it was begun", async ({ page, server }) => {
  await openWith(page, server, cart, garden);
  await travel(page, START, "23:59");
  await page.keyboard.type("ca");
  await travel(page, START + 1, "00:01");
  await page.reload();
  await expectSquares(page, "CA[.].");
  await page.keyboard.type("rt\n");
  await expect(page.getByText("1-day streak")).toBeVisible();
  await page.reload();
  await expectSquares(page, "[.].....");
  await page.keyboard.type("garden\n");
  await expect(page.getByText("2-day streak")).toBeVisible();
  await page.goto("/");
  await expect(page.locator("cryptic-poster")).toContainText("Your streak is 2 days.");
});

test("the archive offers past days but not tomorrow, and they build no streak", async ({ page, server }) => {
  await openWith(page, server, cart, garden);
  await page.goto(`/cryptic#${dateIn(START + 1)}`);
  await expect(page.getByText("No clue for that day")).toBeVisible();
  await travel(page, START + 1);
  await button(page, "Past clues").click();
  await expect(page.locator("day-calendar a").last()).toHaveAttribute("aria-current", "date");
  await travel(page, START + 3);
  await page.locator("day-calendar a").last().click();
  await page.reload();
  await expectSquares(page, "[.].....");
  await page.keyboard.type("garden\n");
  await button(page, "See how it works").click();
  await button(page, "Past clues").click();
  await expect(page.locator(".figures dd")).toHaveText(["1", "1", "0", "0"]);
  await expectAccessible(page);
});

for (const [name, keys] of Object.entries({ "an untouched": "", "a finished": "cart\n" })) {
  test(`${name} clue left open overnight turns to the new day, even one reached by its date`, async ({
    page,
    server,
  }) => {
    await openWith(page, server, cart, garden);
    await page.goto(`/cryptic#${dateIn(START)}`);
    await expect(page).toHaveURL("/cryptic");
    await page.keyboard.type(keys);
    await wakeAt(page, `${dateIn(START + 1)}T08:00Z`);
    await expectSquares(page, "[.].....");
    await page.reload();
    await expectSquares(page, "[.].....");
  });
}

test("a clue in progress keeps its day and offers today's, but days late it mends no streak", async ({
  page,
  server,
}) => {
  await openWith(page, server, cart, { clue: "A day passed over", answer: "SKIP" }, garden);
  await page.keyboard.type("ca");
  await wakeAt(page, `${dateIn(START + 2)}T08:00Z`);
  const offer = button(page, "It is a new day. Open today’s clue");
  await expect(offer).toBeVisible();
  await page.reload();
  await expectSquares(page, "CA[.].");
  await page.keyboard.type("rt\n");
  await button(page, "See how it works").click();
  await offer.click();
  await expectSquares(page, "[.].....");
  await button(page, "Past clues").click();
  await expect(page.locator(".figures dd")).toHaveText(["1", "1", "0", "0"]);
});

test("two tabs on one clue play one game", async ({ page, server, context }) => {
  await openWith(page, server, cart);
  const other = await context.newPage();
  await other.goto("/cryptic");
  await button(other, "Letter").click();
  await expectSquares(page, "C[.]..");
  await page.keyboard.type("art\n");
  await expect(other.locator("clue-steps")).toBeVisible();
});

test("a solver learns their place in the crowd, once, and the server's copy comes back", async ({ page, request }) => {
  const date = dateIn(0);
  const rival = { date, play: "rival", solved: true, hints: 3, letters: 1, seconds: 5, on_day: true };
  await request.post("/api/v1/cryptic/results", { data: { results: [rival] } });
  await page.clock.setFixedTime(`${date}T12:00Z`);
  await page.goto("/");
  await page.getByRole("link", { name: "Solve it" }).click();
  await solve(page, `/cryptic/days/${date}.json`);
  const crowd = page.getByText("You are the 2nd to solve it today, with less help than 100% of players.");
  await expect(crowd).toBeVisible();
  for (const forget of [() => page.context().clearCookies(), () => page.evaluate(() => localStorage.clear())]) {
    await forget();
    await page.reload();
    await button(page, "Your result").click();
    await expect(crowd).toBeVisible();
    await expect(page.getByText("1-day streak")).toBeVisible();
  }
});

test("a lesson is worked through and practised, and the guide is searched", async ({ page }) => {
  await page.goto("/cryptic");
  await page.getByRole("link", { name: "New to cryptics?" }).click();
  await page.getByRole("link", { name: "Anagrams" }).click();
  await button(page, "petal").click();
  await expect(page.getByText("Not “petal”")).toBeVisible();
  await expectAccessible(page);
  for (const word of ["Dish", "crushed", "petal"]) await button(page, word).click();
  await expect(page.locator("clue-steps")).toContainText("crushed rearranges the letters of petal.");
  for (const [link, answer] of Object.entries({ "Try one yourself": "cried", "Try another": "thing" })) {
    await page.getByRole("link", { name: link }).click();
    await expectSquares(page, "[.]....");
    await page.keyboard.type(`${answer}\n`);
  }
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("link", { name: "Anagrams" })).toContainText("Done");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Abbreviations" }).click();
  await page.getByRole("searchbox").fill("Daught");
  await expect(page.locator("abbreviation-guide b")).toHaveText(["D"]);
  await expectAccessible(page);
});
