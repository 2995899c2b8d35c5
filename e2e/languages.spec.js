import { offlineReady } from "./cryptic/game.js";
import { button, expect, test } from "./support/fixtures.js";

test.use({ locale: "de-AT", timezoneId: "UTC", reducedMotion: "reduce" });

test("the browser's language words the games, until Settings chooses another", async ({ page, server }) => {
  const root = page.locator("html");
  await page.clock.setFixedTime("2026-12-02T12:00Z");
  await page.goto("/fives/computer");
  await expect(root).toHaveAttribute("lang", "de");
  await expect(page.locator(".speech")).toContainText("Denk dir ein englisches Wort");
  await page.keyboard.type("jolly\n");
  await expect(page.locator(".speech")).toContainText(/jedes meiner \d\.\d{3} Wörter/);

  await page.goto("/cryptic");
  await button(page, "Tipp").click();
  await expect(page.getByText("1 Tipp · 0 Buchstaben")).toBeVisible();
  await expect(page.locator(".clue")).toHaveAttribute("lang", "en");
  await button(page, "Frühere Rätsel").click();
  await expect(page.getByRole("link", { name: "2. Dezember 2026: Begonnen" })).toBeVisible();
  await offlineReady(page);

  await page.goto("/settings");
  await page.getByText("Polski").click();
  await expect(root).toHaveAttribute("lang", "pl");
  await page.goto("/cryptic#calendar");
  await expect(page.getByText(/ · 0 liter$/)).toBeAttached();
  await expect(page.getByRole("heading", { name: "grudzień 2026" })).toBeVisible();

  const kept = () =>
    page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
      return (await caches.match("/cryptic", { ignoreVary: true }))?.text();
    });
  await expect.poll(kept).toContain('<html lang="pl"');
  await server.kill();
  await page.reload();
  await expect(root).toHaveAttribute("lang", "pl");
});
