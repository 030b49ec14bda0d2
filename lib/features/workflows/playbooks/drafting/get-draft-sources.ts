import { z } from "zod";
import { fencedSkill } from "@/lib/core/prompt/fenced-skill";
import { loadDocuments } from "@/lib/features/chat/documents/readable";
import { findOwnDraft } from "@/lib/features/library/drafts/draft";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { findVisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { visibleRevisions } from "@/lib/features/library/skills/revisions";
import type { Db, Draft, Message } from "@/lib/server/database";
import { type Context, defineQuery, id, uuid } from "@/lib/server/operation";
import { loadDrafting, readWhole } from "./drafting";
import { draftingView, presentDrafting } from "./get-rule-drafting";

const draftSources = z.object({
  files: z.array(z.object({ id: uuid, name: z.string(), text: z.string() })),
  direct: z.boolean().describe("False if the files were only discussed in the draft’s chat."),
  earlier: z.string().describe("The skill that the draft changes, as it was."),
  drafting: draftingView.nullable(),
});

export type DraftSources = z.output<typeof draftSources>;

export const getDraftSources = defineQuery({
  summary: "Get the files that a model drafted from, to compare with your draft or its answer",
  input: z.strictObject({ draft_id: id.optional(), message_id: id.optional() }),
  output: draftSources,
  async authorize(ctx, { draft_id, message_id }) {
    const draft = draft_id ? await findOwnDraft(ctx, draft_id) : null;
    const answerId = message_id ?? draft?.sourceMessageId;
    return { draft, answer: answerId ? await requireOwnAnswer(ctx, answerId) : null };
  },
  async run(ctx, _input, { draft, answer }) {
    const { db } = ctx;
    const drafting = draft?.ruleDraftingId ? await loadDrafting(db, draft.ruleDraftingId) : null;
    const given = drafting
      ? readWhole(drafting).map(({ documentId }) => documentId)
      : [draft?.sourceFileId ?? []].flat();
    const ids = answer && given.length === 0 ? await attachedBefore(db, answer) : given;
    const { readable } = await loadDocuments(db, ids);
    return {
      files: readable.map(({ id, name, text }) => ({ id, name, text })),
      direct: given.length > 0 || fencedSkill(answer?.content ?? "") !== null,
      earlier: draft && ids.length > 0 ? await baseSourceOf(ctx, draft) : "",
      drafting: drafting && (await presentDrafting(db, drafting)),
    };
  },
});

async function attachedBefore(db: Db, { chatId, position }: Message): Promise<string[]> {
  const message = { chatId, position: { lt: position }, superseded: false };
  const documents = await db.document.findMany({
    where: { messages: { some: { message } } },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  return documents.map((document) => document.id);
}

async function baseSourceOf(ctx: Context, { skillId, baseRevision }: Draft): Promise<string> {
  const skill = skillId && (await findVisibleSkill(ctx, skillId));
  if (!skill || baseRevision === null) return "";
  const base = await ctx.db.revision.findFirst({
    where: { AND: [await visibleRevisions(ctx.db, skill), { number: baseRevision }] },
  });
  return base?.source ?? "";
}
