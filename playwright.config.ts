import { defineConfig } from "@playwright/test";
import { findBrowser } from "./test/support/browser";

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./test/support/template-database.ts",
  forbidOnly: true,
  workers: 2,
  fullyParallel: true,
  // Generous, since no test here measures time.
  timeout: 300_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1360, height: 860 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: findBrowser() },
  },
});
