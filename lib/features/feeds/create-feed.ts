import { z } from "zod";
import { findSkillFor, refuseIfArchived } from "@/lib/features/skills/guarded-skill";
import { defineCommand } from "@/lib/operation/define";
import { displayName, id } from "@/lib/operation/inputs";
import { newToken } from "@/lib/platform/secrets";
import { requiredSetting } from "@/lib/platform/settings";
import { feedEvent, requireFeedsOn } from "./feed";

/** The result is the only place where its address ever appears. */
export const createFeed = defineCommand({
  scope: "full",
  input: z.strictObject({ name: displayName, skill_id: id.nullable().default(null) }),
  async authorize(ctx, { skill_id }) {
    await requireFeedsOn(ctx.db);
    if (skill_id) refuseIfArchived(await findSkillFor(ctx, skill_id, "view"));
  },
  async run({ db, actor }, { name, skill_id }) {
    const { token, tokenHash } = newToken("dbf_");
    const { id } = await db.feed.create({
      data: { userId: actor.id, skillId: skill_id, name, tokenHash },
    });
    const url = `${requiredSetting("DESKBOOK_URL")}/api/feeds/${token}`;
    return { result: { id, url }, events: [feedEvent("feed.created", id, { skill_id })] };
  },
});
