import path from "node:path";
import { readIfPresent } from "../../files";
import type { Account } from "./account";
import { copyEmbeddedBinaries, findEmbeddedPackage } from "./embedded-binaries";
import { type Binaries, inspectBinaries } from "./installed-binaries";
import type { ClusterLayout } from "./layout";

const OLDEST_SUPPORTED_MAJOR = 15;

/**
 * An installed PostgreSQL if one fits, since it gets the system's security updates, or else the
 * embedded one. Only its own major version fits an existing cluster.
 */
export async function chooseBinaries(
  layout: ClusterLayout,
  account: Account | undefined,
  installed: Binaries[],
): Promise<Binaries> {
  const version = await readIfPresent(path.join(layout.cluster, "PG_VERSION"));
  const clusterMajor = version === undefined ? undefined : Number(version);
  const fits = ({ major }: Binaries): boolean =>
    clusterMajor === undefined ? major >= OLDEST_SUPPORTED_MAJOR : major === clusterMajor;
  const binaries = installed.find(fits) ?? (await embeddedBinaries(layout, account, clusterMajor));
  if (binaries) return binaries;

  throw new Error(
    clusterMajor === undefined
      ? "The PostgreSQL that comes with Deskbook does not run on this machine.\n" +
          `Install PostgreSQL ${OLDEST_SUPPORTED_MAJOR} or later, or set DATABASE_URL.`
      : `The database in ${layout.cluster} was made by PostgreSQL ${clusterMajor}, ` +
          "which is not on this machine. It has not been touched.\n" +
          `Install PostgreSQL ${clusterMajor}, or put its bin folder on PATH, and start again.`,
  );
}

async function embeddedBinaries(
  layout: ClusterLayout,
  account: Account | undefined,
  requiredMajor?: number,
): Promise<Binaries | undefined> {
  const embedded = await findEmbeddedPackage();
  const major = requiredMajor ?? embedded?.major;
  if (major === undefined) return undefined;

  // For any other major version, the copy made by an earlier release may still be there.
  const copy = layout.embeddedCopy(major);
  if (major === embedded?.major) await copyEmbeddedBinaries(embedded, copy);
  return inspectBinaries(path.join(copy, "bin"), account);
}
