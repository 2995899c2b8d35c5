import { readFile } from "node:fs/promises";
import { openDaily, play } from "../fives/play.js";
import { test as base, button, expect, expectAccessible, phone } from "../support/fixtures.js";
import { Inbox } from "./inbox.js";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  inbox: async ({}, use) => {
    const inbox = new Inbox();
    await inbox.open();
    await use(inbox);
    inbox.close();
  },
  command: ({ inbox }, use) => use(`serve --smtp-url ${inbox.url} --mail-from words@example.org`),
  mobile: async ({ browser, baseURL }, use) => {
    const context = await browser.newContext({ ...phone, baseURL, colorScheme: "dark" });
    await use(await context.newPage());
    await context.close();
  },
});

const link = (page, name) => page.getByRole("link", { name, exact: true });

const heading = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();

const crypticPlays = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([, v]) => v.includes("solved")));

async function askForMail(page) {
  await page.goto("/account");
  await link(page, "Sign in").click();
  await page.getByRole("textbox", { name: "Email address" }).fill("ada@example.org");
  await button(page, "Email me a code").click();
  await heading(page, "Check your email");
}

async function typeCode(page, code) {
  await page.getByRole("textbox").fill(code);
  await page.keyboard.press("Enter");
}

async function winFives(page) {
  await play(page, await openDaily(page));
}

test("signing in by code finds the history on a second device", async ({ page, mobile, inbox }) => {
  await winFives(page);
  const result = { date: "2026-12-01", play: "first", solved: true, hints: 0, letters: 0, seconds: 9, on_day: false };
  await expect(await page.request.post("/api/v1/cryptic/results", { data: { results: [result] } })).toBeOK();
  await askForMail(page);
  await page.goto(inbox.latest().link);
  await expectAccessible(page);
  await button(page, "Sign in").click();
  await expect(page.getByText("Signed in", { exact: true })).toBeVisible();

  await askForMail(mobile);
  await typeCode(mobile, "wrong");
  await expect(mobile.getByRole("alert")).toContainText("That code is wrong");
  await expectAccessible(mobile);
  await typeCode(mobile, inbox.latest().code.toLowerCase());
  await expect(mobile.getByRole("listitem")).toHaveText(["0 Arena matches", "1 game of Fives", "1 cryptic solved"]);
  await expectAccessible(mobile);
  await mobile.goto("/cryptic");
  await expect.poll(() => crypticPlays(mobile)).toHaveLength(1);

  await mobile.goto("/account");
  await button(mobile, "Sign out everywhere").click();
  await heading(mobile, "You are signed out");
  await expect.poll(() => crypticPlays(mobile)).toEqual([]);
  await page.reload();
  await expect(page.getByText("Nothing is kept about you")).toBeVisible();
});

test("a transfer code takes a guest to another device", async ({ page, mobile }) => {
  await winFives(page);
  await page.goto("/account");
  await expectAccessible(page);
  await button(page, "Get a transfer code").click();
  const code = await page.getByRole("img", { name: "Transfer code" }).textContent();
  await expectAccessible(page);

  await mobile.goto("/sign-in");
  await expectAccessible(mobile);
  await link(mobile, "I have a transfer code").click();
  await heading(mobile, "Bring your games here");
  await typeCode(mobile, code);
  await expect(mobile.getByText("1 game of Fives")).toBeVisible();
  await expect(mobile.getByText("In use on 2 devices")).toBeVisible();
});

test("a player takes a copy of their data and deletes the rest", async ({ page }) => {
  await winFives(page);
  await page.goto("/account");
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Download").click()]);
  const { tables } = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(tables.fives_games).toMatchObject([{ attempts: 1, skill: 0 }]);

  await link(page, "Delete…").click();
  await page.getByRole("checkbox").check();
  await expectAccessible(page);
  await button(page, "Delete my account").click();
  await heading(page, "Your account is deleted");
  expect((await page.request.get("/api/v1/me")).status()).toBe(401);
});
