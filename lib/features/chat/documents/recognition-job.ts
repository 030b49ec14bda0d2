import { Refusal } from "@/lib/core/errors";
import { storable } from "@/lib/formats/document-text/passage";
import type { RecognisedPage } from "@/lib/formats/document-text/types";
import { database, type Db } from "@/lib/server/database";
import { GaveWay } from "@/lib/server/jobs/turns";
import type { JobHandler, RunningJob } from "@/lib/server/jobs/worker";
import { contextOf } from "@/lib/server/operation/background";
import { recogniseInBackground } from "@/lib/server/workers/scan-in-background";
import { BEING_READ } from "./document";
import { refuseUnreadable } from "./extract-document";
import { readStored, settleReading } from "./read-again";
import { failedReading } from "./store-reading";

/** Enough to repay starting a process, and few enough that nobody waits long for their turn. */
const PAGES_PER_BATCH = 8;

/** Its subject is a person, and it reads all of their scans. */
export const recognitionJob: JobHandler = {
  async run(job) {
    for (let id = await nextDocument(job.subjectId); id; id = await nextDocument(job.subjectId)) {
      job.signal.throwIfAborted();
      if (job.turn.aborted) throw new GaveWay();
      const outcome = await advance(job, id).catch(Refusal.only);
      if (outcome instanceof Refusal) await fail(id, outcome.problem.detail);
    }
    return undefined;
  },
  async giveUp(userId) {
    const id = await nextDocument(userId);
    if (!id) return undefined;
    await fail(id, "Something went wrong on the server. Your admin can find it in the log.");
    return new Date();
  },
};

/** The one with least left to do, so that a letter does not wait behind a bundle. */
async function nextDocument(userId: string): Promise<string | undefined> {
  const [next] = await database().$queryRaw<{ id: string }[]>`
    SELECT id FROM documents WHERE user_id = ${userId}::uuid AND status IN ('pending', 'running')
    ORDER BY cardinality(scanned_pages) - pages_done, id LIMIT 1`;
  return next?.id;
}

/** Recognises a batch of pages or, when none is left, puts the document's text together. */
async function advance(job: RunningJob, id: string): Promise<void> {
  const { db } = await contextOf(job.subjectId);
  const where = { id, ...BEING_READ };
  const [document] = await db.document.updateManyAndReturn({
    where,
    data: { status: "running" },
    select: { bytes: true, scannedPages: true },
  });
  if (!document) return;

  const ofDocument = { documentId: id };
  const done = await db.recognisedPage.findMany({ where: ofDocument, select: { page: true } });
  const known = new Set(done.map(({ page }) => page));
  const left = document.scannedPages.filter((page) => !known.has(page));
  if (left.length === 0) {
    const select = { page: true, text: true, doubtful: true };
    return readStored(where, await db.recognisedPage.findMany({ where: ofDocument, select }));
  }

  const batch = left.slice(0, PAGES_PER_BATCH);
  try {
    for await (const page of recogniseInBackground(document.bytes, batch, job.signal)) {
      if (!(await job.store((tx) => keepPage(tx, id, page)))) return;
    }
  } catch (error) {
    refuseUnreadable(error);
  }
}

/** False if the document has been cancelled or deleted meanwhile. */
async function keepPage(db: Db, id: string, page: RecognisedPage): Promise<boolean> {
  const wanted = await db.$executeRaw`
    SELECT FROM documents WHERE id = ${id}::uuid AND status IN ('pending', 'running')
    FOR NO KEY UPDATE`;
  if (wanted === 0) return false;
  const { count } = await db.recognisedPage.createMany({
    data: { documentId: id, page: page.page, text: storable(page.text), doubtful: page.doubtful },
    skipDuplicates: true,
  });
  await db.document.updateMany({ where: { id }, data: { pagesDone: { increment: count } } });
  return true;
}

function fail(id: string, error: string): Promise<void> {
  return settleReading({ id, ...BEING_READ }, failedReading(error));
}
