import { test as base, expect } from "@playwright/test";
import { loadAxe, WCAG } from "./axe.js";
import { Server } from "./server.js";

export { expect };

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Each test gets its own program, and fails on any script error or breach of the content policy. */
export const test = base.extend({
  command: ["open --no-browser", { option: true }],
  server: async ({ command }, use) => {
    const server = new Server(command.split(" "));
    await server.start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Taps twice in one place. The taps carry their own times, so a busy machine cannot part them. */
export async function doubleTap(control) {
  await control.tap({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const browser = await control.page().context().newCDPSession(control.page());
  const began = Date.now() / 1000;
  for (const [step, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + step * 0.05 });
  }
  await browser.detach();
}

/** Waits for every animation that has an end. */
export function settled(page) {
  return page.evaluate(() => {
    const finite = document.getAnimations().filter((a) => a.effect.getTiming().iterations !== Infinity);
    return Promise.allSettled(finite.map((a) => a.finished));
  });
}

export async function expectAccessible(page) {
  await settled(page);
  await loadAxe(page);
  expect(await page.evaluate((rules) => window.violations(document, rules), WCAG)).toEqual([]);
}

/** Checks that everything on show inside the element is within the window. The clock's sweep is clipped by its face. */
export async function expectToFit(page, selector = "main") {
  await settled(page);
  const outside = await page.locator(`${selector} :not(.sweep)`).evaluateAll((elements) =>
    elements
      .filter((element) => {
        const box = element.getBoundingClientRect();
        const within = box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
        return box.width > 1 && element.checkVisibility() && !within;
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );
  expect(outside).toEqual([]);
}
