import { defineConfig } from "@playwright/test";
import { installed } from "./e2e/support/programs.js";

const chromium = installed("chromium", "chromium-browser", "google-chrome");

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    // With no system browser this is undefined, and Playwright uses the one that `make test` has it download.
    launchOptions: { executablePath: process.env.CHROMIUM ?? chromium },
  },
  projects: [
    { name: "tests", testMatch: "**/*.spec.js", testIgnore: "engines/**" },
    { name: "firefox", testMatch: "engines/*.spec.js", fullyParallel: false },
    { name: "webkit", testMatch: "engines/*.spec.js", fullyParallel: false },
    { name: "benchmarks", testMatch: "**/*.bench.js" },
  ],
});
