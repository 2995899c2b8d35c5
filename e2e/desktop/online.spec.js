import { longestWord, revealed } from "../support/arena.js";
import { button, expect, expectAccessible } from "../support/fixtures.js";
import { acceptChallenge, test as base, postChallenge } from "../support/lobby.js";
import { Server } from "../support/server.js";

/** The owner's page in a local app, which is a program apart from the test's server. */
const test = base.extend({
  app: async ({ visit }, use) => {
    const app = new Server(["open", "--no-browser", "--host-ip", "127.0.0.1"]);
    await app.start();
    await use(await visit({ baseURL: app.url, reducedMotion: "reduce" }));
    await app.remove();
  },
});

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("an app plays a rated match against a browser, and still has it when the server has gone @long", async ({
  app,
  server,
  visit,
}) => {
  await app.goto("/settings");
  const home = new URL(app.url()).origin;
  await link(app, "Set up online play").click();
  await app.getByLabel("Server address").fill(server.url);
  await button(app, "Use this server").click();
  await button(app, "Play as a guest").click();
  await expect(app.getByText("You play there")).toBeVisible();
  await expectAccessible(app);

  const bob = await visit({ reducedMotion: "reduce" });
  const pages = [app, bob];
  await postChallenge(app, { name: "Ann" });
  await acceptChallenge(bob, "Ann", { name: "Bob" });
  for (const page of pages) await expect(page.locator(".caption")).toContainText("Round 1 of");
  expect(app.url()).toBe(bob.url().replace(server.url, home));
  await expect(app.locator("score-pod", { hasText: "Bob" })).toContainText("Elo 1500");

  await button((await app.getByText("Your pick").isVisible()) ? app : bob, "Deal the rest").click();
  const word = await longestWord(app);
  await app.getByLabel("Your word").fill(word);
  await button(app, "Submit").click();
  await Promise.all(pages.map((page) => button(page, "Done").click()));
  await Promise.all(pages.map(revealed));
  await bob.locator("[data-action=stop]").click();
  await button(bob.getByRole("dialog"), "Resign").click();
  await expect(app.getByRole("heading", { name: "You win!" })).toBeVisible();
  await link(app, "Lobby").click();
  await link(app, "Leaderboards").click();
  await expect(app.getByRole("heading", { name: "Leaderboards" })).toBeVisible();

  await server.kill();
  await link(app, "Lobby").click();
  await expect(app.getByText("There is no connection")).toBeVisible();
  await link(app, "Play offline").click();
  await expect(link(app, "Elo 1520")).toBeVisible();
  await app.locator(".recent").getByRole("link", { name: /Bob/ }).click();
  await expect(app.getByText("Elo 1520 (+20)")).toBeVisible();
  await expect(app.locator(".rounds")).toContainText(word);
  await link(app, "Profile").click();
  await expect(app.getByText("as the app last saw it")).toBeVisible();
  await expect(app.locator(".rating")).toContainText("1520");
});

test("an app hosts for its network, and a visitor joins its owner's match", async ({ app, visit }) => {
  await app.goto("/lobby");
  await button(app, "Start hosting").click();
  await expect(app.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(app);
  const visitor = await visit({ baseURL: await app.locator(".invite strong").textContent() });
  await postChallenge(app, { name: "Ann" });
  await acceptChallenge(visitor, "Ann", { name: "Bob" });
  for (const page of [app, visitor]) await expect(page.locator(".caption")).toContainText("Round 1 of");
});
