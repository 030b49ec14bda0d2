import { bytesOf } from "@/lib/features/library/skills/files";
import type { ServedSkill } from "@/lib/features/workflows/serving/served-skill";
import { type ZipEntries, zipBytes } from "@/lib/formats/zip";
import type { Db } from "@/lib/server/database";
import { processWide } from "@/lib/server/process-wide";
import { sha256 } from "@/lib/server/secrets";

/** Stored and undated, so that every process makes the same bytes, whatever its zlib or time zone. */
const REPRODUCIBLE = { level: 0, lastModDate: new Date(2000, 0, 1), extendedTimestamp: false };
const DIGESTS_REMEMBERED = 20_000;

/** A zip with SKILL.md at its root. */
export async function archiveOf(db: Db, { files }: ServedSkill): Promise<Buffer<ArrayBuffer>> {
  async function* entries(): ZipEntries {
    for (const file of files) yield [file.path, await bytesOf(db, file)];
  }
  return zipBytes(entries(), REPRODUCIBLE);
}

export async function archiveDigest(db: Db, served: ServedSkill): Promise<string> {
  const known = processWide("archive-digests", () => new Map<string, string>());
  if (known.size > DIGESTS_REMEMBERED) known.clear();
  const digest = known.get(served.revision.digest) ?? sha256(await archiveOf(db, served));
  known.set(served.revision.digest, digest);
  return digest;
}
