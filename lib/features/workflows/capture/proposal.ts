import { lintSkill, parseSkill, positionAt } from "@/lib/core/skill-file";
import { byPath } from "@/lib/core/skill-file/digest-text";
import type { SkillContent } from "@/lib/features/library/skills/content";
import { newFile } from "@/lib/features/library/skills/files";
import type { VisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import type { RevisionWithFiles } from "@/lib/features/library/skills/revisions";

export interface Target {
  skill: VisibleSkill;
  head: RevisionWithFiles;
}

/** What the model has drafted so far. It is in memory, and is all that its tools can change. */
export interface Proposal extends SkillContent {
  /** Null for a new skill. */
  target: Target | null;
}

export function withFile(proposal: Proposal, path: string, text: string): Proposal {
  const others = proposal.files.filter((file) => file.path !== path);
  return { ...proposal, files: [...others, newFile(path, Buffer.from(text))].sort(byPath) };
}

/** What stands between it and being saved, for the model to mend. */
export function errorsIn({ source, files }: Proposal): string[] {
  return lintSkill(parseSkill(source), files)
    .filter(({ severity }) => severity === "error")
    .map(({ range, message }) => `Line ${positionAt(source, range.from).line}: ${message}`);
}
