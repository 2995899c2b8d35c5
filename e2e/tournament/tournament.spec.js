import { expect } from "../support/fixtures.js";
import { test } from "../support/lobby.js";

test.use({ timezoneId: "Europe/Warsaw" });

test("players enter by the link, and each game is one tap away", async ({ page, visit }) => {
  await page.goto("/tournaments/new");
  await page.locator("[name=name]").fill("Ada");
  await page.getByLabel("Title").fill("Club night");
  await page.getByText("More rules").click();
  await page.getByRole("radio", { name: "90" }).check();
  await page.getByRole("switch", { name: "Junior" }).check();
  await page.getByRole("button", { name: "Create the tournament" }).click();
  await page.getByRole("button", { name: "Enter" }).click();
  await expect(page.getByText("You are checked in")).toBeVisible();

  const phone = await visit({ viewport: { width: 360, height: 640 } });
  await phone.goto(page.url());
  await expect(phone.getByText("90-second rounds")).toBeVisible();
  await phone.locator("[name=name]").fill("Wilhelmina");
  await phone.keyboard.press("Enter");
  await expect(phone.getByText("You are checked in")).toBeVisible();
  for (const name of ["Cy", "Di"]) await (await visit()).request.post(`${page.url()}/enter`, { form: { name } });

  await page.getByRole("button", { name: "Start now" }).click();
  for (const player of [phone, page]) await player.getByRole("link", { name: "Go to your game" }).click();
  await expect(phone.locator("tile-rack .tile:not(.empty)")).toHaveCount(7);
  await expect(phone.locator("round-clock .seconds")).toHaveText(/^[5-9]\d$/);
});

test("a start time is the organiser's own", async ({ page }) => {
  const day = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await page.goto("/tournaments/new");
  await page.locator("[name=name]").fill("Ada");
  await page.getByLabel("Title").fill("Club night");
  await page.getByLabel("Starts").fill(`${day}T09:30`);
  await page.getByRole("button", { name: "Create the tournament" }).click();
  await expect(page.locator("time")).toContainText("9:30");
  await expect(page.getByRole("link", { name: "Add to calendar" })).toBeVisible();
});
