import js from "@eslint/js";
import next from "@next/eslint-plugin-next";
import { defineConfig, globalIgnores } from "eslint/config";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import importX from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import tseslint from "typescript-eslint";

const TESTS = ["**/*.test.ts", "test/**", "e2e/**"];
export default defineConfig(
  globalIgnores([
    ".next",
    "dist",
    "next-env.d.ts",
    "lib/server/generated",
    "test-results",
    "playwright-report",
  ]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    plugins: { "import-x": importX },
    languageOptions: { globals: { process: "readonly", console: "readonly", URL: "readonly" } },
    settings: {
      "import-x/resolver-next": [createTypeScriptImportResolver()],
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts", ".tsx"] },
    },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
      "import-x/order": [
        "error",
        {
          groups: ["builtin", "external", "internal", ["parent", "sibling", "index"]],
          pathGroups: [{ pattern: "@/**", group: "internal" }],
          pathGroupsExcludedImportTypes: ["builtin"],
          alphabetize: { order: "asc" },
          "newlines-between": "never",
        },
      ],
    },
  },
  {
    files: ["**/*.ts", "**/*.tsx"],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
    },
  },
  {
    files: ["app/**", "components/**", "lib/**", "cli/**"],
    ignores: ["lib/server/**", ...TESTS],
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "process", property: "env", message: "Read settings through lib/server." },
      ],
    },
  },
  {
    files: ["app/**", "components/**", "lib/**", "cli/**"],
    // A connection test sends only a greeting.
    ignores: [
      "lib/features/chat/runtime/send-to-model.ts",
      "lib/features/chat/models/test-model.ts",
      "lib/server/models/**",
      ...TESTS,
    ],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(streamReply|clientFor)$/]",
          message: "Use sendToModel, which checks the tier of what is sent.",
        },
      ],
    },
  },
  {
    files: ["lib/core/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              group: ["node:*", "react", "react-dom", "next", "next/*"],
              message: "This module runs in the browser, the server and the command line alike.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ["app/**", "components/**"],
    extends: [reactHooks.configs.flat.recommended, next.configs.recommended],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          paths: [{ name: "next/link", message: "Use components/ui/link." }],
          patterns: [
            {
              group: ["@prisma/*", "@/lib/server/database", "@/lib/server/generated/*"],
              message: "Reach the database through an operation in lib/features.",
            },
          ],
        },
      ],
    },
  },
  { files: TESTS, rules: { "@typescript-eslint/no-non-null-assertion": "off" } },
);
