import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { migrate } from "@/lib/server/migrations";
import { outboundRouter } from "@/lib/server/outbound";
import { provideSettings } from "@/lib/server/settings";
import { removeAbandonedFolders } from "@/lib/server/temporary-folders";
import { printBanner } from "./banner";
import { buildIfStale, generateClientIfStale } from "./build";
import { ensureDataFolder, storedSecret } from "./data-folder";
import { lockDataFolder } from "./folder-lock";
import { openHttpServer } from "./http-server";
import { loadSettings } from "./load-settings";
import { type Mode, prepareEnvironment, startNext } from "./next-app";
import { type Cluster, startCluster } from "./postgres/cluster";
import { clusterLayout } from "./postgres/layout";
import { Teardown } from "./teardown";

/** Brings Deskbook up, and takes it down again when told to stop or when its database dies. */
export async function serve(mode: Mode, stopSignal: AbortSignal): Promise<void> {
  // On a large machine, V8 would let the heap reach four times what is in use before collecting.
  setFlagsFromString("--heap-growing-percent=100");
  const teardown = new Teardown();
  try {
    await run(mode, stopSignal, teardown);
  } catch (error) {
    if (!stopSignal.aborted) throw error;
  } finally {
    await teardown.run();
  }
  console.log("\nDeskbook has stopped.");
}

async function run(mode: Mode, stopSignal: AbortSignal, teardown: Teardown): Promise<void> {
  const settings = loadSettings();
  outboundRouter();
  const { dataDir } = settings;
  const usesPrivateDatabase = settings.databaseUrl === undefined;

  // The port and the lock come first, so that a second launcher is turned away before it does harm.
  const http = await openHttpServer(settings.host, settings.port);
  if (usesPrivateDatabase || settings.secret === undefined) await ensureDataFolder(dataDir);
  if (usesPrivateDatabase) teardown.add(await lockDataFolder(dataDir));
  const secret = settings.secret ?? (await storedSecret(dataDir));

  await removeAbandonedFolders();
  await (mode === "production" ? buildIfStale(stopSignal) : generateClientIfStale(stopSignal));

  let { databaseUrl } = settings;
  let cluster: Cluster | undefined;
  if (databaseUrl === undefined) {
    cluster = await startCluster(dataDir);
    teardown.add(cluster.stop);
    databaseUrl = cluster.url;
  }
  await unlessStopped(migrate(databaseUrl), stopSignal).catch((cause: unknown) => {
    throw new Error("Deskbook cannot use its database.", { cause });
  });

  const url = settings.publicUrl ?? http.localUrl;
  provideSettings({ databaseUrl, secret, publicUrl: url });
  prepareEnvironment(mode, http);

  // The app's code can be loaded only now: it needs the generated client and those settings.
  const { closeDatabase } = await import("@/lib/server/database");
  const { prepareDeployment } =
    await import("@/lib/features/workflows/deployment/prepare-deployment");
  teardown.addWithDeadline(closeDatabase);
  const deployment = await unlessStopped(prepareDeployment(), stopSignal);

  const { startJobs } = await import("@/lib/features/workflows/deployment/start-jobs");
  teardown.addWithDeadline(startJobs());

  const closeNext = await startNext(mode, settings.host, http);
  teardown.addWithDeadline(() => http.drain().then(closeNext));

  printBanner({ url, ...deployment, dataDir: usesPrivateDatabase ? dataDir : undefined });
  if (cluster) await unlessStopped(failWhenEnded(cluster, dataDir), stopSignal);
  else await stopped(stopSignal);
}

/** Exiting lets a service manager see the failure and start both again. */
async function failWhenEnded(cluster: Cluster, dataDir: string): Promise<never> {
  await cluster.ended;
  throw new Error(
    "PostgreSQL stopped unexpectedly, so Deskbook has stopped too. Start it again to recover.\n" +
      `The reason may be in ${clusterLayout(dataDir).log}`,
  );
}

/** Stops waiting for `work`, which must be safe to abandon, as a transaction is. */
function unlessStopped<T>(work: Promise<T>, stopSignal: AbortSignal): Promise<T> {
  return Promise.race([work, stopped(stopSignal)]);
}

async function stopped(stopSignal: AbortSignal): Promise<never> {
  if (!stopSignal.aborted) await once(stopSignal, "abort");
  throw stopSignal.reason;
}
