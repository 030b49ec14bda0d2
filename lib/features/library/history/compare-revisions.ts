import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { findRevision, visibleRevisions } from "@/lib/features/library/skills/revisions";
import { fetched } from "@/lib/features/library/skills/skill-event";
import { defineQuery, id, revisionNumber } from "@/lib/server/operation";
import { compare, comparison, NOTHING } from "./comparison";

export const compareRevisions = defineQuery({
  summary: "Compare a revision with another, by default the one before it",
  route: "GET /user-skills/{skill_id}/compare",
  input: z.object({ skill_id: id, from: revisionNumber.optional(), to: revisionNumber }),
  output: comparison.extend({ from: z.int().nullable(), to: z.int() }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  async run({ db }, input, skill) {
    const after = await findRevision(db, skill, input.to);
    const previous = await db.revision.findFirst({
      where: { AND: [await visibleRevisions(db, skill), { number: { lt: after.number } }] },
      select: { number: true },
      orderBy: { number: "desc" },
    });
    const from = input.from ?? previous?.number ?? null;
    const before = from === null ? NOTHING : await findRevision(db, skill, from);
    return { from, to: after.number, ...(await compare(db, before, after)) };
  },
  discloses: (skill, { to }) => fetched(skill, { part: "changes", revision: to }),
});
