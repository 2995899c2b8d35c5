import { chooser, longestWord } from "../support/arena.js";
import { button, expect } from "../support/fixtures.js";
import { expectOneMatch, giveName, joinByCode, postChallenge, test } from "../support/lobby.js";

async function playNow(page, name) {
  await page.goto("/lobby");
  await button(page, "Play now").click();
  await giveName(page, name);
}

test("two press Play now, and a third watches from the lobby and chats @long", async ({ page, visit }) => {
  const [other, watcher] = [await visit(), await visit()];
  await playNow(page, "Ada");
  await expect(page.getByText("near your rating")).toBeVisible();
  await playNow(other, "Bo");
  await expectOneMatch(page, other);
  await expect(page.locator("letters-board")).toBeVisible();

  await watcher.goto("/lobby");
  await watcher.getByRole("link", { name: /^Watch (Ada|Bo) v/ }).click();
  await expect(button(page, "1 person is watching")).toBeVisible();
  const say = async (text) => {
    if (!(await watcher.locator(".chat").isVisible())) await button(watcher, "Chat").click();
    await watcher.locator(".chat input").fill(text);
    await watcher.keyboard.press("Enter");
  };
  await say("hello");
  await expect(watcher.getByText("who is speaking")).toBeVisible();
  await Promise.all([watcher.waitForEvent("load"), say("Cy")]);
  await say("<b>hello</b>");
  await expect(watcher.getByRole("log")).toHaveText("Cy <b>hello</b>");
  await expect(page.locator(".log p")).toHaveCount(0);
});

test("a private match is watched while both agree, and a try is ruled on at the reveal", async ({ page, visit }) => {
  const [other, watcher] = [await visit(), await visit()];
  await joinByCode(other, await postChallenge(page, { name: "Ada", order: "LL", byCode: true }), { name: "Bo" });
  const id = await expectOneMatch(page, other);
  await watcher.goto(`/watch/${id}`);
  await expect(watcher.getByText("This match is private")).toBeVisible();

  for (const player of [page, other]) {
    await button(player, "Watchers").click();
    await player.getByLabel("Let people watch").check();
  }
  await watcher.goto(await page.getByLabel("Link for watchers").inputValue());
  for (const player of [page, other]) await player.keyboard.press("Escape");
  await button(await chooser([page, other], 1), /^Deal the rest/).click();
  const word = await longestWord(page);
  await watcher.getByLabel("Try it yourself").fill(word);
  for (const player of [page, other]) await button(player, /^Done/).click();
  await expect(watcher.getByText(`Your ${word.toUpperCase()} is worth`)).toBeVisible();

  await page.locator(".heads").click();
  await page.getByLabel("Let people watch").uncheck();
  await expect(watcher.getByText("You cannot watch this match")).toBeVisible();
});
