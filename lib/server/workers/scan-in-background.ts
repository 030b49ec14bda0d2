import "server-only";
import { availableParallelism } from "node:os";
import type { RecognitionOptions } from "@/lib/formats/document-text/scans/recognise";
import type { RecognisedPage } from "@/lib/formats/document-text/types";
import { inTurn } from "../in-turn";
import { progressOf } from "../operation/progress";
import { readSettings } from "../settings";
import type { WorkerLimits } from "./serve-one-job";
import { type ReadingReply, resultOf } from "./serve-reading";
import { askWorker } from "./worker-process";

export type ScanJob = { bytes: Uint8Array; options: RecognitionOptions } & (
  { recognise: number[] } | { draw: number }
);

/** For each page. */
const LIMITS: WorkerLimits = { milliseconds: 180_000, memoryBytes: 1.5 * 2 ** 30 };

/** Recognition keeps a core busy for minutes, so half of them are left for everything else. */
const RECOGNITIONS_AT_ONCE = Math.min(4, Math.ceil(availableParallelism() / 2));
const PICTURES_AT_ONCE = 2;

/**
 * Gives pages as one process recognises them, and ends early if that passes a limit. If it does so
 * on the first, that page is given as empty and doubtful, so that each call gets further.
 */
export async function* recogniseInBackground(
  bytes: Uint8Array,
  pages: number[],
  signal: AbortSignal,
): AsyncGenerator<RecognisedPage> {
  const request = { bytes, recognise: pages, options: recognitionOptions(), limits: LIMITS };
  const steps = progressOf<RecognisedPage | null>(async (onStep, abandoned) => {
    const following = { onStep, stop: AbortSignal.any([signal, abandoned]) };
    const reply = await inTurn("recognitions", RECOGNITIONS_AT_ONCE, () =>
      askWorker<ScanJob, ReadingReply<null>, RecognisedPage>("scan-worker", request, following),
    );
    return reply ? resultOf(reply) : null;
  });

  let given = 0;
  for await (const page of steps) {
    if (!page) break;
    given += 1;
    yield page;
  }
  signal.throwIfAborted();
  const [first] = pages;
  if (given === 0 && first) yield { page: first, text: "", doubtful: true };
}

/** Gives nothing past a limit. A person's go one at a time, so that theirs never fill the queue. */
export async function pictureInBackground(
  personId: string,
  bytes: Uint8Array,
  page: number,
): Promise<Uint8Array | undefined> {
  const request = { bytes, draw: page, options: recognitionOptions(), limits: LIMITS };
  const reply = await inTurn(`pictures for ${personId}`, 1, () =>
    inTurn("pictures", PICTURES_AT_ONCE, () =>
      askWorker<ScanJob, ReadingReply<Uint8Array>>("scan-worker", request),
    ),
  );
  return reply && resultOf(reply);
}

function recognitionOptions(): RecognitionOptions {
  const { DESKBOOK_SCAN_LANGUAGES, DESKBOOK_SCAN_LANGUAGE_DIR } = readSettings();
  return { languages: DESKBOOK_SCAN_LANGUAGES, languageFolder: DESKBOOK_SCAN_LANGUAGE_DIR };
}
