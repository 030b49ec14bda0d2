import type { SkillContent } from "@/lib/features/skills/content";
import { newFile } from "@/lib/features/skills/files";
import { loadRevision } from "@/lib/features/skills/revisions";
import { openCases } from "@/lib/features/test-bench/case-folder";
import type { Db, Skill } from "@/lib/platform/database";
import { Refusal } from "@/lib/platform/errors";
import { strictestTier } from "@/lib/prompt/tiers";
import { withFloor } from "@/lib/skill-file";
import { EVALS_PATH, withCaseTiers } from "@/lib/test-cases/evals-file";
import { originsOf, tierOf } from "./origins";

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
