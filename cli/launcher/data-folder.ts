import { constants, existsSync } from "node:fs";
import { access, mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { environment } from "@/lib/server/settings";
import { clusterLayout } from "./postgres/layout";
import { readOrCreateSecret } from "./secret-file";

/** Outside the checkout, so that replacing or cleaning it loses nothing. */
export function defaultDataFolder(): string {
  // Root's home is closed to the unprivileged account that PostgreSQL has to run as.
  if (process.getuid?.() === 0) return "/var/lib/deskbook";

  const platformDefault =
    process.platform === "darwin" ? "Library/Application Support" : ".local/share";
  const parent = environment().XDG_DATA_HOME || path.join(homedir(), platformDefault);
  return path.join(parent, "deskbook");
}

export async function ensureDataFolder(dataDir: string): Promise<void> {
  try {
    // Only the folder itself is private: PostgreSQL's account may have to pass through its parents.
    await mkdir(path.dirname(dataDir), { recursive: true });
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.R_OK | constants.W_OK);
  } catch (cause) {
    const advice = "Set DESKBOOK_DATA_DIR to a folder that you can write to.";
    throw new Error(`Deskbook cannot keep its data in ${dataDir}. ${advice}`, { cause });
  }
}

export function secretFile(dataDir: string): string {
  return path.join(dataDir, "secret");
}

/** The app's secret, generated the first time. */
export async function storedSecret(dataDir: string): Promise<string> {
  const file = secretFile(dataDir);
  if (!existsSync(file) && existsSync(clusterLayout(dataDir).cluster)) {
    throw new Error(
      `${dataDir} holds a database but not its secret, and with a new one the audit log would ` +
        `no longer verify.\nSet DESKBOOK_SECRET as before, or restore ${file} from a backup.`,
    );
  }
  return readOrCreateSecret(file);
}
