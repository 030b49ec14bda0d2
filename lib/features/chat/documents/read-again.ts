import { randomUUID } from "node:crypto";
import { Refusal } from "@/lib/core/errors";
import type { RecognisedPage } from "@/lib/formats/document-text/types";
import { database, type Db, type Prisma } from "@/lib/server/database";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { auditAction, commit } from "@/lib/server/operation";
import { isInCommand, slowStep } from "@/lib/server/operation/slow-step";
import { fileEvent } from "./document";
import { extractDocument } from "./extract-document";
import {
  type FailedReading,
  failedReading,
  READER_VERSION,
  type Reading,
  readingOf,
  replaceReading,
} from "./store-reading";

const FILE_READ = auditAction("file.read", "Read a stored document’s text");

const STALE = { status: "completed", readerVersion: { lt: READER_VERSION } } as const;

type Matching = Prisma.DocumentWhereInput & { id: string };

/** Reads those that an older reader read. A command lets go of its transaction meanwhile. */
export async function readAgainIfStale(db: Db, ids: string[]): Promise<void> {
  const stale = await db.document.findMany({
    where: { id: { in: ids }, ...STALE },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  if (stale.length === 0) return;
  // One at a time, so that other people's uploads get their turn.
  async function readAll(): Promise<void> {
    for (const { id } of stale) await readStored({ id, ...STALE });
  }
  return isInCommand(db) ? slowStep(db, `read ${JSON.stringify(stale)}`, readAll) : readAll();
}

/** Does nothing unless the document matches `where`, both before and after the slow part. */
export async function readStored(where: Matching, recognised?: RecognisedPage[]): Promise<void> {
  const file = await database().document.findFirst({ where, select: { name: true, bytes: true } });
  if (!file) return;
  const read = await extractDocument(file.bytes, file.name, recognised).catch(Refusal.only);
  await settleReading(
    where,
    read instanceof Refusal ? failedReading(read.problem.detail) : readingOf(read, recognised),
  );
}

export function settleReading(where: Matching, reading: Reading | FailedReading): Promise<void> {
  return commit({ actor: null, requestId: randomUUID() }, async (db) => {
    const details = { status: reading.status ?? null, reader_version: READER_VERSION };
    const replaced = await replaceReading(db, where, reading);
    const events = replaced ? [fileEvent(FILE_READ, where, details)] : [];
    return { result: undefined, events, afterCommit: wakeWorker };
  });
}
