import { z } from "zod";
import { defineQuery } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { findSkillFor } from "./guarded-skill";
import { fetched } from "./skill-event";
import { loadRow } from "./skill-row";

export const getEditableSkill = defineQuery({
  input: z.object({ skill_id: id }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "edit"),
  run: ({ db }, _input, skill) => loadRow(db, skill),
  discloses: (skill, { revision, digest }) => fetched(skill, { revision, digest }),
});
