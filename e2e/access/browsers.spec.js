import { startPractice } from "../support/arena.js";
import { button, expect, test } from "../support/fixtures.js";

test("only a browser that is too old is told so", async ({ page }) => {
  const message = page.getByText("This browser is too old");
  await page.goto("/fives");
  await expect(page.locator("game-table")).toBeVisible();
  await expect(message).toBeHidden();

  await page.route("**/*_display*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace("1lh", "1unknown") });
  });
  for (const path of ["/", "/fives", "/cryptic"]) {
    await page.goto(path);
    await expect(message).toBeInViewport();
  }
});

test("sound plays where audio starts only inside a tap, as in WebKit", async ({ page }) => {
  await page.addInitScript(() => {
    window.voices = 0;
    window.AudioContext = class extends AudioContext {
      state = "suspended";
      async resume() {
        if (window.event?.isTrusted && /^(click|keydown|touchend)$/.test(window.event.type)) this.state = "running";
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      if (this.context.state === "running") window.voices++;
      start.call(this, time);
    };
  });
  await startPractice(page, "Letters");
  await button(page, "Vowel").click();
  await expect.poll(() => page.evaluate(() => window.voices)).toBe(1);
});
