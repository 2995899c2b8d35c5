import { button, expect, expectAccessible, phone, settled } from "../support/fixtures.js";
import {
  acceptChallenge,
  expectOneMatch,
  giveName,
  inviteLink,
  joinByCode,
  postChallenge,
  test,
} from "../support/lobby.js";

const names = (page) => page.locator("#board [data-key]:not(.gone) .who a");

test("a guest posts with a click and a name, and is found live, filtered for and accepted", async ({ page, visit }) => {
  const [seeker, other] = [await visit(), await visit()];
  await seeker.goto("/lobby");
  await expect(seeker.getByText("Nobody is waiting")).toBeVisible();
  await postChallenge(other, { name: "Bo", order: "LN", region: "asia" });
  await page.goto("/lobby");
  await button(page, "Post a challenge").click();
  await giveName(page, "<img src=x>");
  await expect(page.getByRole("heading", { name: "Waiting for an opponent" })).toBeVisible();
  await expectAccessible(page);

  await expect(names(seeker)).toHaveText(["Bo", "<img src=x>"]);
  await expectAccessible(seeker);
  for (const [label, choice, found] of [
    ["Kind of match", "Unrated", ["Bo"]],
    ["Rating band", "1800 and up", []],
    ["Posted by", "Friends", []],
    ["Region", "Europe", ["<img src=x>"]],
  ]) {
    await seeker.getByLabel(label).selectOption({ label: choice });
    await expect(names(seeker)).toHaveText(found);
    await seeker.getByLabel(label).selectOption("");
    await expect(names(seeker)).toHaveCount(2);
  }
  await acceptChallenge(seeker, "<img src=x>", { name: "Cy" });
  await expectOneMatch(page, seeker);
});

test("nothing moves from under the pointer or takes the focus as challenges come and go", async ({ page, visit }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const [first, second, third] = [await visit(), await visit(), await visit()];
  await postChallenge(first, { name: "First" });
  await postChallenge(second, { name: "Second" });
  await page.goto("/lobby");
  const accept = button(page, "Accept Second’s challenge");
  await page.getByLabel("Region").focus();
  await accept.hover();
  const before = await accept.boundingBox();
  await button(first, "Cancel challenge").click();
  await postChallenge(third, { name: "Third" });
  await expect(names(page)).toHaveText(["Second", "Third"]);
  await page.waitForTimeout(3600); // longer than a row that has gone would otherwise stay
  await settled(page);
  expect(await accept.boundingBox()).toEqual(before);
  await expect(page.getByLabel("Region")).toBeFocused();
  await page.mouse.move(0, 0);
  await expect(page.locator("#board [data-key]")).toHaveCount(2);
});

test("a code is typed in any case, after a wrong one", async ({ page, visit }) => {
  const code = await postChallenge(page, { name: "Ada", byCode: true });
  const guest = await visit(phone);
  await guest.goto("/lobby");
  await expect(guest.getByText("Nobody is waiting")).toBeVisible();
  await guest.goto("/lobby/join");
  await guest.getByLabel("Match code").fill("nothing");
  await button(guest, "Find the match").click();
  await expect(guest.getByRole("alert")).toContainText("Nothing has that code");
  await expectAccessible(guest);
  await joinByCode(guest, `${code.slice(0, 3).toLowerCase()} - ${code.slice(3)}`, { name: "Bo" });
  await expectOneMatch(page, guest);
});

test("a player practises undisturbed until someone joins by the link", async ({ page, visit }) => {
  await page.goto("/lobby/create");
  await expect(page.getByLabel("Your region")).toHaveValue("europe");
  await expectAccessible(page);
  await postChallenge(page, { name: "Ada" });
  const link = await inviteLink(page);
  const { you } = await (await page.request.get("/api/v1/lobby")).json();
  await button(page, "Practise while you wait").click();
  await button(page, "Deal the rest").click();
  await page.locator("word-box input").waitFor();
  const practice = page.url();

  await settled(page);
  const board = () => page.locator("main").textContent();
  const before = await board();
  const guest = await visit();
  await postChallenge(guest, { name: "<b>Bo</b>" });
  await guest.request.put(`/api/v1/lobby/friends/${you.id}`);
  await guest.request.put("/api/v1/lobby/challenge", { data: { to: you.id } });
  await guest.goto(link);
  await expectAccessible(guest);
  expect(await board()).toBe(before);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const called = page.getByRole("dialog", { name: "<b>Bo</b> accepted your challenge" }).waitFor();
  await button(guest, "Join the match").click();
  await called;
  await expect(page).not.toHaveURL(practice);
  await expectOneMatch(page, guest);
});
