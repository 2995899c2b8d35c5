import { button, expect, expectAccessible } from "../support/fixtures.js";
import { acceptChallenge, expectOneMatch, giveName, inviteLink, postChallenge, test } from "../support/lobby.js";

const about = (page, name) => page.locator("#people [data-key]:not(.gone)", { hasText: name });

test("two become friends by a link, and one challenges the other, who declines and then accepts @long", async ({
  page,
  visit,
}) => {
  await page.goto("/lobby/friends");
  await button(page, "Get my code").click();
  await giveName(page, "Ada");
  const friend = await visit();
  await friend.goto(await inviteLink(page));
  await button(friend, "Add friend").click();
  await giveName(friend, "<i>Bo</i>");
  await expect(about(friend, "Ada")).toContainText("Request sent");
  await expect(page.getByRole("link", { name: /^Friends.*1 request/ })).toBeVisible();
  await button(page, "Accept <i>Bo</i>").click();
  await expect(about(page, "<i>Bo</i>")).toContainText("Online");
  await page.getByRole("switch", { name: /^Share my daily results/ }).check();
  await expect.poll(async () => (await (await page.request.get("/api/v1/lobby")).json()).share_dailies).toBe(true);

  const challenge = async () => {
    await friend.getByRole("link", { name: "Challenge Ada" }).click();
    await button(friend, "Send the challenge").click();
    await expect(page.getByText("<i>Bo</i> challenges you")).toBeVisible();
  };
  await challenge();
  await expectAccessible(page);
  await button(page, "Decline").click();
  await expect(friend.getByRole("heading", { name: "Ada cannot play just now" })).toBeVisible();
  await expect(page.locator("#dock [data-key]")).toHaveCount(0);
  await friend.goto("/lobby/friends");
  await challenge();
  await button(page, "Accept <i>Bo</i>’s challenge").click();
  await expectOneMatch(page, friend);
});

test("a rematch is offered on the result's page", async ({ page, visit }) => {
  const other = await visit();
  await postChallenge(page, { name: "Ada", order: "L" });
  await acceptChallenge(other, "Ada", { name: "Bo" });
  const first = await expectOneMatch(page, other);
  await page.evaluate((id) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/matches/${id}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "resign" }));
  }, first);
  await expect.poll(async () => (await (await page.request.get("/api/v1/lobby")).json()).match).toBeUndefined();
  for (const player of [page, other]) await player.goto(`/arena/matches/${first}`);

  await button(page, "Rematch").click();
  const offer = other.getByRole("dialog", { name: "Ada wants a rematch" });
  await expect(offer).toContainText("An unrated match of 1 round.");
  await expectAccessible(other);
  await button(offer, "Accept").click();
  expect(await expectOneMatch(page, other)).not.toBe(first);
});

test("a profile's buttons ask to be friends and block, and a block can be lifted", async ({ page, visit }) => {
  const other = await visit();
  await postChallenge(other, { name: "Bo" });
  await postChallenge(page, { name: "Ada" });
  const { id } = await (await other.request.get("/api/v1/me")).json();
  await page.goto(`/players/${id}`);
  await button(page, "Add friend").click();
  await expect(page.getByText("Request sent")).toBeVisible();
  await page.goto(`/players/${id}`);
  await button(page, "Block").click();
  await button(page, "Unblock Bo").click();
  await expect(button(page, "Unblock Bo")).toHaveCount(0);
});
