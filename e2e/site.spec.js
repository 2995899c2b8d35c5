import { myCard, rackOf, revealed, startMatch, startPractice } from "./support/arena.js";
import { button, expect, test } from "./support/fixtures.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("settings save as they change, and a name stays text", async ({ page }) => {
  await page.goto("/settings");
  await page.getByLabel("Name", { exact: true }).fill("<b>Ann</b>");
  await page.getByRole("switch", { name: "Teatime teasers" }).uncheck();
  await expect(async () => {
    const saved = await (await page.request.get("/settings")).text();
    expect(saved).toContain('"teasers":false');
  }).toPass();

  await startPractice(page, "A whole match");
  await expect(page.locator("score-pod .name").first()).toHaveText("<b>Ann</b>");
  for (const pick of ["Deal the rest", "Deal the rest", "1 large"]) {
    await button(page, pick).click();
    await button(page, "Done").click();
    await button(page, "Next round").click();
  }
  await expect(page.locator(".caption")).toContainText("Round 4");
});

test("a refused name is not called saved when the next setting is", async ({ page }) => {
  await page.goto("/settings");
  const name = page.getByLabel("Name", { exact: true });
  await name.evaluate((box) => box.removeAttribute("maxlength"));
  await name.fill("n".repeat(25));
  await page.getByRole("radio", { name: "Dark", exact: true }).check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("status")).toContainText("at most 24 characters");
  await name.fill("Ann");
  await name.blur();
  await expect(page.getByRole("status")).toHaveText("Saved");
});

test("a pack is refused without its licence, and judges words once added", async ({ page }) => {
  const pairs = [..."aeiou"].flatMap((vowel) => [..."bcdfghjklmnpqrstvwxyz"].map((c) => `${c}${vowel},A club word`));
  const pack = file("Club.csv", `# licence: required\r\nword,definition\r\n${pairs.join("\r\n")}`);
  await page.goto("/settings");
  await page.getByLabel("Word list").setInputFiles(pack);
  await button(page, "Add pack").click();
  await expect(page.getByRole("alert")).toContainText("needs a licence file");
  await page.getByLabel("Word list").setInputFiles(pack);
  await page.getByLabel("Licence file").setInputFiles(file("terms.txt", "For club members."));
  await button(page, "Add pack").click();
  await expect(page.getByText("Licence: terms.txt")).toBeVisible();

  await startPractice(page, "Letters");
  await button(page, "Consonant").click();
  await button(page, "Vowel").click();
  await button(page, "Deal the rest").click();
  await page.getByLabel("Your word").fill((await rackOf(page)).slice(0, 2));
  await button(page, "Done").click();
  await revealed(page);
  await expect(myCard(page)).toContainText("+2");
  await expect(page.locator(".corner")).toContainText("A club word");
});

test("set-up explains a bad order, and remembers a good one", async ({ page }) => {
  await startMatch(page, { order: "LLX", level: "Hard" });
  await expect(page.getByRole("alert")).toContainText("“X” is not a kind of round");
  await startMatch(page, { order: "l n c", level: "Hard", clock: "After the last tile" });
  await expect(page.locator(".caption")).toContainText("Round 1 of 3");
  await page.goto("/arena");
  for (const name of ["Hard", "Custom", "After the last tile"])
    await expect(page.getByRole("radio", { name })).toBeChecked();
});
