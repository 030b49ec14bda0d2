import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { fetched } from "@/lib/features/library/skills/skill-event";
import { loadRow, skillRow } from "@/lib/features/library/skills/skill-row";
import { defineQuery, id } from "@/lib/server/operation";

export const getEditableSkill = defineQuery({
  summary: "Get the latest revision of a skill that you can edit",
  route: "GET /user-skills/{skill_id}",
  input: z.object({ skill_id: id }),
  output: skillRow,
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "edit"),
  run: ({ db }, _input, skill) => loadRow(db, skill.id),
  discloses: (skill, { revision, digest }) => fetched(skill, { revision, digest }),
});
