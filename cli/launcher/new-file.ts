import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { type FileHandle, link, open, rename, rm } from "node:fs/promises";
import path from "node:path";
import { hasErrorCode } from "../errors";
import { syncFolder } from "../files";

/** Creates a file that only this user can read. It gets its name once it is whole and on disk. */
export async function writeNewFile(
  file: string,
  write: (handle: FileHandle) => Promise<void>,
): Promise<void> {
  refuseExisting(file);
  const draft = `${file}.${randomUUID().slice(0, 8)}.partial`;
  const handle = await open(draft, "wx", 0o600).catch((cause: unknown) => {
    throw new Error(`Deskbook cannot write in ${path.dirname(file)}.`, { cause });
  });
  try {
    await write(handle);
    await handle.sync();
    await publish(draft, file);
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
  await syncFolder(path.dirname(file));
}

/** Unlike a rename, a link never replaces a file. Some network drives have no links. */
async function publish(draft: string, file: string): Promise<void> {
  try {
    await link(draft, file);
  } catch (error) {
    refuseExisting(file);
    if (!hasErrorCode(error, "EPERM", "ENOTSUP", "ENOSYS")) throw error;
    await rename(draft, file);
  }
}

function refuseExisting(file: string): void {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name.`);
}
