import { z } from "zod";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { auditAction, type Context, defineCommand, id } from "@/lib/server/operation";
import {
  BEING_READ,
  documentView,
  type DocumentView,
  fileEvent,
  presentDocument,
  requireOwnDocuments,
} from "./document";
import { askForRecognition } from "./store-reading";

const READING_CANCELLED = auditAction("file.reading_cancelled", "Cancelled reading a document");
const READING_RESUMED = auditAction("file.reading_resumed", "Resumed reading a document");

const input = z.strictObject({ file_id: id });

// Each leaves a document in any other state as it is, so either is safe to repeat.

export const cancelReading = defineCommand({
  summary: "Stop reading a scan, which then counts as failed but keeps its pages so far",
  route: "POST /files/{file_id}/cancel",
  input,
  output: documentView,
  authorize: (ctx, { file_id }) => requireOwnDocuments(ctx, [file_id]),
  async run(ctx, { file_id: id }) {
    const { count } = await ctx.db.document.updateMany({
      where: { id, ...BEING_READ },
      data: { status: "failed", error: "Reading it was cancelled." },
    });
    const events = count > 0 ? [fileEvent(READING_CANCELLED, { id })] : [];
    return { result: await asItStands(ctx, id), events };
  },
});

export const resumeReading = defineCommand({
  summary: "Go on reading a document that failed or was cancelled",
  route: "POST /files/{file_id}/resume",
  status: 202,
  limit: "imports",
  input,
  output: documentView,
  authorize: (ctx, { file_id }) => requireOwnDocuments(ctx, [file_id]),
  async run(ctx, { file_id: id }) {
    const { count } = await ctx.db.document.updateMany({
      where: { id, status: "failed" },
      data: { status: "pending", error: null },
    });
    if (count > 0) await askForRecognition(ctx.db, ctx.actor.id);
    const events = count > 0 ? [fileEvent(READING_RESUMED, { id })] : [];
    return { result: await asItStands(ctx, id), events, afterCommit: wakeWorker };
  },
});

async function asItStands(ctx: Context, id: string): Promise<DocumentView> {
  return (await requireOwnDocuments(ctx, [id])).map(presentDocument)[0] as DocumentView;
}
