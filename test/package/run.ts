import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";

// These tests install packages as a user would, so they need the npm registry.

/** What npm tells a script of this project, and a user's shell would not have. */
const OF_THIS_SCRIPT = /^npm_(?!config_(?:registry|cache|userconfig))|^NODE_ENV$|^INIT_CWD$/;

export async function run(cwd: string, [command, ...args]: string[], more = {}): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !OF_THIS_SCRIPT.test(name));
  const env = { ...Object.fromEntries(inherited), ...more } as NodeJS.ProcessEnv;
  return (
    await promisify(execFile)(command!, args, { cwd, env, maxBuffer: 2 ** 26 })
  ).stdout.trim();
}

export async function emptyFolder(): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "deskbook-package-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }), 120_000);
  return folder;
}

export function install(folder: string, what: string): Promise<string> {
  return run(folder, ["npm", "install", "--prefix", ".", "--no-audit", "--no-fund", what]);
}
