import { chooser, longestWord, myCard, rackOf, revealed, startMatch, startPractice } from "../support/arena.js";
import { button, expect } from "../support/fixtures.js";
import { expectOneMatch, joinByCode, postChallenge, test } from "../support/lobby.js";
import { Network } from "./network.js";

test("a word submitted without a network is called unsent, survives a reload and counts", async ({ page }) => {
  const network = await Network.of(page);
  await startPractice(page, "Letters");
  await button(page, "Deal the rest").click();
  const word = await longestWord(page);
  await network.lose();
  await page.getByLabel("Your word").fill(word.slice(1));
  await button(page, "Submit").click();
  await page.getByLabel("Your word").fill(word);
  await button(page, "Submit").click();
  await expect(page.getByRole("alert")).toContainText("not sent yet");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("not sent yet");
  expect(network.attempts, "no socket is tried while HTTP fails").toBe(2);
  network.mend();
  await expect(button(page, "Edit")).toBeVisible();
  await expect(page.getByLabel("Your word")).toHaveValue(word);
  await expect(page.locator(".toast")).toBeEmpty();
  await button(page, "Done").click();
  await expect(myCard(page).locator(".said")).toHaveText(word);
});

test.describe("with the clock sped up", () => {
  test.use({ command: "open --no-browser --test-pace 6" });

  test("a word that is held up until the reveal is said to have come too late @long", async ({ page }) => {
    const network = await Network.of(page);
    await startMatch(page, { order: "L", clock: "After the last tile" });
    network.hold();
    await page.getByLabel("Your word").fill((await rackOf(page)).slice(0, 3));
    await expect(page.getByRole("alert")).toHaveText("Your entry is not sent yet.");
    await revealed(page);
    network.mend();
    await expect(page.getByRole("alert")).toHaveText("Your last entry came too late to count.");
  });
});

test("between namesakes, chat that is not taken stays in its box, and leaving asks first", async ({ visit }) => {
  const [ann, bob] = [await visit(), await visit()];
  const network = await Network.of(ann);
  await joinByCode(bob, await postChallenge(ann, { name: "Ann", order: "LL", byCode: true }), { name: "Ann" });
  await expectOneMatch(ann, bob);
  await button(await chooser([ann, bob], 1), "Deal the rest").click();
  await rackOf(ann);
  await expect(ann.locator("score-pod:has(.you) .name")).toHaveText("Ann (you)");
  await button(ann, "Chat").click();
  const [box, problem] = [ann.getByLabel("Say something"), ann.locator("chat-panel [role=alert]")];
  await button(ann, "Send").click();
  await expect(box).toBeFocused();

  await network.lose();
  await expect(ann.getByText("Connection lost")).toBeVisible();
  await box.fill("still there?");
  await box.press("Enter");
  await expect(problem).toContainText("no connection");
  await expect(box).toHaveValue("still there?");
  network.mend();
  await expect(ann.getByText("Connection lost")).toBeHidden();
  await box.press("Enter");
  await expect(box).toHaveValue("");
  await expect(problem).toBeEmpty();

  await button(ann, "Wow!").evaluate((emote) => [1, 2, 3, 4, 5].map(() => emote.click()));
  await box.fill("one too many");
  await box.press("Enter");
  await expect(problem).toContainText("Slow down");
  await expect(box).toHaveValue("one too many");

  await ann.getByRole("link", { name: "Home" }).click();
  await button(ann.getByRole("dialog", { name: "Leave this match?" }), "Keep playing").click();
  const asked = ann.waitForEvent("dialog");
  await ann.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  network.hold();
  await ann.getByLabel("Your word").fill("late");
  await ann.getByRole("link", { name: "Home" }).click();
  await button(ann, "Leave").click();
  await expect(ann).toHaveURL("/");

  await button(bob, "Resign").click();
  await button(bob.getByRole("dialog"), "Resign").click();
  await expect(bob.locator(".final")).toContainText("Ann (you)");
  await ann.goto(bob.url());
  await expect(ann.getByText("Your last entry came too late to count.")).toBeVisible();
});
