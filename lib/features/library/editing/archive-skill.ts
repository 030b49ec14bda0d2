import { z } from "zod";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";

export const archiveSkill = defineCommand({
  input: z.strictObject({ skill_id: id }),
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage").then(refuseIfArchived),
  async run({ db }, _input, skill) {
    await db.skill.update({ where: { id: skill.id }, data: { archivedAt: new Date() } });
    return { result: null, events: [skillEvent("user_skill.deleted", skill)] };
  },
});
