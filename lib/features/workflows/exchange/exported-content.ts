import { Refusal } from "@/lib/core/errors";
import { strictestTier } from "@/lib/core/prompt/tiers";
import { withFloor } from "@/lib/core/skill-file";
import { EVALS_PATH, withCaseTiers } from "@/lib/core/test-cases/evals-file";
import { openCases } from "@/lib/features/library/cases/case-folder";
import { originsOf, tierOf } from "@/lib/features/library/protection/origins";
import type { SkillContent } from "@/lib/features/library/skills/content";
import { newFile } from "@/lib/features/library/skills/files";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import type { Db, Skill } from "@/lib/server/database";

/**
 * The revision in use, as it leaves Deskbook. Its origins stay behind, so a tier that they have
 * taken since it was saved is written into its text.
 */
export async function exportedContent(db: Db, skill: Skill): Promise<SkillContent> {
  const revision = await loadRevision(db, skill.publishedRevisionId);
  const origins = await originsOf(db, { kind: "skill", id: skill.id, revision: revision.number });
  const source = withFloor(revision.source, tierOf(origins, "instructions"));
  const { files } = revision;

  const held = tierOf(origins, "cases");
  const folder = held && (await openCases(db, revision).catch(Refusal.only));
  if (!folder || folder instanceof Refusal) return { source, files };
  const evals = withCaseTiers(folder, (own) => strictestTier([own, held]));
  if (evals === null) return { source, files };
  const restated = newFile(EVALS_PATH, Buffer.from(evals));
  return { source, files: files.map((file) => (file.path === EVALS_PATH ? restated : file)) };
}
