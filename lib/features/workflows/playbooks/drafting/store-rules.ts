import { conflict } from "@/lib/core/errors";
import { writePlaybook } from "@/lib/core/rule-drafting/write-playbook";
import { storeProposal } from "@/lib/features/workflows/capture/store-proposal";
import { auditAction, type Context, type Outcome } from "@/lib/server/operation";
import { draftingEvent, findOwnDrafting, materialsOf, readWhole, topicsIn } from "./drafting";

const DRAFTING_FINISHED = auditAction("rule_drafting.finished", "Finished drafting rules");

/** Makes an ordinary draft of what has been read, with the tier and origins of all the files. */
export async function storeRules(
  ctx: Context,
  drafting_id: string,
): Promise<Outcome<{ draft_id: string }>> {
  const drafting = await findOwnDrafting(ctx, { drafting_id });
  const { id, kind, sources } = drafting;
  const read = readWhole(drafting);
  const topics = topicsIn(read);
  if (topics.length === 0) {
    throw conflict("no_rules", "The model found no terms to make rules of in what it read.");
  }
  const proposal = { target: null, files: [], source: writePlaybook(kind, topics, read.length) };
  const { result, events } = await storeProposal(ctx, proposal, {
    from: materialsOf(drafting),
    note: `Drafted by a model from ${kind === "template" ? "a template" : "signed contracts"}`,
    ruleDraftingId: id,
  });
  await ctx.db.ruleDrafting.update({ where: { id }, data: { status: "completed", error: null } });
  const details = { rules: topics.length, read: read.length, unread: sources.length - read.length };
  return {
    result: { draft_id: result.draft_id },
    events: [...events, draftingEvent(DRAFTING_FINISHED, drafting, details)],
  };
}
