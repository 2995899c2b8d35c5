import { startPractice } from "../support/arena.js";
import { button, expect, test } from "../support/fixtures.js";

/**
 * Reads the hand's angle in every frame of a round and compares the time that it shows with the server's.
 * The server's time comes from its own messages, placed by the quickest of the page's round trips.
 */
test("the drawn clock against the server's", async ({ page }) => {
  await page.addInitScript(() => {
    const sent = new Map();
    window.trips = [];
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
          const { id, now, parts } = JSON.parse(data);
          window.ends = parts?.stage?.clock.ends ?? window.ends;
          if (sent.has(id)) window.trips.push({ now, from: sent.get(id), to: performance.now() });
        });
      }
      send(data) {
        sent.set(JSON.parse(data).id, performance.now());
        super.send(data);
      }
    };
  });
  await startPractice(page, "Letters", "On the clock");
  await button(page, "Deal the rest").click();
  await expect(button(page, "Shuffle")).toBeVisible();
  const { frames, trips, ends } = await page.evaluate(async () => {
    const frames = [];
    const hand = document.querySelector("round-clock .hand");
    for (let angle = 0; angle < 180; ) {
      await new Promise(requestAnimationFrame);
      angle = Number(hand.style.transform.match(/[\d.]+/)[0]);
      frames.push({ at: performance.now(), shown: (angle / 180) * 30_000 });
    }
    return { frames: frames.slice(0, -1), trips: window.trips, ends: window.ends };
  });
  const [best] = trips.toSorted((a, b) => a.to - a.from - (b.to - b.from));
  const errors = frames.map(({ at, shown }) =>
    Math.abs(shown - (best.now + at - (best.from + best.to) / 2 - (ends - 30_000))),
  );
  const gaps = frames.slice(1).map(({ at }, i) => at - frames[i].at);
  console.log({
    frames: frames.length,
    worstDriftMs: Math.max(...errors).toFixed(1),
    uncertaintyMs: ((best.to - best.from) / 2).toFixed(1),
    framesOver25ms: gaps.filter((gap) => gap > 25).length,
  });
  expect(frames.length).toBeGreaterThan(0);
  expect(errors.every(Number.isFinite)).toBe(true);
});
