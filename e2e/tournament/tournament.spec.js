import { button, expect } from "../support/fixtures.js";
import { test } from "../support/lobby.js";

test.use({ timezoneId: "Europe/Warsaw" });

test("players enter by the link, and each game is one tap away and outlives a kill", async ({
  page,
  visit,
  server,
}) => {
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
  const address = page.url();
  await phone.goto(address);
  phone.on("dialog", (leaving) => leaving.accept());
  await expect(phone.getByText("90-second rounds")).toBeVisible();
  await phone.locator("[name=name]").fill("Wilhelmina");
  await phone.keyboard.press("Enter");
  await expect(phone.getByText("You are checked in")).toBeVisible();
  for (const name of ["Cy", "Di"]) await (await visit()).request.post(`${page.url()}/enter`, { form: { name } });

  await page.getByRole("button", { name: "Start now" }).click();
  for (const player of [phone, page]) await player.getByRole("link", { name: "Go to your game" }).click();
  await expect(phone.locator("tile-rack .tile:not(.empty)")).toHaveCount(7);
  await expect(phone.locator("round-clock .seconds")).toHaveText(/^[5-9]\d$/);

  const word = (await phone.locator("tile-rack .tile").allTextContents())
    .slice(0, 2)
    .map((tile) => tile.trim()[0])
    .join("");
  await phone.getByLabel("Your word").fill(word);
  await button(phone, "Submit").click();
  const id = new URL(phone.url()).pathname.split("/").pop();
  // A tab holds its work until the server has acknowledged it.
  await expect
    .poll(() => phone.evaluate((key) => sessionStorage.getItem(key), `wordhall.tab.1:unsent:${id}`))
    .toBeNull();
  await expect(button(phone, "Edit")).toBeVisible();
  await server.kill();
  await server.start();
  await phone.reload();
  await expect(phone.getByLabel("Your word")).toHaveValue(new RegExp(`^${word}$`, "i"), { timeout: 30_000 });
  await expect(button(phone, "Edit")).toBeVisible();
  await phone.goto(address);
  await expect(phone.getByRole("link", { name: "Go to your game" })).toBeVisible();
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
