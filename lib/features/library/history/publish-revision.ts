import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { clearRevision } from "@/lib/features/library/confidentiality/gate";
import { textLoosening } from "@/lib/features/library/protection/loosened-text";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { releaseHolds } from "@/lib/features/library/skills/holds";
import {
  isApproved,
  needsReview,
  publish,
  withdrawReviews,
} from "@/lib/features/library/skills/publication";
import { readersOf } from "@/lib/features/library/skills/readers";
import { findRevision, loadRevision } from "@/lib/features/library/skills/revisions";
import { SKILL_PUBLISHED, skillEvent } from "@/lib/features/library/skills/skill-event";
import { loadRow, skillRow } from "@/lib/features/library/skills/skill-row";
import { defineCommand, id, revisionNumber } from "@/lib/server/operation";

export const publishRevision = defineCommand({
  summary: "Give users another revision, which must be approved where review is required",
  route: "POST /user-skills/{skill_id}/versions/{revision}/publish",
  input: z.strictObject({
    skill_id: id,
    revision: revisionNumber,
    in_use: revisionNumber.optional().describe("If another is in use, this is 409 stale_revision."),
    ...answerInput,
  }),
  output: skillRow,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage").then(refuseIfArchived),
  async run(ctx, input, before) {
    const { db, actor } = ctx;
    const revision = await findRevision(db, before, input.revision);
    if (revision.id === before.publishedRevisionId) {
      return { result: await loadRow(db, before.id), events: [] };
    }
    const earlier = await loadRevision(db, before.publishedRevisionId);
    if (input.in_use !== undefined && input.in_use !== earlier.number) {
      throw conflict(
        "stale_revision",
        `People now use revision ${earlier.number}. Reload, and look again.`,
      );
    }
    if (!(await isApproved(db, revision.id)) && (await needsReview(db, before))) {
      const detail = `This skill needs review, and revision ${revision.number} has not been approved.`;
      throw conflict("review_required", detail);
    }
    const skill = await publish(db, before, revision);
    const settled = await clearRevision(ctx, revision, await readersOf(db, skill.id), input);
    await releaseHolds(db, skill.id);
    // Its approval would otherwise undo the rollback.
    const withdrawn = await withdrawReviews(db, { revisionId: earlier.id }, actor.id);
    const details = {
      revision: revision.number,
      digest: revision.digest,
      reviews_withdrawn: withdrawn.length,
    };
    return {
      result: await loadRow(db, skill.id),
      events: [
        skillEvent(SKILL_PUBLISHED, skill, details),
        ...textLoosening(earlier, revision),
        ...settled,
      ],
    };
  },
});
