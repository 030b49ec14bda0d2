import { z } from "zod";
import { captureLinks } from "@/lib/features/capture/capture-link";
import { approvalOf } from "@/lib/features/reviews/attestation";
import { defineQuery } from "@/lib/operation/define";
import { parseSkill } from "@/lib/skill-file";
import { readFiles } from "./files";
import { refuseIfArchived } from "./guarded-skill";
import { resolveSkill, skillRef } from "./resolve-skill";
import { loadRevision } from "./revisions";
import { fetched } from "./skill-event";
import { loadSummary } from "./skill-summary";

/** The published skill with its files' contents, for a program that wants to use it. */
export const getSkillContents = defineQuery({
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
