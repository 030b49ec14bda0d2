import "server-only";
import { refusal } from "@/lib/formats/document-text/refusals";
import type { DocumentText, RecognisedPage } from "@/lib/formats/document-text/types";
import type { WorkerRequest } from "./serve-one-job";
import { type ReadingReply, resultOf } from "./serve-reading";
import { askWorker } from "./worker-process";

export interface Extraction {
  bytes: Uint8Array;
  fileName: string;
  recognised?: RecognisedPage[];
}

/** Reads one document in a new process, and settles when that process has gone. */
export async function extractInProcess(request: WorkerRequest<Extraction>): Promise<DocumentText> {
  const reply = await askWorker<Extraction, ReadingReply<DocumentText>>("extract-worker", request);
  if (!reply) throw refusal("tooDemanding", request.fileName);
  return resultOf(reply);
}
