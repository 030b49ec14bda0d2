import { conflict, Refusal } from "@/lib/core/errors";
import { requireReadable } from "@/lib/features/chat/documents/readable";
import { clearModel } from "@/lib/features/chat/models/clear-model";
import { runJob, UNFINISHED } from "@/lib/features/workflows/runs/run";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import { database, type Db } from "@/lib/server/database";
import type { RunningJob } from "@/lib/server/jobs/worker";
import { auditAction, commit } from "@/lib/server/operation";
import { contextOf } from "@/lib/server/operation/background";
import {
  type Drafting,
  draftingEvent,
  type DraftingSource,
  loadDrafting,
  materialsOf,
  readWhole,
  topicsIn,
} from "./drafting";
import { type Reader, readSource } from "./read-source";
import { storeRules } from "./store-rules";

const DRAFTING_FAILED = auditAction("rule_drafting.failed", "Stopped drafting rules at an error");

export const ruleDraftingJob = runJob(readAll, stop);

/** One file at a time, so that each is read knowing the words for what the earlier ones agreed. */
async function readAll(job: RunningJob): Promise<"already_ended"> {
  const where = { id: job.subjectId, ...UNFINISHED };
  const { count } = await database().ruleDrafting.updateMany({
    where,
    data: { status: "running" },
  });

  while (count > 0) {
    const drafting = await loadDrafting(database(), job.subjectId);
    if (!drafting) break;
    const ctx = await contextOf(drafting.userId);
    const next = drafting.sources.find(({ status }) => status === "waiting");
    if (next) {
      await readNext(job, drafting, next);
      continue;
    }
    if (readWhole(drafting).length < drafting.sources.length) {
      throw conflict("not_all_read", "Not every file could be read.");
    }
    await commit(ctx, async (db) => {
      await job.hold(db);
      return storeRules({ ...ctx, db }, drafting.id);
    });
    break;
  }
  return "already_ended";
}

async function readNext(job: RunningJob, drafting: Drafting, next: DraftingSource): Promise<void> {
  const db = database();
  const system = { text: drafting.systemPrompt, from: materialsOf(drafting) };
  const others = drafting.sources.filter((source) => source !== next);
  const where = { draftingId: drafting.id, number: next.number };
  const reader: Reader = {
    job,
    system,
    model: await clearModel(db, drafting.model, [system]),
    known: (terms) => topicsIn([...others, { ...next, terms }]),
    save: (data) => job.store((tx) => tx.ruleSource.updateMany({ where, data })),
  };
  const document = await requireReadable(db, next.documentId).catch(Refusal.only);
  const error =
    document instanceof Refusal
      ? document.problem.detail
      : await readSource(reader, next, document);
  await reader.save({ status: error ? "failed" : "read", error });
}

async function stop(db: Db, id: string, error: string | null): Promise<NewAuditEvent[]> {
  const where = { id, ...UNFINISHED };
  const { count } = await db.ruleDrafting.updateMany({ where, data: { status: "failed", error } });
  return count > 0 ? [draftingEvent(DRAFTING_FAILED, { id })] : [];
}
