import { z } from "zod";
import { lockSkillFor } from "@/lib/features/skills/guarded-skill";
import { releaseHolds, rememberShare } from "@/lib/features/skills/holds";
import { skillEvent } from "@/lib/features/skills/skill-event";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { notFound } from "@/lib/platform/errors";
import { shareDetails } from "./share-details";

export const unshareSkill = defineCommand({
  input: z.strictObject({ skill_id: id, share_id: id }),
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
      events: [skillEvent("user_skill.unshared", skill, shareDetails(share))],
    };
  },
});
