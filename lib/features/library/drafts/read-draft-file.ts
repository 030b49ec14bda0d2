import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { encodeContent, encodedContent } from "@/lib/features/library/skills/files";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { visibleRevisions } from "@/lib/features/library/skills/revisions";
import { defineQuery, id } from "@/lib/server/operation";
import { contentKey } from "./draft";

export const readDraftFile = defineQuery({
  summary: "Read a file from your own draft, or else from the skill being edited",
  input: z.object({ key: contentKey, draft_id: id, skill_id: id.nullable() }),
  output: encodedContent,
  async authorize(ctx, { key, draft_id, skill_id }) {
    const held = await ctx.db.draftContent.findFirst({
      where: { key, draft: { id: draft_id, userId: ctx.actor.id } },
    });
    if (held || !skill_id) return held;

    const skill = await findSkillFor(ctx, skill_id, "view");
    const revision = await visibleRevisions(ctx.db, skill);
    return ctx.db.blob.findFirst({
      where: { sha256: key, files: { some: { revision } } },
    });
  },
  run(_ctx, _input, stored) {
    if (!stored) throw notFound("file");
    return encodeContent(stored.bytes);
  },
});
