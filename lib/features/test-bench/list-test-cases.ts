import { z } from "zod";
import { findSkillFor } from "@/lib/features/skills/guarded-skill";
import { findRevision } from "@/lib/features/skills/revisions";
import { fetched } from "@/lib/features/skills/skill-event";
import { defineQuery } from "@/lib/operation/define";
import { id, revisionNumber } from "@/lib/operation/inputs";
import { Refusal } from "@/lib/platform/errors";
import { openCases } from "./case-folder";

export const listTestCases = defineQuery({
  input: z.object({ skill_id: id, revision: revisionNumber.optional() }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  async run({ db }, input, skill) {
    const revision = await findRevision(db, skill, input.revision);
    const folder = await openCases(db, revision).catch(Refusal.only);
    const unreadable = folder instanceof Refusal;
    return {
      items: unreadable ? [] : folder.cases,
      next_cursor: null,
      revision: revision.number,
      problem: unreadable ? folder.problem.detail : null,
    };
  },
  discloses: (skill, { revision }) => fetched(skill, { part: "cases", revision }),
});
