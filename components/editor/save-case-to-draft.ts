import { toast } from "sonner";
import { type CaseDraft, withCase } from "@/lib/core/test-cases/case-draft";
import { EVALS_PATH, readCases } from "@/lib/core/test-cases/evals-file";
import type { DraftFiles } from "./state/draft-files";

/** Returns what went wrong, or null. */
export async function saveCaseToDraft(
  files: DraftFiles,
  skillName: string,
  draft: CaseDraft,
): Promise<string | null> {
  const stored = files.list.get().find(({ path }) => path === EVALS_PATH);
  const content = stored && (await files.read(stored).catch((error: unknown) => error as Error));
  if (content instanceof Error) return content.message;
  const evals = content?.content ?? null;
  const reading = readCases(evals);
  if (!reading.ok) return reading.problem;

  const paths = files.list.get().map(({ path }) => path);
  const { written } = withCase({ skillName, paths, evals, cases: reading.value }, draft);
  for (const { path, text } of written) files.write(path, { content: text, encoding: "utf-8" });
  toast("The case is in your draft, and will be saved with it.");
  return null;
}
