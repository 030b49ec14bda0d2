import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { environment } from "@/lib/server/settings";
import type { Account } from "./account";

export interface Binaries {
  major: number;
  /** The folder that holds `postgres` and `initdb`. */
  binDir: string;
}

/** Package managers keep the server off PATH, in one folder for each version under these. */
const VERSION_PARENTS = [
  "/usr/lib/postgresql", // Debian, Ubuntu
  "/usr", // Red Hat: pgsql-17
  "/opt/homebrew/opt",
  "/usr/local/opt",
  "/Applications/Postgres.app/Contents/Versions",
];

/** The PostgreSQL servers on this machine that the account can run, newest first. */
export function findInstalledBinaries(account: Account | undefined): Binaries[] {
  const onPath = environment().PATH?.split(path.delimiter) ?? [];
  const servers = [...onPath, ...VERSION_PARENTS.flatMap(binDirsUnder)]
    .map((folder) => path.join(folder, "postgres"))
    .filter((server) => existsSync(server));
  const binDirs = new Set(servers.map((server) => path.dirname(realpathSync(server))));

  return [...binDirs]
    .filter((binDir) => existsSync(path.join(binDir, "initdb")))
    .flatMap((binDir) => inspectBinaries(binDir, account) ?? [])
    .sort((a, b) => b.major - a.major);
}

/** Undefined if the account cannot run the server in `binDir`. */
export function inspectBinaries(
  binDir: string,
  account: Account | undefined,
): Binaries | undefined {
  const { status, stdout } = spawnSync(path.join(binDir, "postgres"), ["--version"], {
    ...account,
    cwd: "/",
    env: postgresEnvironment(),
    encoding: "utf8",
  });
  const major = status === 0 ? /\(PostgreSQL\) (\d+)/.exec(stdout)?.[1] : undefined;
  return major === undefined ? undefined : { major: Number(major), binDir };
}

/** PostgreSQL inherits nothing else: our environment holds the app's secret and model keys. */
export function postgresEnvironment(): NodeJS.ProcessEnv {
  const { PATH, NODE_ENV } = environment();
  return { PATH, NODE_ENV, LC_ALL: "C" };
}

function binDirsUnder(parent: string): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent).map((name) => path.join(parent, name, "bin"));
}
