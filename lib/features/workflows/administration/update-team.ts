import { z } from "zod";
import {
  explainTakenSlug,
  lockTeamToManage,
  presentTeam,
  teamEvent,
  teamSlug,
  teamView,
} from "@/lib/features/identity/teams/team";
import { refuseTakenName } from "@/lib/features/identity/teams/team-names";
import { releaseAllHolds } from "@/lib/features/library/skills/holds";
import { changedFields, renaming } from "@/lib/server/audit/event";
import { auditAction, defineCommand, displayName, id } from "@/lib/server/operation";

const TEAM_UPDATED = auditAction("team.updated", "Changed a team");

export const updateTeam = defineCommand({
  summary: "Change a team's name, slug or review rules. Renaming keeps the slug",
  route: "PATCH /admin/teams/{team_id}",
  input: z.strictObject({
    team_id: id,
    name: displayName.optional(),
    slug: teamSlug.optional(),
    requires_review: z.boolean().optional(),
    requires_tests: z.boolean().optional(),
  }),
  output: teamView,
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
    const updated = teamEvent(TEAM_UPDATED, team, details);
    return { result: presentTeam(team), events: changed_fields.length > 0 ? [updated] : [] };
  },
});
