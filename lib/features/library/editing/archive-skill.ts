import { z } from "zod";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";

const SKILL_DELETED = auditAction("user_skill.deleted", "Archived a skill");

export const archiveSkill = defineCommand({
  summary: "Archive a skill, freeing its name and alias",
  route: "DELETE /user-skills/{skill_id}",
  input: z.strictObject({ skill_id: id }),
  output: nothing,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage").then(refuseIfArchived),
  async run({ db }, _input, skill) {
    await db.skill.update({ where: { id: skill.id }, data: { archivedAt: new Date() } });
    return { result: null, events: [skillEvent(SKILL_DELETED, skill)] };
  },
});
