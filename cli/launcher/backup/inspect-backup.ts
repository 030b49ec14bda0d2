import { type Migration, pendingAfter } from "@/lib/server/migrations";
import { hasErrorCode } from "../../errors";
import { FORMAT_VERSION, type Manifest, manifestHeading, manifestSchema } from "./manifest";
import { SectionReader } from "./section-reader";

export interface Backup {
  file: string;
  manifest: Manifest;
}

/** Bounds what is held of a gzip file that is something else. */
const MAX_MANIFEST_BYTES = 2 ** 24;

/** Reads the whole file, and throws unless a release with these migrations can restore it. */
export async function inspectBackup(
  file: string,
  migrations: Migration[],
  signal: AbortSignal,
): Promise<Backup> {
  const manifest = await readWhole(file, signal).catch((cause: unknown) => {
    signal.throwIfAborted();
    const fault = hasErrorCode(cause, "ENOENT", "EACCES", "EISDIR")
      ? "cannot be read"
      : "is damaged, incomplete or not a Deskbook backup";
    throw new Error(`${file} ${fault}. Nothing was changed.`, { cause });
  });

  const known = new Set(migrations.map(({ name }) => name));
  if (manifest === "newer" || !manifest.migrations.every(({ name }) => known.has(name))) {
    throw new Error(
      `${file} comes from a newer release of Deskbook. ` +
        "Restore it with that release or a later one. Nothing was changed.",
    );
  }
  pendingAfter(manifest.migrations, migrations);
  return { file, manifest };
}

async function readWhole(file: string, signal: AbortSignal): Promise<Manifest | "newer"> {
  const reader = new SectionReader(file, signal);
  try {
    const json = await readJson(reader);
    if ((manifestHeading.safeParse(json).data?.version ?? 0) > FORMAT_VERSION) return "newer";
    const manifest = manifestSchema.safeParse(json).data;
    if (!manifest) throw new Error("It does not start with a list of its contents.");

    for (let left = manifest.tables.length; left > 0; left--) await reader.skipSection();
    await reader.expectEnd();
    return manifest;
  } finally {
    reader.close();
  }
}

async function readJson(reader: SectionReader): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of reader.section()) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_MANIFEST_BYTES) return undefined;
  }
  return JSON.parse(Buffer.concat(chunks).toString());
}
