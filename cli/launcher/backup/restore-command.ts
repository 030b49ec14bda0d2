import { readMigrations } from "@/lib/server/migrations";
import { existingSecret, fitsSecret } from "../check-secret";
import { ensureDataFolder, secretFile, storedSecret } from "../data-folder";
import type { Settings } from "../load-settings";
import { withDatabase } from "../reach-database";
import { type Backup, inspectBackup } from "./inspect-backup";
import { restoreBackup } from "./restore-backup";

export async function restore(
  settings: Settings,
  file: string,
  { secretIsLost, stopSignal }: { secretIsLost: boolean; stopSignal: AbortSignal },
): Promise<void> {
  const migrations = await readMigrations();
  const backup = await inspectBackup(file, migrations, stopSignal);
  if (!secretIsLost) await requireItsSecret(settings, backup);

  if (settings.databaseUrl === undefined) {
    await ensureDataFolder(settings.dataDir);
    // Start-up generates no secret for a folder that already holds a database.
    if (settings.secret === undefined) await storedSecret(settings.dataDir);
  }
  const leftOut = await withDatabase(settings, (databaseUrl) =>
    restoreBackup(databaseUrl, backup, migrations, stopSignal),
  );

  console.log(
    `Restored the backup of ${backup.manifest.takenAt}. Start Deskbook with the same settings.`,
  );
  if (leftOut.length > 0) console.log(`Left out, as not Deskbook's tables: ${leftOut.join(", ")}.`);
}

async function requireItsSecret(settings: Settings, { manifest }: Backup): Promise<void> {
  const secret = await existingSecret(settings);
  if (secret !== undefined && fitsSecret(manifest.secretWitness, secret)) return;
  throw new Error(
    `This backup ${secret === undefined ? "needs its" : "was made under another"} secret. ` +
      "Nothing was changed.\n" +
      `Set DESKBOOK_SECRET to it, or leave that unset and put it in ${secretFile(settings.dataDir)}. ` +
      "If it is lost for good, see docs/admin/backup.md.",
  );
}
