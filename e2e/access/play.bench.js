import { cart, openWith } from "../cryptic/game.js";
import { misses, openDaily, play } from "../fives/play.js";
import { longestWord, revealed, startPractice } from "../support/arena.js";
import { button, expect, settled, test } from "../support/fixtures.js";

/**
 * Plays, and prints the frame rate, the share of slow frames, and every layout shift.
 * A shift fails the benchmark unless it answers a key or a click.
 */
async function measure(page, name, playing) {
  await settled(page);
  await page.evaluate(() => {
    const [times, shifts] = [[], []];
    Object.assign(window, { times, shifts });
    // A test's fixed date replaces the page's timers, but not the document's timeline.
    const frame = () => {
      times.push(document.timeline.currentTime);
      window.nextFrame(frame);
    };
    window.nextFrame(frame);
    new PerformanceObserver((list) => shifts.push(...list.getEntries())).observe({ type: "layout-shift" });
  });
  await playing();
  const { times, shifts } = await page.evaluate(() => ({
    times: window.times,
    shifts: window.shifts.map(({ value, hadRecentInput, sources }) => ({
      value,
      hadRecentInput,
      moved: sources.map(({ node }) => node?.className || node?.nodeName),
    })),
  }));
  const gaps = times.slice(1).map((time, i) => time - times[i]);
  const total = (some) => some.reduce((sum, { value }) => sum + value, 0).toFixed(4);
  console.log(name, {
    frames: gaps.length,
    framesASecond: ((1000 * gaps.length) / (times.at(-1) - times[0])).toFixed(1),
    percentOver25ms: ((100 * gaps.filter((gap) => gap > 25).length) / gaps.length).toFixed(2),
    layoutShift: total(shifts.filter((shift) => !shift.hadRecentInput)),
    layoutShiftAfterInput: total(shifts.filter((shift) => shift.hadRecentInput)),
    moved: [...new Set(shifts.flatMap((shift) => shift.moved))].join(", "),
  });
  expect(shifts.filter((shift) => !shift.hadRecentInput)).toEqual([]);
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.nextFrame = requestAnimationFrame.bind(window);
  }),
);

test("the Arena's tile flips and a whole clock", async ({ page }) => {
  await startPractice(page, "Letters", "On the clock");
  await expect(button(page, "Vowel")).toBeVisible();
  await measure(page, "Arena, tile flips", () => page.keyboard.type("cvcvcvccc", { delay: 350 }));
  const word = await longestWord(page);
  await measure(page, "Arena, clock and reveal", async () => {
    await page.keyboard.type(`${word}\n`, { delay: 150 });
    await revealed(page);
  });
});

test("Fives' turning rows", async ({ page }) => {
  await openDaily(page);
  await measure(page, "Fives", async () => {
    for (const word of misses.slice(0, 5)) {
      await play(page, word);
      await settled(page);
    }
  });
});

test("Daily Cryptic's hints and letters", async ({ page, server }) => {
  await openWith(page, server, cart);
  await measure(page, "Daily Cryptic", async () => {
    for (const tool of ["Hint", "Hint", "Hint", "Letter", "Letter", "Letter"]) {
      await button(page, tool).click();
      await settled(page);
    }
  });
});
