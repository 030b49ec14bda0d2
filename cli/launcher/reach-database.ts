import { existsSync } from "node:fs";
import { lockDataFolder } from "./folder-lock";
import type { Settings } from "./load-settings";
import { runningClusterUrl, startCluster } from "./postgres/cluster";
import { clusterLayout } from "./postgres/layout";
import { Teardown } from "./teardown";

/** Gives `work` the database, whether or not Deskbook is running. A private one may be created. */
export async function withDatabase<Result>(
  { databaseUrl, dataDir }: Settings,
  work: (databaseUrl: string) => Promise<Result>,
): Promise<Result> {
  const runningUrl = databaseUrl ?? (await runningClusterUrl(dataDir));
  if (runningUrl !== undefined) return work(runningUrl);

  const teardown = new Teardown();
  try {
    teardown.add(await lockDataFolder(dataDir));
    const cluster = await startCluster(dataDir);
    teardown.add(cluster.stop);
    return await work(cluster.url);
  } finally {
    await teardown.run();
  }
}

/** A command run with the wrong settings must not make a database and then report on that. */
export function requireExistingDatabase({ databaseUrl, dataDir }: Settings): void {
  if (databaseUrl !== undefined || existsSync(clusterLayout(dataDir).cluster)) return;
  throw new Error(
    `There is no database in ${dataDir}.\n` +
      "Run this as the user who runs Deskbook, with the same DESKBOOK_DATA_DIR or DATABASE_URL.",
  );
}
