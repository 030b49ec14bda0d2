import "server-only";
import { refusal } from "@/lib/formats/document-text/refusals";
import {
  type DocumentText,
  type UnreadableCode,
  UnreadableDocument,
} from "@/lib/formats/document-text/types";
import type { WorkerRequest } from "./serve-one-job";
import { askWorker } from "./worker-process";

export interface Extraction {
  bytes: Uint8Array;
  fileName: string;
}

export type ExtractionReply =
  | { outcome: "read"; document: DocumentText }
  | { outcome: "refused"; code: UnreadableCode; message: string };

/** Reads one document in a new process, and settles when that process has gone. */
export async function extractInProcess(request: WorkerRequest<Extraction>): Promise<DocumentText> {
  const reply = await askWorker<Extraction, ExtractionReply>("extract-worker", request);
  if (!reply) throw refusal("tooDemanding", request.fileName);
  if (reply.outcome === "refused") throw new UnreadableDocument(reply.code, reply.message);
  return reply.document;
}
