import { z } from "zod";
import { invalid } from "@/lib/core/errors";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { acceptedProposal, proposalInput } from "@/lib/features/library/drafts/accepted-proposal";
import { folderOf } from "@/lib/features/library/protection/material";
import {
  addSkill,
  authorizePlacement,
  type NewSkill,
} from "@/lib/features/library/saving/add-skill";
import { findSkillByName } from "@/lib/features/library/skills/resolve-skill";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { skillRow } from "@/lib/features/library/skills/skill-row";
import { slashAlias } from "@/lib/features/library/skills/slash-alias";
import { type Context, defineCommand, id, revisionNote } from "@/lib/server/operation";
import { contentInput, newSource } from "./content-input";

export const createSkill = defineCommand({
  summary: "Create a skill from source, or from slug, display_name, description and body",
  route: "POST /user-skills",
  status: 201,
  once: true,
  input: z.strictObject({
    ...contentInput,
    ...proposalInput,
    slash_alias: slashAlias.optional(),
    note: revisionNote,
    forked_from: z.string().min(1).max(200).nullish(),
    source_message_id: id.nullish(),
    scope: z.enum(["user", "team"]).optional(),
    owner_team_id: id.nullish(),
    ...answerInput,
  }),
  output: skillRow,
  authorize(ctx, { scope, owner_team_id, source_message_id }) {
    if (scope && (scope === "team") !== Boolean(owner_team_id)) {
      throw invalid("owner_team_id", "Give owner_team_id when scope is team, and only then.");
    }
    return authorizePlacement(ctx, {
      ownerTeamId: owner_team_id,
      sourceMessageId: source_message_id,
    });
  },
  async run(ctx, input, placement) {
    const claimed = input.forked_from ? await claimedSource(ctx, input.forked_from) : null;
    return addSkill(ctx, placement, {
      source: newSource(input),
      files: input.files ?? [],
      from: [...(await acceptedProposal(ctx, input)), ...(claimed?.from ?? [])],
      slashAlias: input.slash_alias,
      note: input.note,
      fork: claimed?.fork,
      answer: input,
    });
  },
});

/** The slug is kept as given. It is linked only if it names a skill that the caller can see. */
async function claimedSource(ctx: Context, slug: string): Promise<Pick<NewSkill, "fork" | "from">> {
  const named = await findSkillByName(ctx, slug);
  if (named?.slug !== slug) return { fork: { slug, skillId: null, revisionId: null }, from: [] };
  const revision = await loadRevision(ctx.db, named.publishedRevisionId);
  return { fork: { slug, skillId: named.id, revisionId: revision.id }, from: folderOf(revision) };
}
