import { test as base, expect } from "@playwright/test";
import { Server } from "../support/server.js";
import { firefox } from "./firefox.js";
import { webkit } from "./webkit.js";

/** A page in Firefox or WebKit, whose every step waits until it can be taken. */
class Tab {
  constructor(driver, url) {
    this.driver = driver;
    this.url = url;
  }

  goto = (path) => this.driver.goto(this.url + path);

  type = (text) => this.driver.type(text);

  /** Returns the text of each element that matches, and takes input. */
  texts = (selector) =>
    this.driver.evaluate(
      (s) => [...document.querySelectorAll(s)].filter((e) => !e.closest("[inert]")).map((e) => e.textContent),
      selector,
    );

  /** A page that is being left may refuse to answer, so an error counts as not yet. */
  async waitFor(selector, count) {
    await expect(async () => {
      const { length } = await this.texts(selector);
      if (count === undefined) expect(length, selector).toBeGreaterThan(0);
      else expect(length, selector).toBe(count);
    }).toPass({ timeout: 40_000, intervals: [100] });
    return this.texts(selector);
  }

  async click(selector) {
    await this.waitFor(selector);
    await this.driver.click(selector);
  }

  /** Checks that each match is in the window, uncovered, painted, and cannot be selected. */
  async expectDrawn(selector) {
    await this.waitFor(selector);
    await expect.poll(() => this.driver.evaluate(flaws, selector), selector).toEqual([]);
  }
}

/** Runs in the page. A colour that the browser cannot read comes out as transparent, or as the text's. */
function flaws(selector) {
  const CLEAR = "rgba(0, 0, 0, 0)";
  return [...document.querySelectorAll(selector)].flatMap((element) => {
    const [box, style] = [element.getBoundingClientRect(), getComputedStyle(element)];
    const isEdged = style.borderBottomWidth !== "0px" && style.borderBottomColor !== CLEAR;
    const found = {
      "too small": box.width < 16 || box.height < 16,
      "out of sight": !element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)),
      unpainted: style.opacity === "0" || (style.backgroundColor === CLEAR && !isEdged),
      "the colour of its text": style.backgroundColor === style.color,
      "on a page with no colour": getComputedStyle(document.documentElement).backgroundColor === CLEAR,
      selectable: (style.userSelect ?? style.webkitUserSelect) !== "none",
    };
    return Object.keys(found).flatMap((flaw) => (found[flaw] ? `“${element.textContent}” is ${flaw}` : []));
  });
}

/** Each project starts its browser once. Each test gets its own program, and so a new player and new storage. */
export const test = base.extend({
  driver: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use, { project }) => {
      const driver = await { firefox, webkit }[project.name]();
      await use(driver);
      await driver.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  tab: async ({ driver }, use) => {
    // At half pace, a busy machine still answers a conundrum in time.
    const server = new Server(["open", "--no-browser", "--test-pace", "0.5"]);
    await server.start();
    await use(new Tab(driver, server.url));
    await driver.goto("about:blank").finally(() => server.remove());
  },
});
