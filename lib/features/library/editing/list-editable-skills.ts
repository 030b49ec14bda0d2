import { z } from "zod";
import { presentRow, skillRow } from "@/lib/features/library/skills/skill-row";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { skillFilter } from "@/lib/server/access/skill-filter";
import { auditAction, barePageOf, defineQuery, paged, pageInput } from "@/lib/server/operation";

const SKILL_LISTED = auditAction("user_skill.listed", "Fetched the skills that they can edit");

export const listEditableSkills = defineQuery({
  summary: "List the skills that you can edit",
  route: "GET /user-skills",
  input: z.object(pageInput),
  output: barePageOf(skillRow),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      async ({ skip, take }) => {
        const rows = await db.$queryRaw<{ id: string }[]>`
          SELECT s.id FROM skills s
          WHERE s.archived_at IS NULL AND ${skillFilter(actor, "edit")}
          ORDER BY s.updated_at DESC, s.id OFFSET ${skip} LIMIT ${take}`;
        return db.skill.findMany({
          where: { id: { in: rows.map((row) => row.id) } },
          include: { headRevision: true },
          orderBy: [{ updatedAt: "desc" }, { id: "asc" }],
        });
      },
      (skill) => presentRow({ skill, head: skill.headRevision }),
    ),
  discloses: (_anyone, { items }) => {
    if (items.length === 0) return [];
    const details = { skill_ids: items.map(({ id }) => id) };
    return [{ action: SKILL_LISTED, resourceType: "user_skill", resourceId: null, details }];
  },
});
