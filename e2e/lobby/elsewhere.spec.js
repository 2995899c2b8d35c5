import { button, expect, expectAccessible } from "../support/fixtures.js";
import { expectOneMatch, test } from "../support/lobby.js";

const send = async (page, method, path, data) =>
  (await page.request.fetch(`/api/v1/lobby${path}`, { method, data })).json();

const enrol = async (page, name) => (await send(page, "PATCH", "", { name })).you.id;

async function startMatch(page, other) {
  await Promise.all([enrol(page, "Ada"), enrol(other, "Bo")]);
  const { challenge } = await send(page, "PUT", "/challenge", { options: { order: "LLLLLLLLLLLL" } });
  const { match } = await send(other, "POST", `/challenges/${challenge.id}/accept`);
  await Promise.all([page, other].map((player) => player.goto(`/arena/matches/${match.id}`)));
  await expect(page.locator(".caption")).toContainText("Round");
}

test("a friend who is playing Fives is online, and a challenge reaches them without taking their keys", async ({
  page,
  visit,
}) => {
  const friend = await visit();
  const [ada, bo] = await Promise.all([enrol(page, "Ada"), enrol(friend, "Bo")]);
  await send(page, "PUT", `/friends/${bo}`);
  await send(friend, "PUT", `/friends/${ada}`);
  await page.goto("/fives");
  await expect.poll(async () => (await send(friend, "GET", "/friends")).friends[0].presence).toBe("online");

  const strip = page.locator(".call");
  const challenge = async () => {
    await friend.goto(`/lobby/create?to=${ada}`);
    await button(friend, "Send the challenge").click();
    await expect(strip).toContainText("Bo challenges you");
  };
  await challenge();
  await expect(page.locator("dialog[open], .calls :focus")).toHaveCount(0);
  await expectAccessible(page);
  await button(strip, "Decline").click();
  await expect(strip).toHaveCount(0);
  await challenge();
  await button(strip, "Accept Bo’s challenge").click();
  await expectOneMatch(page, friend);
});

test("a player who has left a match sees the time left and the way back", async ({ page, visit }) => {
  const other = await visit();
  await startMatch(page, other);
  await page.goto("/settings");
  await expect(page.locator(".call")).toContainText(/Your match with Bo.*(0:\d\d|time is up)/);
  await page.getByRole("link", { name: "Return to it" }).click();
  await expectOneMatch(page, other);
});

test("Mute hides the opponent's chat, even after a reload, and Block stops it", async ({ page, visit }) => {
  const other = await visit();
  await startMatch(page, other);
  const say = async (text) => {
    await other.getByLabel("Say something").fill(text);
    await button(other, "Send").click();
    await expect(other.getByRole("log")).toContainText(text);
  };
  for (const player of [page, other]) await button(player, "Chat").click();
  await button(page, "Mute chat").click();
  await say("hopeless");
  await page.reload();
  await button(page, "Chat").click();
  await expect(page.getByText("hopeless")).toBeAttached();
  await expect(page.getByText("hopeless")).toBeHidden();
  await button(page, "Unmute chat").click();
  await expect(page.getByText("hopeless")).toBeVisible();

  await button(page, "Block").click();
  await button(page.getByRole("dialog"), "Block").click();
  await expect(button(page, "Blocked")).toBeDisabled();
  await expect(page.getByText("hopeless")).toBeHidden();
  expect((await send(page, "GET", "/friends")).blocked).toMatchObject([{ name: "Bo" }]);
});
