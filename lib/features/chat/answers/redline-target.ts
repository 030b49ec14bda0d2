import { takesDocument } from "@/lib/core/prompt/inputs";
import type { AppliedSkill } from "@/lib/features/chat/runtime/apply-skills";
import type { Turn } from "@/lib/features/chat/runtime/turns";

/**
 * The ids of the documents that a redline may be made in: a list for each message, newest first.
 * One that the skill's Document input names stands alone. One given for another input, such as our
 * template, is never among them.
 */
export function redlineCandidates(skills: AppliedSkill[], turns: Turn[]): string[][] {
  const applied = skills.find(({ skill }) => skill.fields.outputFormat === "redline");
  const inputs = applied?.skill.fields.inputs.filter(takesDocument) ?? [];
  const subject =
    inputs.find(({ name }) => name === "document") ??
    inputs.find(({ required }) => required) ??
    inputs[0];
  const named = applied?.namedDocuments ?? new Map<string, string | null>();

  // A file that is attached again is the same document, and goes on with the same redline.
  const sent = turns.flatMap(({ documents }) => documents);
  const firstCopyOf = (id: string): string => {
    const copy = sent.find((one) => one.id === id);
    return sent.find(({ name, sha256 }) => name === copy?.name && sha256 === copy.sha256)?.id ?? id;
  };

  const chosen = subject && named.get(subject.name);
  if (chosen !== undefined) return chosen === null ? [] : [[firstCopyOf(chosen)]];
  const spokenFor = new Set(named.values());
  return turns
    .toReversed()
    .map(({ documents }) =>
      documents.flatMap(({ id }) => (spokenFor.has(id) ? [] : firstCopyOf(id))),
    );
}
