import { randomBytes, randomUUID } from "node:crypto";
import { link, open, rm } from "node:fs/promises";
import { hasErrorCode } from "../errors";
import { readIfPresent } from "../files";

/** The secret kept in `file`, generated on first use and readable only by this user. */
export async function readOrCreateSecret(file: string): Promise<string> {
  const content = await readIfPresent(file);
  if (content === undefined) {
    await createUnlessPresent(file, `${randomBytes(32).toString("hex")}\n`);
    return readOrCreateSecret(file);
  }
  const secret = content.trim();
  if (secret === "") throw new Error(`${file} is empty. Restore it from a backup.`);
  return secret;
}

/** Links a finished file into place, so that neither a crash nor a rival sees half a secret. */
async function createUnlessPresent(file: string, content: string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  const handle = await open(draft, "wx", 0o600);
  try {
    await handle.writeFile(content);
    await handle.sync();
    await link(draft, file);
  } catch (error) {
    if (!hasErrorCode(error, "EEXIST")) throw error;
  } finally {
    await handle.close();
    await rm(draft);
  }
}
