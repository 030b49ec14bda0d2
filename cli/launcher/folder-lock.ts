import { readdir, rm } from "node:fs/promises";
import path from "node:path";
import { isRunning, readRecordedProcess, recordProcess } from "./process-identity";

const CLAIM = /^launcher-\d+\.lock$/;

/**
 * Makes this process the data folder's only user, and returns the way to let go.
 *
 * Each launcher writes a claim of its own and then looks for others. Of two that start together
 * at least one sees the other, and a killed launcher's claim needs no delicate taking over.
 */
export async function lockDataFolder(dataDir: string): Promise<() => Promise<void>> {
  const ownClaim = path.join(dataDir, `launcher-${process.pid}.lock`);
  const unlock = (): Promise<void> => rm(ownClaim, { force: true });
  await recordProcess(ownClaim, process.pid);

  for (const name of await readdir(dataDir)) {
    const claim = path.join(dataDir, name);
    if (!CLAIM.test(name) || claim === ownClaim) continue;

    const rival = await readRecordedProcess(claim);
    if (rival && isRunning(rival)) {
      await unlock();
      throw new Error(
        `Deskbook is already running on ${dataDir} (process ${rival.pid}).\n` +
          "Stop it first, or set DESKBOOK_DATA_DIR to another folder.",
      );
    }
    await rm(claim, { force: true });
  }
  return unlock;
}
