import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const folders = (process.env.PATH ?? "").split(delimiter);

/** Returns the path of the first of these programs that is on the PATH, if any is. */
export const installed = (...names) => names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);

/** With no system browser these are undefined, and Playwright uses the one that `make test` has it download. */
export const wholeChromium = process.env.CHROMIUM ?? installed("chromium", "chromium-browser", "google-chrome");

/** The headless shell draws the same pages for much less processor time. */
export const chromium = process.env.CHROMIUM ?? installed("chromium-headless-shell") ?? wholeChromium;
