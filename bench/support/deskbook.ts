import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { npmStart } from "@/test/support/launch";
import startTemplateDatabase, { isolatedSettings } from "@/test/support/template-database";

export interface RunningDeskbook {
  url: string;
  databaseUrl: string;
  admin: ApiClient;
  /** The server's resident memory now, in MiB. */
  memory: () => Promise<number>;
}

/** Runs a measurement against the production build, on an empty database. */
export async function withDeskbook<Result>(
  measure: (deskbook: RunningDeskbook) => Promise<Result>,
  settings: Record<string, string> = {},
): Promise<Result> {
  const stopDatabase = await startTemplateDatabase();
  const isolated = await isolatedSettings();
  const databaseUrl = isolated.DATABASE_URL as string;
  const app = npmStart({
    ...isolated,
    DESKBOOK_ADMIN_EMAIL: ADMIN.email,
    DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
    ...settings,
  });
  try {
    const url = await app.ready();
    const admin = await new ApiClient(url).signIn(ADMIN);
    return await measure({ url, databaseUrl, admin, memory: () => largestInGroup(app.npm.pid) });
  } finally {
    await app.stop();
    await stopDatabase();
  }
}

/** npm leads the process group, and the server is by far its largest member. */
async function largestInGroup(groupId: number | undefined): Promise<number> {
  const { stdout } = await promisify(execFile)("ps", ["-A", "-o", "pgid=,rss="]);
  const rows = stdout
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/).map(Number));
  return (
    Math.max(...rows.map(([group, kibibytes = 0]) => (group === groupId ? kibibytes : 0))) / 1024
  );
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN;
}
