import { defineConfig } from "@playwright/test";
import usual from "../../playwright.config";

export default defineConfig({
  testMatch: "take.ts",
  globalSetup: "../../test/support/template-database.ts",
  outputDir: "../../test-results",
  timeout: usual.timeout,
  expect: usual.expect,
  use: { ...usual.use, viewport: { width: 1280, height: 800 }, colorScheme: "light" },
});
