import { stat } from "node:fs/promises";
import { secretFile } from "../data-folder";
import type { Settings } from "../load-settings";
import { requireExistingDatabase, withDatabase } from "../reach-database";
import { writeBackup } from "./write-backup";

export async function backUp(
  settings: Settings,
  file: string,
  stopSignal: AbortSignal,
): Promise<void> {
  requireExistingDatabase(settings);
  try {
    await withDatabase(settings, (databaseUrl) => writeBackup(databaseUrl, file, stopSignal));
  } catch (cause) {
    throw new Error("No backup was made.", { cause });
  }

  const mebibytes = (await stat(file)).size / 2 ** 20;
  const secret = settings.secret === undefined ? secretFile(settings.dataDir) : "DESKBOOK_SECRET";
  console.log(`Backed up to ${file} (${mebibytes.toFixed(1)} MiB). It is not encrypted.`);
  console.log(
    `It does not hold the secret, which a restore needs. Keep a copy of ${secret} apart from it.`,
  );
}
