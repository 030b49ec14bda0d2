import { z } from "zod";
import { strictestTier } from "@/lib/core/prompt/tiers";
import { countedTopic, type SetAside, setAside } from "@/lib/core/rule-drafting/terms";
import { OPEN_DRAFT } from "@/lib/features/library/drafts/draft";
import type { Db } from "@/lib/server/database";
import { RuleSourceKind, RuleSourceStatus } from "@/lib/server/generated/enums";
import { whyWaiting } from "@/lib/server/jobs/queue";
import { defineQuery, timestamp, uuid } from "@/lib/server/operation";
import {
  type Drafting,
  draftingInput,
  draftingStatus,
  findOwnDrafting,
  readWhole,
  topicsIn,
} from "./drafting";

const draftingFile = z.object({
  number: z.int().describe("By which the draft cites it."),
  file_id: uuid,
  name: z.string(),
  sha256: z.string(),
  status: z.enum(RuleSourceStatus).describe("Only one that is read is counted."),
  error: z.string().nullable(),
  notices: z.array(z.string()),
  set_aside: z.array(setAside).describe("What the model claimed, and no quotation bore out."),
  model: z.string().nullable().describe("The last that it was sent to."),
  tier: z.int().nullable(),
  input_tokens: z.int(),
  output_tokens: z.int(),
});

export const draftingView = draftingStatus.extend({
  kind: z.enum(RuleSourceKind),
  error: z.string().nullable(),
  waiting_reason: z.string().nullable(),
  model: z.string(),
  minimum_inference_tier: z.int().nullable(),
  system_prompt: z.string(),
  created_at: timestamp,
  files: z.array(draftingFile),
  topics: z.array(countedTopic),
  draft: z.object({ id: uuid, source: z.string() }).nullable().describe("Until it is saved."),
});

export type DraftingView = z.output<typeof draftingView>;

export const getRuleDrafting = defineQuery({
  summary: "Get the progress, the sources and the receipt of a drafting of rules",
  route: "GET /playbooks/draftings/{drafting_id}",
  input: draftingInput,
  output: draftingView,
  authorize: findOwnDrafting,
  run: ({ db }, _input, drafting) => presentDrafting(db, drafting),
});

export async function presentDrafting(db: Db, drafting: Drafting): Promise<DraftingView> {
  const { id, status, kind, error, model, sources } = drafting;
  return {
    ...{ id, status, kind, error, model },
    waiting_reason: await whyWaiting(db, "rule_drafting", id),
    minimum_inference_tier: strictestTier(sources.map(({ document }) => document.tierFloor)),
    system_prompt: drafting.systemPrompt,
    created_at: drafting.createdAt.toISOString(),
    files: sources.map(({ document, ...source }) => ({
      number: source.number,
      file_id: source.documentId,
      name: document.name,
      sha256: document.sha256,
      status: source.status,
      error: source.error,
      notices: document.notices,
      set_aside: source.setAside as SetAside[],
      model: source.model,
      tier: source.tier,
      input_tokens: source.inputTokens,
      output_tokens: source.outputTokens,
    })),
    topics: topicsIn(readWhole(drafting)),
    draft: await db.draft.findFirst({
      where: { ruleDraftingId: id, ...OPEN_DRAFT },
      orderBy: { updatedAt: "desc" },
      select: { id: true, source: true },
    }),
  };
}
