import { cart, openWith } from "../cryptic/game.js";
import { openDaily, play } from "../fives/play.js";
import { longestWord, rackOf, revealed, startPractice, tiles } from "../support/arena.js";
import { button, expect, test } from "../support/fixtures.js";

const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();

async function remap(page, action, key) {
  await page.getByRole("button", { name: action }).press("Enter");
  await page.keyboard.press(key);
}

const shortcut = (page, action) => page.getByRole("button", { name: action }).locator("span");

// Otherwise the device would stop the animations, whatever the setting.
test.use({ reducedMotion: "no-preference" });

test("display settings reach each game in other tabs at once, and outlast a reload @long", async ({
  page,
  context,
}) => {
  const [arena, cryptic] = [await context.newPage(), await context.newPage()];
  await startPractice(arena, "Letters");
  await expect(button(arena, "Vowel")).toBeVisible();
  await cryptic.goto("/cryptic");
  await play(page, await openDaily(page));
  const settings = await context.newPage();
  await settings.goto("/settings");
  await choose(settings, "Theme", "Dark");
  await choose(settings, "Colours", "Red–green safe");
  await choose(settings, "Text size", "Large");
  await choose(settings, "Font", "Dyslexia-friendly");
  await choose(settings, "Motion", "Reduced");
  const expectChanged = async () => {
    await expect(page.locator(".outcome > *").first()).toHaveCSS("animation-name", "none");
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(18, 23, 42)");
    await expect(page.locator("html")).toHaveCSS("font-size", "19.2px");
    await expect(page.locator("h1")).toHaveCSS("font-family", /^OpenDyslexic/);
    await expect(page.locator("[data-mark=green]").first()).toHaveCSS("background-color", "rgb(15, 98, 201)");
  };
  await expectChanged();
  await expect(cryptic.locator("html")).toHaveCSS("background-color", "rgb(18, 23, 42)");
  await expect(arena.locator("letters-board")).toHaveCSS("animation-name", "none");
  for (const game of [arena, cryptic]) await expect(game.locator("h1")).toHaveCSS("font-family", /^OpenDyslexic/);
  await page.reload();
  await expectChanged();
});

test("a new name shows in the masthead at once", async ({ page }) => {
  await page.goto("/settings");
  await page.getByRole("textbox", { name: "Name" }).fill("Ada");
  await page.keyboard.press("Tab");
  await expect(page.locator(".switcher .who")).toHaveText("Ada");
});

test("shortcuts are changed, refused when they clash, shown, obeyed and reset", async ({ page, context }) => {
  await startPractice(page, "Letters");
  const settings = await context.newPage();
  await settings.goto("/settings");
  await remap(settings, "Call a vowel", "c");
  await expect(settings.getByRole("status")).toContainText("already has that key");
  await remap(settings, "Call a vowel", "a");
  await expect(button(page, "Vowel").locator("kbd")).toHaveText("A");
  await remap(settings, "Deal the rest", "End");
  await expect(button(page, "Deal the rest").locator("kbd")).toHaveText("End");
  await remap(settings, "Call a consonant", "Space");
  await expect(shortcut(settings, "Call a consonant")).toHaveText("Space");

  await page.keyboard.type("a ");
  await expect(tiles(page)).toHaveText([/[aeiou]/, /[^aeiou]/]);
  await page.keyboard.press("End");
  await rackOf(page);
  await page.keyboard.press("F2");
  await expect(settings.getByRole("switch", { name: "Mute everything" })).toBeChecked();
  await page.goto("/how-to-play");
  await expect(page.getByText("A and Space (or 1 and 2) call tiles, and End deals the rest.")).toBeVisible();
  await button(settings, "Reset shortcuts").click();
  await expect(shortcut(settings, "Call a vowel")).toHaveText("V");
});

test("vibration is offered only where it exists, and stops when switched off", async ({ page, context, server }) => {
  await page.addInitScript(() => {
    window.pulses = 0;
    navigator.vibrate = () => window.pulses++;
  });
  await openWith(page, server, cart);
  await button(page, "c").click();
  const settings = await context.newPage();
  await settings.goto("/settings");
  await settings.getByRole("switch", { name: "Vibration" }).uncheck();
  await choose(settings, "Theme", "Dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "a").click();
  expect(await page.evaluate(() => window.pulses)).toBe(1);

  await settings.addInitScript(() => delete Navigator.prototype.vibrate);
  await settings.reload();
  await expect(settings.getByRole("switch", { name: "Vibration" })).toBeHidden();
});

test("a screen reader hears the pick, the whole rack once, the reveal and the score", async ({ page }) => {
  await page.addInitScript(() => {
    window.heard = [];
    const hear = ({ target, addedNodes: [line] }) =>
      line && target.matches?.(".announcer") && window.heard.push(line.textContent);
    new MutationObserver((changes) => changes.forEach(hear)).observe(document, { childList: true, subtree: true });
  });
  await startPractice(page, "Letters");
  await expect(button(page, "Vowel")).toBeVisible();
  await page.keyboard.type("cvc ");
  const [rack, word] = [await rackOf(page), await longestWord(page)];
  await page.keyboard.type(word);
  await button(page, "Done").click();
  await revealed(page);
  const points = word.length === 9 ? 18 : word.length;
  await expect
    .poll(() => page.evaluate(() => window.heard))
    .toEqual([
      "Round 1 · Letters. You pick.",
      `The letters are ${[...rack.toUpperCase()].join(", ")}.`,
      expect.stringMatching(`^You: ${word}, for ${points} points. The best was \\w+. Your total is ${points}.$`),
    ]);
});
