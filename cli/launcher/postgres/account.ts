import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chmod, chown, stat } from "node:fs/promises";
import path from "node:path";

/** Whom PostgreSQL runs as, since it refuses to run as root. */
export interface Account {
  uid: number;
  gid: number;
}

/** Best first: the fewer other programs share the account, the fewer can read the cluster. */
const ACCOUNT_NAMES = ["deskbook", "postgres", "nobody"];

/** Undefined for an ordinary user, who runs PostgreSQL as themselves. */
export async function chooseAccount(clusterDir: string): Promise<Account | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  if (existsSync(clusterDir)) return ownerOf(clusterDir);

  for (const name of ACCOUNT_NAMES) {
    const account = lookUp(name);
    if (account) return account;
  }
  throw new Error(
    "PostgreSQL does not run as root, and this machine has no account to run it as.\n" +
      "Create a system account named deskbook, or start Deskbook as an ordinary user.",
  );
}

/**
 * Lets the account pass through the data folder to its cluster. It still cannot list the folder
 * or read the secrets there. The folders above are not ours to open up.
 */
export async function admit(account: Account, dataDir: string): Promise<void> {
  if (!canEnter(account, path.dirname(dataDir))) {
    throw new Error(
      `PostgreSQL does not run as root, and its account (uid ${account.uid}) cannot reach ` +
        `${dataDir}, because a folder above it is private.\n` +
        "Set DESKBOOK_DATA_DIR to a folder such as /var/lib/deskbook, " +
        "or start Deskbook as an ordinary user.",
    );
  }
  if (!canEnter(account, dataDir)) {
    const { mode } = await stat(dataDir);
    await chmod(dataDir, mode | 0o011);
  }
}

export async function handOver(file: string, account: Account | undefined): Promise<void> {
  if (account) await chown(file, account.uid, account.gid);
}

async function ownerOf(clusterDir: string): Promise<Account> {
  const { uid, gid } = await stat(clusterDir);
  if (uid === 0) {
    throw new Error(
      `${clusterDir} belongs to root, and PostgreSQL does not run as root.\n` +
        `Give it to an unprivileged account, for example: chown -R nobody: ${clusterDir}`,
    );
  }
  return { uid, gid };
}

function lookUp(name: string): Account | undefined {
  const uid = spawnSync("id", ["-u", name], { encoding: "utf8" });
  const gid = spawnSync("id", ["-g", name], { encoding: "utf8" });
  if (uid.status !== 0 || gid.status !== 0) return undefined;
  return { uid: Number(uid.stdout), gid: Number(gid.stdout) };
}

/** Asks the kernel, because mode bits alone say nothing of access control lists. */
function canEnter(account: Account, folder: string): boolean {
  return spawnSync("test", ["-x", folder], account).status === 0;
}
