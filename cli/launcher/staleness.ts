import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { readIfPresent } from "../files";

/**
 * Calls `make` unless `stamp` shows that it last succeeded on these same files. Contents decide,
 * since checking out or copying a file changes its time.
 */
export async function makeIfStale(
  stamp: string,
  inputs: string[],
  make: () => Promise<void>,
): Promise<void> {
  const digest = await digestOf(inputs);
  if ((await readIfPresent(stamp)) === digest) return;

  // A failed attempt may ruin the output that the old stamp vouches for.
  await rm(stamp, { force: true });
  await make();
  await writeFile(stamp, digest);
}

async function digestOf(files: string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const file of files.toSorted()) {
    const content = await readFile(file);
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}
