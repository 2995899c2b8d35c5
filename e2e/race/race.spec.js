import { joinRoom, mainButton, smallestText } from "../room/room.js";
import { button, expect, expectToFit, phone } from "../support/fixtures.js";
import { giveName, inviteLink, test } from "../support/lobby.js";
import { guess, misses, openRaceRoom } from "./race.js";

test("two people race by code, through a reload, and see each other's letters only at the end", async ({
  page: ann,
  visit,
}) => {
  await ann.goto("/race");
  await button(ann, "Invite by code").click();
  await giveName(ann, "Ann");
  const bo = await visit(phone);
  await bo.goto(await inviteLink(ann));
  await expect(bo.locator(".facts")).toContainText("Fives Race");
  await button(bo, "Join the match").click();
  await giveName(bo, "Bo");

  await guess(ann, ...misses.slice(0, 2));
  await expect(bo.locator("race-table")).toBeVisible();
  await bo.keyboard.type("zzzzz\n");
  await expect(bo.locator(".toast")).toContainText("ZZZZZ");
  await bo.reload();
  await expect(bo.locator(".lane").getByRole("img")).toHaveCount(2);
  await expect(bo.locator(".lane .guesses")).toHaveText("");
  await expectToFit(bo, "race-table");
  await button(bo, "Resign").tap();
  await bo.getByRole("dialog").getByRole("button", { name: "Resign" }).tap();

  await expect(ann.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(ann.locator("race-standing")).toContainText("Runner");
  await expect(bo.locator(".lane").last()).toContainText(misses[1]);
  await button(bo, "Rematch").tap();
  await expect(ann.getByRole("dialog")).toContainText("A rated Fives Race.");
  await button(ann, "Accept").click();
  await expect(ann.locator("race-table")).toBeVisible();
});

test("a room races, with only colours on its big screen until the reveal", async ({ page: host, visit }) => {
  const door = await openRaceRoom(host, "Ms Patel");
  const screen = await visit({ viewport: { width: 1920, height: 1080 } });
  await screen.goto(`${host.url()}/screen`);
  const ann = await joinRoom(await visit(phone), door, "Ann");
  await mainButton(host).click();

  await guess(ann, ...misses);
  await expectToFit(ann, "room-page");
  await expect(screen.locator(".lane").getByRole("img")).toHaveCount(misses.length);
  await expect(screen.locator(".lane .guesses")).toHaveText(["", ""]);
  await guess(host, ...misses);
  await expect(screen.locator(".race-reveal")).toContainText(misses[0]);
  expect(await smallestText(screen)).toBeGreaterThanOrEqual(32);
  await expectToFit(screen, "room-page");
  await mainButton(host).click();
  await expect(screen.locator(".steps")).toContainText("Ann");
});
