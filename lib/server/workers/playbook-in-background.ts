import "server-only";
import { refusal } from "@/lib/formats/document-text/refusals";
import type { ImportedPlaybook, PlaybookUpload } from "@/lib/formats/playbook/import-playbook";
import { inTurn } from "../in-turn";
import type { WorkerLimits } from "./serve-one-job";
import { type ReadingReply, resultOf } from "./serve-reading";
import { askWorker } from "./worker-process";

const LIMITS: WorkerLimits = { milliseconds: 60_000, memoryBytes: 2 ** 30 };
const AT_ONCE = 2;

/** `importPlaybook` in a process of its own. A file that passes a limit is refused as too large. */
export async function importPlaybookInBackground(
  upload: PlaybookUpload,
): Promise<ImportedPlaybook> {
  const reply = await inTurn("playbooks", AT_ONCE, () =>
    askWorker<PlaybookUpload, ReadingReply<ImportedPlaybook>>("playbook-worker", {
      ...upload,
      limits: LIMITS,
    }),
  );
  if (!reply) throw refusal("tooDemanding", upload.fileName);
  return resultOf(reply);
}
