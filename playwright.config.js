import { defineConfig } from "@playwright/test";
import { chromium, wholeChromium } from "./e2e/support/programs.js";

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
    timezoneId: "UTC",
    actionTimeout: 20_000,
    launchOptions: { executablePath: chromium },
  },
  projects: [
    // Waiting for animations is much of a test's time. A test that is about motion asks for it.
    { name: "tests", testMatch: "**/*.spec.js", testIgnore: "engines/**", use: { reducedMotion: "reduce" } },
    { name: "firefox", testMatch: "engines/*.spec.js", fullyParallel: false },
    { name: "webkit", testMatch: "engines/*.spec.js", fullyParallel: false },
    { name: "benchmarks", testMatch: "**/*.bench.js", use: { launchOptions: { executablePath: wholeChromium } } },
  ],
});
