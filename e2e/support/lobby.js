import { test as base, button, expect } from "./fixtures.js";

/** A shared server, in London. Each call of visit gives the page of another person, which is closed with the test. */
export const test = base.extend({
  command: "serve",
  timezoneId: "Europe/London",
  visit: async ({ browser, server }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      context.on("weberror", (fault) => faults.push(fault.error().message));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Answers the box that a nameless player is shown on first posting, joining or adding a friend. */
export async function giveName(page, name) {
  if (!name) return;
  await page.getByLabel("Pick a name").fill(name);
  await button(page, "Continue").click();
}

/**
 * Posts from Create Match, and returns the code from the waiting screen.
 * Give a name only for a player who has none. Order is a custom order, which makes the match unrated.
 */
export async function postChallenge(page, { name, order, rated = !order, byCode = false, region } = {}) {
  await page.goto("/lobby/create");
  await page.getByRole("radio", { name: rated ? /^Rated/ : /^Unrated/ }).check();
  if (byCode) await page.getByRole("radio", { name: /^By code/ }).check();
  if (region) await page.getByLabel("Your region").selectOption(region);
  if (order) {
    await page.getByRole("radio", { name: /^Custom/ }).check();
    await page.getByRole("textbox", { name: /^Order of rounds/ }).fill(order);
  }
  await button(page, "Post a challenge").click();
  await giveName(page, name);
  return (await inviteLink(page)).split("/").pop();
}

/** The link on the waiting screen, or on the Friends tab. */
export const inviteLink = (page) => page.getByRole("textbox", { name: "Link" }).inputValue();

/** Accepts from Open Challenges, going there first unless the page is already there with its filters. */
export async function acceptChallenge(page, poster, { name } = {}) {
  if (!/\/lobby(\?|$)/.test(page.url())) await page.goto("/lobby");
  await button(page, `Accept ${poster}’s challenge`).click();
  await giveName(page, name);
}

export async function joinByCode(page, code, { name } = {}) {
  await page.goto("/lobby/join");
  await page.getByLabel("Match code").fill(code);
  await button(page, "Find the match").click();
  await button(page, "Join the match").click();
  await giveName(page, name);
}

/** Waits until both have arrived at one match, and returns its id. */
export async function expectOneMatch(one, other) {
  await expect(one).toHaveURL(/\/arena\/matches\//);
  await expect(other).toHaveURL(one.url());
  return one.url().split("/").pop();
}
