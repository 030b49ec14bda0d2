import { z } from "zod";
import { floorInForce } from "@/lib/features/chat/chat-floor";
import { type Context, defineCommand } from "@/lib/operation/define";
import { id, revisionNote } from "@/lib/operation/inputs";
import { invalid } from "@/lib/platform/errors";
import { withFloor } from "@/lib/skill-file";
import { addSkill, authorizePlacement, type NewSkill } from "./add-skill";
import { contentInput, newSource } from "./content-input";
import { findSkillByName } from "./resolve-skill";
import { slashAlias } from "./slash-alias";

export const createSkill = defineCommand({
  input: z.strictObject({
    ...contentInput,
    slash_alias: slashAlias.optional(),
    note: revisionNote,
    forked_from: z.string().min(1).max(200).nullish(),
    source_message_id: id.nullish(),
    scope: z.enum(["user", "team"]).optional(),
    owner_team_id: id.nullish(),
  }),
  authorize(ctx, { scope, owner_team_id, source_message_id }) {
    if (scope && (scope === "team") !== Boolean(owner_team_id)) {
      throw invalid("owner_team_id", "Give owner_team_id when scope is team, and only then.");
    }
    return authorizePlacement(ctx, {
      ownerTeamId: owner_team_id,
      sourceMessageId: source_message_id,
    });
  },
  run: async (ctx, input, placement) =>
    addSkill(ctx, placement, {
      source: withFloor(newSource(input), await tierOfChat(ctx, placement.sourceMessageId)),
      files: input.files ?? [],
      slashAlias: input.slash_alias,
      note: input.note,
      fork: input.forked_from ? await claimedSource(ctx, input.forked_from) : undefined,
    }),
});

/** The slug is kept as given. It is linked only if it names a skill that the caller can see. */
async function claimedSource(ctx: Context, slug: string): Promise<NewSkill["fork"]> {
  const named = await findSkillByName(ctx, slug);
  const source = named?.slug === slug ? named : null;
  return { slug, skillId: source?.id ?? null, revisionId: source?.publishedRevisionId ?? null };
}

/** A captured skill starts as confidential as the chat that it came from. */
async function tierOfChat({ db }: Context, messageId: string | null): Promise<number | undefined> {
  const message = messageId ? await db.message.findUnique({ where: { id: messageId } }) : null;
  return message ? (await floorInForce(db, message.chatId))?.tier : undefined;
}
