import "server-only";
import { type UnreadableCode, UnreadableDocument } from "@/lib/formats/document-text/types";
import { serveOneJob } from "./serve-one-job";

// An error loses its class on the way out of a process, so a refusal travels as data.

export type ReadingReply<Result> =
  | { outcome: "read"; result: Result }
  | { outcome: "refused"; code: UnreadableCode; message: string };

export function serveReading<Job, Result, Step = never>(
  read: (job: Job, report: (step: Step) => void) => Promise<Result>,
): void {
  // PDF.js leaves promises behind when a file is damaged, and has reported the damage by then.
  process.on("unhandledRejection", () => undefined);

  serveOneJob(async (job: Job, report: (step: Step) => void): Promise<ReadingReply<Result>> => {
    try {
      return { outcome: "read", result: await read(job, report) };
    } catch (error) {
      if (!(error instanceof UnreadableDocument)) throw error;
      return { outcome: "refused", code: error.code, message: error.message };
    }
  });
}

export function resultOf<Result>(reply: ReadingReply<Result>): Result {
  if (reply.outcome === "refused") throw new UnreadableDocument(reply.code, reply.message);
  return reply.result;
}
