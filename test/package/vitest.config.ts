import path from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: {
      "@": path.resolve(import.meta.dirname, "../.."),
      "server-only": "/scripts/server-only.ts",
    },
  },
  test: {
    name: "package",
    include: ["test/package/*.test.ts"],
    testTimeout: 20 * 60_000,
    fileParallelism: false,
  },
});
