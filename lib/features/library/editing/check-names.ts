import { z } from "zod";
import { authorizePlacement } from "@/lib/features/library/saving/add-skill";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { aliasTakenMessage } from "@/lib/features/library/skills/slash-alias";
import { freeSlug, type Owner, slugTakenMessage } from "@/lib/features/library/skills/taken-names";
import { defineQuery, id } from "@/lib/server/operation";

const nameCheck = z.object({
  alias_error: z.string().nullable(),
  slug_error: z.string().nullable(),
  free_slug: z.string().describe("The wanted slug, or the nearest one that is free."),
});

export type NameCheck = z.output<typeof nameCheck>;

export const checkNames = defineQuery({
  summary: "Warn of a taken name while someone types, though only saving can settle it",
  input: z.object({
    slug: z.string().max(200),
    slash_alias: z.string().max(200),
    /** The skill being edited, or else the team that will own the new one. */
    skill_id: id.nullish(),
    owner_team_id: id.nullish(),
  }),
  output: nameCheck,
  async authorize(ctx, { skill_id, owner_team_id }): Promise<Owner> {
    if (!skill_id) return (await authorizePlacement(ctx, { ownerTeamId: owner_team_id })).owner;
    const { ownerUserId, ownerTeamId } = await findSkillFor(ctx, skill_id, "edit");
    return { ownerUserId, ownerTeamId };
  },
  async run({ db }, { slug, slash_alias, skill_id }, owner) {
    const rivals = await db.skill.findMany({
      where: {
        ...owner,
        archivedAt: null,
        id: { not: skill_id ?? undefined },
        OR: [{ slug }, { slashAlias: slash_alias }],
      },
    });
    const aliasTaken = rivals.some((rival) => rival.slashAlias === slash_alias);
    const slugTaken = rivals.some((rival) => rival.slug === slug);
    return {
      alias_error: aliasTaken ? aliasTakenMessage(slash_alias) : null,
      slug_error: slugTaken ? slugTakenMessage(slug) : null,
      free_slug: slugTaken ? await freeSlug(db, owner, slug) : slug,
    };
  },
});
