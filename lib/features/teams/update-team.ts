import { z } from "zod";
import { changedFields, renaming } from "@/lib/audit/event";
import { releaseAllHolds } from "@/lib/features/skills/holds";
import { defineCommand } from "@/lib/operation/define";
import { displayName, id } from "@/lib/operation/inputs";
import { explainTakenSlug, lockTeamToManage, presentTeam, teamEvent, teamSlug } from "./team";
import { refuseTakenName } from "./team-names";

export const updateTeam = defineCommand({
  input: z.strictObject({
    team_id: id,
    name: displayName.optional(),
    slug: teamSlug.optional(),
    requires_review: z.boolean().optional(),
    requires_tests: z.boolean().optional(),
  }),
  authorize: (ctx, { team_id }) => lockTeamToManage(ctx, team_id),
  async run({ db }, { name, slug, requires_review, requires_tests }, before) {
    if (name && name !== before.name && !slug) await refuseTakenName(db, name, before.id);
    const data = { name, slug, requiresReview: requires_review, requiresTests: requires_tests };
    const team = await db.team.update({ where: { id: before.id }, data }).catch(explainTakenSlug);
    if (before.requiresReview && !team.requiresReview) await releaseAllHolds(db);

    const changed_fields = changedFields(presentTeam(before), presentTeam(team));
    const details = {
      changed_fields,
      ...renaming(before.name, team.name),
      requires_review: team.requiresReview,
      requires_tests: team.requiresTests,
    };
    const updated = teamEvent("team.updated", team, details);
    return { result: presentTeam(team), events: changed_fields.length > 0 ? [updated] : [] };
  },
});
