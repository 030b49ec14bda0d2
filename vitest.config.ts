import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname, "server-only": "/scripts/server-only.ts" } },
  test: {
    // Generous, since no test here measures time.
    testTimeout: 180_000,
    hookTimeout: 60_000,
    // The default leaves one core idle, which on a two-core machine is half of them.
    maxWorkers: "100%",
    setupFiles: ["test/support/restore-json.ts"],
    projects: [
      {
        extends: true,
        // These keep no state, so they can share what they import.
        test: {
          name: "unit",
          isolate: false,
          include: ["{lib,cli,scripts,components,test/docs,test/support}/**/*.test.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "operations",
          include: ["test/{operations,upgrade,leaks}/*.test.ts"],
          globalSetup: "test/support/template-database.ts",
          // Loading the packages again for each file would take longer than most of the tests.
          isolate: false,
          setupFiles: ["test/support/start-afresh.ts"],
        },
      },
      {
        extends: true,
        // Apart, since it replaces modules.
        test: {
          name: "access",
          include: ["test/access/*.test.ts"],
          globalSetup: "test/support/template-database.ts",
        },
      },
    ],
  },
});
