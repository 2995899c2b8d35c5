import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { button, expect, expectAccessible, phone, test } from "../support/fixtures.js";

const playSeason = (server) => execFileSync("go", ["run", "./e2e/rating/seed", join(server.dataDir, "wordhall.db")]);
const link = (page, name) => page.getByRole("link", { name, exact: true });

async function expectSound(page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

test.use({ command: "serve", ...phone });

test("markup in a name and a bio shows as text, and a private profile hides the bio", async ({ page, browser }) => {
  const [name, bio] = ["<img src=x><b>Me</b>", "</textarea><script>alert(1)</script> & <i>so on</i>"];
  await page.goto("/profile");
  await expect(page.getByText("No rated matches yet.")).toBeVisible();
  await expectSound(page);

  const form = { name, avatar: "moon", colour: "mint", spelling: "uk", clock: 50, tiles: 50, results: 50 };
  await expect(await page.request.post("/settings", { form })).toBeOK();
  await page.getByText("Edit bio, region and privacy").click();
  await page.getByRole("textbox", { name: "Bio" }).fill(bio);
  await page.getByRole("combobox", { name: "Region" }).selectOption("Oceania");
  await expectSound(page);
  await button(page, "Save").click();
  await expect(page.getByRole("status")).toHaveText("Your profile is saved.");

  const { id } = await (await page.request.get("/api/v1/profile")).json();
  const stranger = await (await browser.newContext()).newPage();
  await stranger.goto(`/players/${id}`);
  for (const viewer of [page, stranger]) {
    await expect(viewer.getByRole("heading", { level: 1 })).toHaveText(name);
    await expect(viewer.locator(".bio")).toHaveText(bio);
    await expect(viewer.locator("main :is(img, b, i, script)")).toHaveCount(0);
  }

  await page.getByText("Edit bio, region and privacy").click();
  await expect(page.getByRole("textbox", { name: "Bio" })).toHaveValue(bio);
  await page.getByRole("switch", { name: "Private profile" }).check();
  await button(page, "Save").click();
  await expect(page.getByText("Private", { exact: true })).toBeVisible();
  await stranger.reload();
  await expect(stranger.getByText("This profile is private")).toBeVisible();
  await expect(stranger.locator(".bio")).toHaveCount(0);
  await expectSound(stranger);
});

test("leaderboards fill as matches are played, and lead to profiles", async ({ page, server }) => {
  await page.goto("/profile");
  await link(page, "Leaderboards").click();
  await expect(page.getByText("First place is free")).toBeVisible();
  await expectSound(page);

  playSeason(server);
  await page.reload();
  await expect(page.locator("tbody bdi")).toHaveText(["OTTER", "HERON", "STOAT", "WREN", "VOLE"]);
  await expectSound(page);
  await link(page, "Region").click();
  await link(page, "Asia").click();
  await expect(page.getByText("Nobody from this region")).toBeVisible();
  await expectSound(page);
  await link(page, "Week").click();
  await expect(page.locator("tbody tr").first()).toContainText(/OTTER.*\+\d+/);
  await expectSound(page);

  await page.getByRole("link", { name: "OTTER" }).click();
  await expect(page.getByRole("img", { name: "The rating has gone from 1500 to" }).first()).toBeVisible();
  await expect(page.locator(".figures strong")).toHaveText(["9–4", /^\d\.\d$/, /^\d+%$/, "6.0 s"]);
  await expect(link(page, "Challenge")).toHaveAttribute("href", "/lobby/create?to=OTTER");
  await expectSound(page);
});
