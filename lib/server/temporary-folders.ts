import "server-only";
import { createHash } from "node:crypto";
import { lstat, mkdtemp, readdir, rm } from "node:fs/promises";
import { hostname, tmpdir } from "node:os";
import path from "node:path";
import { describeError, log } from "./log";

/** No work takes this long, so by then the process id has passed to another program. */
const LONGEST_USE_MS = 24 * 60 * 60_000;

/** Containers may share a temporary folder, and each has process ids of its own. */
const PREFIX = `deskbook-${createHash("sha256").update(hostname()).digest("hex").slice(0, 8)}-`;

/** A private folder, which the caller removes. Its name says which process made it. */
export function makeTemporaryFolder(purpose: string): Promise<string> {
  return mkdtemp(path.join(tmpdir(), `${PREFIX}${process.pid}-${purpose}-`));
}

/** Removes what a killed process left, clients' files among it. Call it before making any folder. */
export async function removeAbandonedFolders(): Promise<void> {
  for (const name of await readdir(tmpdir())) {
    if (!name.startsWith(PREFIX)) continue;
    await removeIfAbandoned(name).catch((error: unknown) =>
      log().warn({ name, error: describeError(error) }, "could not remove a temporary folder"),
    );
  }
}

async function removeIfAbandoned(name: string): Promise<void> {
  const folder = path.join(tmpdir(), name);
  const { uid, mtimeMs } = await lstat(folder);
  if (uid !== process.getuid?.()) return;
  const maker = Number.parseInt(name.slice(PREFIX.length));
  // A restarted container gives the new process the id of the old.
  const isInUse = maker !== process.pid && exists(maker) && Date.now() - mtimeMs < LONGEST_USE_MS;
  if (!isInUse) await rm(folder, { recursive: true, force: true });
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    // One that may not be signalled is another account's, and so did not make the folder.
    return false;
  }
}
