import { z } from "zod";
import { loadOrganization } from "@/lib/features/identity/organization/organization";
import { findSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { requiredSetting } from "@/lib/server/settings";

/** What the lines for using a skill in another tool depend on. */
export const describeServing = defineQuery({
  input: z.object({ skill_id: id }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view").then(refuseIfArchived),
  async run({ db }, _input, skill) {
    const { feedsEnabled, flooredSkillsLeave } = await loadOrganization(db);
    return {
      url: requiredSetting("DESKBOOK_URL"),
      feeds_enabled: feedsEnabled,
      has_floor: skill.tierFloor !== null,
      held_back: skill.tierFloor !== null && !flooredSkillsLeave,
    };
  },
});

export type Serving = ResultOf<typeof describeServing>;
