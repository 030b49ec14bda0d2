import { z } from "zod";
import { captureLinks } from "@/lib/features/library/protection/capture-link";
import { reviewStateOf } from "@/lib/features/library/reviews/review-state";
import { approvalOf, dayOf, isOverdue } from "@/lib/features/library/skills/attestation";
import { provenanceOf } from "@/lib/features/library/skills/provenance";
import { resolveSkill, skillRef } from "@/lib/features/library/skills/resolve-skill";
import { findRevision } from "@/lib/features/library/skills/revisions";
import { loadSummary } from "@/lib/features/library/skills/skill-summary";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { revisionNumber } from "@/lib/server/operation/inputs";
import { shadowingOf } from "./shadowing";
import { isSwitchedOn } from "./switch-skill";

/** Everything that the detail page shows, at the latest revision or an earlier one. */
export const viewSkill = defineQuery({
  input: z.object({ ref: skillRef, revision: revisionNumber.optional() }),
  authorize: (ctx, { ref }) => resolveSkill(ctx, ref),
  async run(ctx, input, skill) {
    const revision = await findRevision(ctx.db, skill, input.revision);
    const latest = input.revision ? await findRevision(ctx.db, skill) : revision;
    return {
      ...(await loadSummary(ctx.db, ctx.actor, skill)),
      can: skill.can,
      archived: skill.archivedAt !== null,
      user_invocable: skill.userInvocable,
      model_invocable: skill.modelInvocable,
      always_apply: skill.alwaysApply,
      enabled: await isSwitchedOn(ctx, skill),
      shadowing: skill.archivedAt ? null : await shadowingOf(ctx, skill),
      attestation: await approvalOf(ctx.db, revision.id),
      review_by: skill.reviewBy && dayOf(skill.reviewBy),
      overdue: isOverdue(skill),
      review: await reviewStateOf(ctx.db, skill),
      captured_from: await captureLinks(ctx, skill.id),
      provenance: await provenanceOf(ctx, skill),
      revision: revision.number,
      is_latest: revision.id === latest.id,
      latest_revision: latest.number,
      digest: revision.digest,
      imported_from: revision.importedFrom,
      source: revision.source,
      files: revision.files.map(({ path, sha256, size }) => ({ path, sha256, size })),
    };
  },
});

export type SkillDetail = ResultOf<typeof viewSkill>;
