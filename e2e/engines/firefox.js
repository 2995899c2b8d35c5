import { launch } from "puppeteer-core";
import { installed } from "../support/programs.js";

/** Opens the system's Firefox. Playwright drives only a build of its own, so this goes through WebDriver BiDi. */
export async function firefox() {
  const executablePath = installed("firefox-esr", "firefox");
  if (!executablePath) throw new Error("Firefox is not installed");
  const browser = await launch({ browser: "firefox", executablePath, timeout: 90_000, defaultViewport: null });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}
