import type { ParsedSkill, SkillFileInfo } from "@/lib/core/skill-file";
import { type Findings, findingsFor } from "./findings";

// Checking a long skill takes several frames, which a keystroke must not wait for.
const worker = new Worker(new URL("./findings.worker.ts", import.meta.url), { type: "module" });
let workerFailed = false;
worker.addEventListener("error", () => (workerFailed = true));

/** On another thread or, if that could not be started, on this one. */
export async function findingsInBackground(
  skill: ParsedSkill,
  files: SkillFileInfo[],
): Promise<Findings> {
  if (workerFailed) return findingsFor(skill, files);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ source: skill.source, files }, [port2]);
  const { data } = await new Promise<MessageEvent<Findings>>(
    (resolve) => (port1.onmessage = resolve),
  );
  port1.close();
  return data;
}
