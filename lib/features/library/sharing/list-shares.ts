import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import type { GranteeType } from "@/lib/server/database";
import { defineQuery, id, pageOf, type ResultOf, uuid } from "@/lib/server/operation";
import { effectiveAccess, personWithAccess, WITH_GRANTEES } from "./effective-access";
import { type Grantee, shareView } from "./share-skill";

const listedShare = shareView.extend({
  name: z.string(),
  email: z.string().nullable(),
  member_count: z.int().nullable(),
});

export const listShares = defineQuery({
  summary: "List a skill's shares, and who has access through them",
  route: "GET /user-skills/{skill_id}/shares",
  input: z.object({ skill_id: id }),
  output: pageOf(listedShare).extend({
    owner: z.object({ team_id: uuid.nullable(), name: z.string() }),
    people: z.array(personWithAccess).describe("Who has access, and why."),
    can_manage: z.boolean(),
  }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "edit"),
  async run({ db }, { skill_id }, { can }) {
    const skill = await db.skill.findUniqueOrThrow({
      where: { id: skill_id },
      include: WITH_GRANTEES,
    });
    return {
      items: skill.shares.map(({ id, granteeType, user, team, role, held }) => ({
        id,
        grantee: granteeOf(granteeType, user?.id ?? team?.id),
        role,
        held,
        name: user?.displayName ?? team?.name ?? "Everyone",
        email: user?.email ?? null,
        member_count: team?.members.length ?? null,
      })),
      next_cursor: null,
      owner: {
        team_id: skill.ownerTeamId,
        name: skill.ownerUser?.displayName ?? skill.ownerTeam?.name ?? "",
      },
      people: effectiveAccess(skill),
      can_manage: can.manage,
    };
  },
});

export type Sharing = ResultOf<typeof listShares>;

function granteeOf(type: GranteeType, id: string | undefined): Grantee {
  return type === "everyone" || id === undefined ? { type: "everyone", id: null } : { type, id };
}
