import { z } from "zod";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { draftEvent, lockOwnDraft } from "./draft";

const DRAFT_DISCARDED = auditAction("draft.discarded", "Discarded a draft");
const DRAFT_RESTORED = auditAction("draft.restored", "Restored a draft");

export const discardDraft = defineCommand({
  summary: "Hide a draft, or bring it back",
  input: z.strictObject({ draft_id: id, discarded: z.boolean().default(true) }),
  output: nothing,
  authorize: (ctx, { draft_id }) => lockOwnDraft(ctx, draft_id),
  async run({ db }, { discarded }, draft) {
    if (discarded === (draft.discardedAt !== null)) return { result: null, events: [] };
    await db.draft.update({
      where: { id: draft.id },
      data: { discardedAt: discarded ? new Date() : null },
    });
    return {
      result: null,
      events: [draftEvent(discarded ? DRAFT_DISCARDED : DRAFT_RESTORED, draft)],
    };
  },
});
