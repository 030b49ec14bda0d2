import { z } from "zod";
import { parseSkill } from "@/lib/core/skill-file";
import { captureLinks } from "@/lib/features/library/protection/capture-link";
import { approvalOf } from "@/lib/features/library/skills/attestation";
import { readFiles } from "@/lib/features/library/skills/files";
import { refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { resolveSkill, skillRef } from "@/lib/features/library/skills/resolve-skill";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { fetched } from "@/lib/features/library/skills/skill-event";
import { loadSummary } from "@/lib/features/library/skills/skill-summary";
import { defineQuery } from "@/lib/server/operation/define";

/** The published skill with its files' contents, for a program that wants to use it. */
export const getSkillContents = defineQuery({
  route: ["GET /skills/{ref}", "GET /skills/{ref}/contents"],
  input: z.object({ ref: skillRef }),
  authorize: (ctx, { ref }) => resolveSkill(ctx, ref).then(refuseIfArchived),
  async run(ctx, _input, skill) {
    const { db, actor } = ctx;
    const { id, source, number, digest, files } = await loadRevision(db, skill.publishedRevisionId);
    const { body, frontmatterRange } = parseSkill(source);
    return {
      ...(await loadSummary(db, actor, skill)),
      revision: number,
      digest,
      attestation: await approvalOf(db, id),
      captured_from: await captureLinks(ctx, skill.id),
      source,
      content_yaml: frontmatterRange
        ? source.slice(frontmatterRange.from, frontmatterRange.to)
        : "",
      content_md: body,
      files: files.map(({ path, sha256, size }) => ({ path, sha256, size })),
      reference_files: await readFiles(db, id, "reference"),
      example_files: await readFiles(db, id, "examples"),
      on_demand_contents: await readFiles(db, id, "references"),
    };
  },
  discloses: (skill, { revision, digest }) => fetched(skill, { revision, digest }),
});
