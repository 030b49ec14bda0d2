import "server-only";
import { refusal } from "@/lib/formats/document-text/refusals";
import type { WordJob, WordJobInput, WordJobResult } from "@/lib/formats/skill-word/jobs";
import { inTurn } from "../in-turn";
import type { WorkerLimits } from "./serve-one-job";
import { type ReadingReply, resultOf } from "./serve-reading";
import { askWorker } from "./worker-process";

const LIMITS: WorkerLimits = { milliseconds: 120_000, memoryBytes: 1.5 * 2 ** 30 };
const AT_ONCE = 2;

/** In a process of its own. Throws `UnreadableDocument`, also if the job passes a limit. */
export async function wordInBackground<Job extends WordJob>(
  job: Job,
  input: WordJobInput<Job> & { name: string },
): Promise<WordJobResult<Job>> {
  const request = { job, input, limits: LIMITS };
  const reply = await inTurn("word files", AT_ONCE, () =>
    askWorker<typeof request, ReadingReply<WordJobResult<Job>>>("word-worker", request),
  );
  if (!reply) throw refusal("tooDemanding", input.name);
  return resultOf(reply);
}
