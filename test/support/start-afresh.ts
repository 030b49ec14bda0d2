import { afterAll, vi } from "vitest";

// Runs before each test file. Files share a process, and so its packages, but nothing of Deskbook's.

const environment = { ...process.env };
vi.resetModules();

afterAll(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  Object.assign(process.env, environment);
  for (const key of Object.getOwnPropertySymbols(globalThis)) {
    if (key.description?.startsWith("deskbook.")) Reflect.deleteProperty(globalThis, key);
  }
});
