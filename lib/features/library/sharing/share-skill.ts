import { z } from "zod";
import type { AuditDetails } from "@/lib/core/audit/event-view";
import { invalid } from "@/lib/core/errors";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { clearForReaders } from "@/lib/features/library/confidentiality/gate";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { isCoauthor, mustWait } from "@/lib/features/library/skills/holds";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import type { Db, Share, Skill } from "@/lib/server/database";
import { ShareRole } from "@/lib/server/generated/enums";
import { auditAction, defineCommand, id, uuid } from "@/lib/server/operation";

const SKILL_SHARED = auditAction("user_skill.shared", "Shared a skill");

const grantee = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["user", "team"]), id }),
  z.strictObject({ type: z.literal("everyone"), id: z.null().optional() }),
]);

export type Grantee = z.output<typeof grantee>;

export const shareView = z.object({
  id: uuid,
  grantee,
  role: z.enum(ShareRole),
  held: z.boolean().describe("It grants nothing until the skill is approved."),
});

export const shareSkill = defineCommand({
  summary: "Share a skill, or change the role of a grantee who already has it",
  route: "PUT /user-skills/{skill_id}/shares",
  input: z.strictObject({
    skill_id: id,
    grantee,
    role: z.enum(ShareRole),
    ...answerInput,
  }),
  output: shareView,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage").then(refuseIfArchived),
  async run(ctx, { grantee, role, ...answer }, before) {
    const { db } = ctx;
    await checkGrantee(db, before, grantee);
    const key = {
      skillId: before.id,
      granteeType: grantee.type,
      userId: grantee.type === "user" ? grantee.id : null,
      teamId: grantee.type === "team" ? grantee.id : null,
    };
    const existing = await db.share.findFirst({ where: key });
    if (existing?.role === role)
      return { result: { id: existing.id, grantee, role, held: existing.held }, events: [] };

    const settled = await clearForReaders(ctx, [before.id], "people", answer);
    const skill = await db.skill.findUniqueOrThrow({ where: { id: before.id } });
    const grant = { ...key, role };
    const keepsItsPlace = existing && !isCoauthor(existing) && !isCoauthor(grant);
    const held = keepsItsPlace ? existing.held : await mustWait(db, skill, grant);
    const share = existing
      ? await db.share.update({ where: { id: existing.id }, data: { role, held } })
      : await db.share.create({ data: { ...grant, held } });
    return {
      result: { id: share.id, grantee, role, held: share.held },
      events: [...settled, skillEvent(SKILL_SHARED, skill, shareDetails(share))],
    };
  },
});

async function checkGrantee(db: Db, skill: Skill, grantee: Grantee): Promise<void> {
  if (grantee.type === "everyone") return;
  if (grantee.id === skill.ownerUserId) throw invalid("grantee", "You already own this skill.");

  const where = { id: grantee.id };
  const found = await (grantee.type === "user"
    ? db.user.count({ where: { ...where, deactivatedAt: null } })
    : db.team.count({ where }));
  if (found === 0) throw invalid("grantee", `There is no ${grantee.type} with this id.`);
}

export function shareDetails(share: Share): AuditDetails {
  return {
    share_id: share.id,
    grantee_type: share.granteeType,
    grantee_id: share.userId ?? share.teamId,
    role: share.role,
    ...(share.held && { held: true }),
  };
}
