import { isDeepStrictEqual } from "node:util";
import { conflict } from "@/lib/core/errors";
import type { CaseFolder, FolderChange } from "@/lib/core/test-cases/case-draft";
import { indexOfCase, type TestCase } from "@/lib/core/test-cases/evals-file";
import type { Incoming } from "@/lib/features/library/protection/keep-tier";
import { reviseSkill, type SkillChange } from "@/lib/features/library/saving/revise-skill";
import { newFile } from "@/lib/features/library/skills/files";
import type { VisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { findRevision, loadRevision } from "@/lib/features/library/skills/revisions";
import type { SkillRow } from "@/lib/features/library/skills/skill-row";
import type { Context, Outcome } from "@/lib/server/operation/define";
import { openCases } from "./case-folder";

interface CaseChange extends Pick<Incoming, "from"> {
  /** The case that is being changed, and the revision in which its editor saw it. */
  caseId?: TestCase["id"];
  baseRevision?: number;
  note: string;
  sourceMessageId?: string;
  answer: SkillChange["answer"];
  apply: (folder: CaseFolder) => FolderChange;
}

/** Saves a revision in which only the cases differ. The caller holds the skill's lock. */
export async function changeCases(
  ctx: Context,
  skill: VisibleSkill,
  { caseId, baseRevision, apply, ...authorship }: CaseChange,
): Promise<Outcome<SkillRow>> {
  const head = await loadRevision(ctx.db, skill.headRevisionId);
  const folder = await openCases(ctx.db, head);
  if (caseId !== undefined && baseRevision !== undefined) {
    const seen = await openCases(ctx.db, await findRevision(ctx.db, skill, baseRevision));
    const [before, now] = [seen, folder].map(({ cases }) => cases[indexOfCase(cases, caseId)]);
    if (!isDeepStrictEqual(before, now)) {
      throw conflict(
        "stale_revision",
        `This case has been changed since revision ${baseRevision}.`,
      );
    }
  }

  const { written, removed } = apply(folder);
  const replaced = new Set([...removed, ...written.map(({ path }) => path)]);
  const files = [
    ...head.files.filter(({ path }) => !replaced.has(path)),
    ...written.map(({ path, text }) => newFile(path, Buffer.from(text))),
  ];
  return reviseSkill(
    ctx,
    { skill, head },
    { source: head.source, files, onlyCases: true, ...authorship },
  );
}
