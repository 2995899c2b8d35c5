import { chooser, longestWord, revealed, tiles } from "../support/arena.js";
import { button, expect, expectAccessible } from "../support/fixtures.js";
import { acceptChallenge, expectOneMatch, joinByCode, postChallenge, test } from "../support/lobby.js";

test("two people post, search, join and play a rated match, and both ratings move @long", async ({ visit }) => {
  test.setTimeout(240_000);
  const pages = [await visit({ reducedMotion: "reduce" }), await visit({ reducedMotion: "reduce" })];
  const [ann, bob] = pages;
  await postChallenge(ann, { name: "Ann" });
  await bob.goto("/lobby?rated=true");
  await acceptChallenge(bob, "Ann", { name: "Bob" });
  await expectOneMatch(ann, bob);
  await expect(ann.locator("score-pod .role").first()).toContainText("Elo 1500");

  for (const [index, kind] of [..."LLNLLNLLNLLLLNC"].entries()) {
    if (kind !== "C") await button(await chooser(pages, index + 1), kind === "L" ? "Deal the rest" : "1 large").click();
    if (index === 0) {
      await ann.getByLabel("Your word").fill(await longestWord(ann));
      await button(ann, "Submit").click();
    }
    await Promise.all(pages.map((page) => button(page, kind === "C" ? "Pass" : "Done").click()));
    await Promise.all(pages.map(revealed));
    await Promise.all(pages.map((page) => page.keyboard.press("Enter")));
  }
  await expect(ann.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(bob.getByRole("heading", { name: "Not this time" })).toBeVisible();
  for (const page of pages) {
    await expect(page.getByText("Elo 1520 (+20)")).toBeVisible();
    await expect(page.getByText("Elo 1480 (−20)")).toBeVisible();
  }

  await button(bob, "Rematch").click();
  await button(ann.getByRole("dialog"), "Accept").click();
  await expect(bob.locator("score-pod", { hasText: "Ann" })).toContainText("Elo 1520");
});

test("a match by code has chat that stays text, shows an absence, moves device and can be resigned", async ({
  visit,
}) => {
  test.setTimeout(150_000);
  const [ann, bob] = [await visit(), await visit()];
  const code = await postChallenge(ann, { name: "<i>Ann", order: "LL", byCode: true });
  await joinByCode(bob, code.toLowerCase(), { name: "Bob" });
  await expectOneMatch(ann, bob);
  await button(await chooser([ann, bob], 1), "Deal the rest").click();
  const word = await longestWord(bob);
  await bob.getByLabel("Your word").fill(word);
  await button(bob, "Submit").click();
  await expect(ann.locator("score-pod", { hasText: "Bob" })).toContainText("Submitted");

  const [address, storageState] = [bob.url(), await bob.context().storageState()];
  await bob.close();
  await expect(ann.locator("score-pod", { hasText: "Bob" })).toContainText("Offline");
  const phone = await visit({ storageState });
  await phone.goto(address);
  await expect(tiles(phone)).toHaveCount(9);
  await expect(ann.locator("score-pod", { hasText: "Bob" })).not.toContainText("Offline");
  await Promise.all([ann, phone].map((page) => button(page, "Done").click()));
  await expect(ann.locator(".declaration", { hasText: "Bob" })).toContainText(word);

  await button(ann, "Chat").click();
  await ann.getByLabel("Say something").fill("<b>well played</b>");
  await ann.getByLabel("Say something").press("Enter");
  await button(ann, "Good luck!").click();
  await button(phone, "Chat").click();
  await expect(phone.getByRole("log")).toContainText("<i>Ann <b>well played</b>");
  await expect(phone.getByRole("log").getByText("Good luck!")).toBeVisible();
  await phone.getByLabel("Emotes").uncheck();
  await expect(phone.getByRole("log").getByText("Good luck!")).toBeHidden();
  await button(phone, "Report").click();
  await button(phone, "Abusive chat").click();
  await expect(phone.getByText("Your report has been sent")).toBeVisible();

  await button(ann, "Resign").click();
  await button(ann.getByRole("dialog"), "Resign").click();
  await expect(phone.getByText("Your opponent resigned.")).toBeVisible();
  await expectAccessible(phone);
});
