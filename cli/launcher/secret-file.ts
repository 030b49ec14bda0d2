import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { readIfPresent } from "../files";
import { writeNewFile } from "./new-file";

/** The secret kept in `file`, generated on first use and readable only by this user. */
export async function readOrCreateSecret(file: string): Promise<string> {
  const content = await readIfPresent(file);
  if (content === undefined) {
    const generated = `${randomBytes(32).toString("hex")}\n`;
    await writeNewFile(file, (handle) => handle.writeFile(generated)).catch((error: unknown) => {
      // A process that started at the same moment may have come first.
      if (!existsSync(file)) throw error;
    });
    return readOrCreateSecret(file);
  }
  const secret = content.trim();
  if (secret === "") throw new Error(`${file} is empty. Restore it from a backup.`);
  return secret;
}
