import { longestWord, rackOf } from "../support/arena.js";
import { button, expect, expectToFit, phone } from "../support/fixtures.js";
import { test } from "../support/lobby.js";
import { direct, joinRoom, mainButton, openRoom, smallestText } from "./room.js";

test("a room plays through a kill in mid-round to its podium, on a screen that a hall can read", async ({
  page: host,
  visit,
  server,
}) => {
  const door = await openRoom(host, { name: "Ms Patel", order: "L", part: "preside" });
  const screen = await visit({ viewport: { width: 1920, height: 1080 } });
  await screen.goto(`${host.url()}/screen`);
  const readable = async (text) => {
    await expect(screen.locator(".board")).toContainText(text);
    expect(await smallestText(screen)).toBeGreaterThanOrEqual(32);
    await expectToFit(screen, "room-page");
  };
  const ann = await joinRoom(await visit(phone), door, "Rude");
  await readable("1 player");
  await expect(screen.locator(".board")).not.toContainText("Rude");
  await button(host, "Rude").click();
  await host.getByRole("group", { name: "Rude" }).getByRole("button", { name: "Rename" }).click();
  await host.getByLabel("New name").fill("Ann");
  await host.keyboard.press("Enter");
  await readable("Ann");
  await button(host, "Close").click();

  await mainButton(host).click();
  await button(ann, "Deal the rest").tap();
  const word = await longestWord(ann);
  expect(await rackOf(screen)).toBe(await rackOf(ann));
  await ann.getByLabel("Your word").fill(word);
  await button(ann, "Submit").tap();
  await readable("1 of 1 have answered");

  await server.kill();
  await server.start();
  for (const page of [host, ann]) await page.reload();
  await expect(button(ann, "Edit")).toBeVisible({ timeout: 20_000 });
  await direct(host, "room.hurry");
  await readable(word);
  await expect(ann.locator(".own.scored")).toContainText(word);
  await expectToFit(ann, "room-page");

  await mainButton(host).click();
  await expect(screen.locator(".steps")).toContainText("Ann");
  await readable("Ann");
  const results = await host.getByRole("link", { name: "Results (CSV)" }).getAttribute("href");
  expect(await (await host.request.get(results)).text()).toContain(`,${word},`);
  await button(host, "Play again").click();
  await expect(ann.getByText("You are in, Ann")).toBeVisible();
});
