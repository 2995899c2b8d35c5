import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((f) => join(f, name)));

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // A test that needs its second try is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    // With no system browser this is undefined, and Playwright uses the one that `make test` has it download.
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) },
  },
  projects: [
    { name: "tests", testMatch: "**/*.spec.js" },
    { name: "benchmarks", testMatch: "**/*.bench.js" },
  ],
});
