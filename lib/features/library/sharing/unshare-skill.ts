import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { lockSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { releaseHolds, rememberShare } from "@/lib/features/library/skills/holds";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { auditAction, defineCommand, id } from "@/lib/server/operation";
import { shareDetails, shareView } from "./share-skill";

export const SKILL_UNSHARED = auditAction("user_skill.unshared", "Stopped sharing a skill");

export const unshareSkill = defineCommand({
  summary: "Remove a share",
  route: "DELETE /user-skills/{skill_id}/shares/{share_id}",
  status: 204,
  input: z.strictObject({ skill_id: id, share_id: id }),
  output: shareView.pick({ role: true }),
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage"),
  async run({ db }, { share_id }, skill) {
    const share = skill.shares.find((candidate) => candidate.id === share_id);
    if (!share) throw notFound("share");
    await rememberShare(db, skill, share);
    await db.share.delete({ where: { id: share.id } });
    await releaseHolds(db, skill.id);
    return {
      // For undoing, since the caller's own list may be behind.
      result: { role: share.role },
      events: [skillEvent(SKILL_UNSHARED, skill, shareDetails(share))],
    };
  },
});
