import {
  pendingAfter,
  readHistory,
  readMigrations,
  refuseUnfinishedRestore,
  withMigrationLock,
} from "@/lib/server/migrations";
import { provideSettings } from "@/lib/server/settings";
import { generateClientIfStale } from "./build";
import { existingSecret, fitsSecret, readSecretWitness } from "./check-secret";
import { localUrl } from "./http-server";
import type { Settings } from "./load-settings";
import { requireExistingDatabase, withDatabase } from "./reach-database";

export async function resetPassword(
  settings: Settings,
  email: string,
  { turnOffTwoStep, stopSignal }: { turnOffTwoStep: boolean; stopSignal: AbortSignal },
): Promise<void> {
  requireExistingDatabase(settings);
  const secret = await existingSecret(settings);
  if (secret === undefined) throw new Error("Set DESKBOOK_SECRET as it is set for Deskbook.");
  await generateClientIfStale(stopSignal);

  const link = await withDatabase(settings, async (databaseUrl) => {
    await requireSafeToWrite(databaseUrl, secret);
    const publicUrl = settings.publicUrl ?? localUrl(settings.host, settings.port);
    provideSettings({ databaseUrl, secret, publicUrl });

    // The app's code can be loaded only now: it needs the generated client and those settings.
    const { closeDatabase } = await import("@/lib/server/database");
    const { issueResetLinkAsOperator } =
      await import("@/lib/features/identity/accounts/issue-reset-link");
    return issueResetLinkAsOperator(email, { turnOffTwoStep }).finally(closeDatabase);
  });
  console.log(`Give this link to ${email}. It works once.\n${link}`);
}

function requireSafeToWrite(databaseUrl: string, secret: string): Promise<void> {
  return withMigrationLock(databaseUrl, async (sql) => {
    await refuseUnfinishedRestore(sql);
    // Migrating here could pull the tables from under an earlier release that is still running.
    if (pendingAfter(await readHistory(sql), await readMigrations()).length > 0) {
      throw new Error("This release has not used the database yet. Start Deskbook, and try again.");
    }
    // An event written under the wrong secret would break the audit chain for good.
    if (!fitsSecret(await readSecretWitness(sql), secret)) {
      throw new Error(
        "This is not the secret that the audit log was last written with. Nothing was changed.\n" +
          "Set DESKBOOK_SECRET as it is set for Deskbook. If it was lost, see docs/admin/backup.md.",
      );
    }
  });
}
