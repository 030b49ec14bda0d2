import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import { bytesOf } from "@/lib/features/library/skills/files";
import type { ServedSkill } from "@/lib/features/workflows/serving/served-skill";
import type { Db } from "@/lib/server/database";
import { processWide } from "@/lib/server/process-wide";
import { sha256 } from "@/lib/server/secrets";

/** Stored and undated, so that every process makes the same bytes, whatever its zlib or time zone. */
const REPRODUCIBLE = { compress: false, mtime: new Date(2000, 0, 1), forceDosTimestamp: true };
const DIGESTS_REMEMBERED = 20_000;

/** A zip with SKILL.md at its root. */
export async function archiveOf(db: Db, { files }: ServedSkill): Promise<Buffer<ArrayBuffer>> {
  const zip = new ZipFile();
  for (const file of files)
    zip.addBuffer(Buffer.from(await bytesOf(db, file)), file.path, REPRODUCIBLE);
  zip.end();
  return buffer(zip.outputStream) as Promise<Buffer<ArrayBuffer>>;
}

export async function archiveDigest(db: Db, served: ServedSkill): Promise<string> {
  const known = processWide("archive-digests", () => new Map<string, string>());
  if (known.size > DIGESTS_REMEMBERED) known.clear();
  const digest = known.get(served.revision.digest) ?? sha256(await archiveOf(db, served));
  known.set(served.revision.digest, digest);
  return digest;
}
