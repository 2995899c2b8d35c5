import { expect } from "../support/fixtures.js";

/** Opens a room, and returns the path of its door. It reads no label, so it works in any language. */
export async function openRoom(page, { name, order, part = "play", seconds = 90 }) {
  await page.goto("/rooms/new");
  await page.locator("[name=name]").fill(name);
  await page.locator(".variations:not([open]) summary").click();
  for (const value of [part, "custom", seconds]) await page.locator(`[type=radio][value="${value}"]`).check();
  await page.locator("[name=order]").fill(order);
  await page.locator(".launch button").click();
  return new URL(await page.locator("copy-link input").inputValue()).pathname;
}

export async function joinRoom(page, door, name) {
  await page.goto(door);
  await page.locator("[name=name]").fill(name);
  await page.keyboard.press("Enter");
  await expect(page.locator(".me")).toContainText(name);
  return page;
}

/** The button at the foot of the host's page that moves the room on. */
export const mainButton = (page) => page.locator(".controls [data-key=main]");

/** Presses one of the host's buttons for the round, by the id of its label. */
export async function direct(page, id) {
  await page.locator("[data-action=menu]").click();
  await page.locator(`dialog [data-key="${id}"]`).click();
}

/** The size in pixels of the smallest text on show. */
export const smallestText = (page) =>
  page.evaluate(() => {
    const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const shown = [...document.querySelectorAll("room-page *")].filter((e) => hasText(e) && e.checkVisibility());
    return Math.min(...shown.map((element) => Number.parseFloat(getComputedStyle(element).fontSize)));
  });
