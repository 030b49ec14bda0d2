import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { isPackage } from "@/lib/server/app-folder";
import { runTool } from "./run-tool";
import { makeIfStale } from "./staleness";

/** `public` and `skills` are not among them: they are read while the app runs. */
const SOURCE_FOLDERS = ["app", "components", "lib"];
const TOP_LEVEL_SOURCE = /\.(json|[cm]?[jt]s)$/;
const NOT_BUILT = /\.test\.tsx?$|^next-env\.d\.ts$/;

export async function generateClientIfStale(stopSignal: AbortSignal): Promise<void> {
  if (isPackage()) return;
  const inputs = [...(await listFiles("prisma/schema")), "prisma.config.ts", "package-lock.json"];
  await makeIfStale("lib/server/generated/.inputs.sha256", inputs, async () => {
    console.log("Preparing the database client.");
    // Prisma downloads its schema engine unless shown one, though generating never runs it.
    const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
    await runTool("prisma", ["generate"], { stopSignal, env, quiet: true });
  });
}

export async function buildIfStale(stopSignal: AbortSignal): Promise<void> {
  if (isPackage()) return;
  await generateClientIfStale(stopSignal);
  await makeIfStale(".next/inputs.sha256", await listBuildInputs(), async () => {
    console.log("Building Deskbook. This takes a few minutes; later starts skip it.");
    await runTool("next", ["build"], { stopSignal, env: { NODE_ENV: "production" }, quiet: true });
  });
}

async function listBuildInputs(): Promise<string[]> {
  const topLevel = (await readdir(".")).filter((name) => TOP_LEVEL_SOURCE.test(name));
  const nested = await Promise.all(SOURCE_FOLDERS.map(listFiles));
  return [...topLevel, ...nested.flat()].filter((file) => !NOT_BUILT.test(file));
}

async function listFiles(folder: string): Promise<string[]> {
  if (!existsSync(folder)) return [];
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name));
}
