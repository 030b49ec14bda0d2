import { z } from "zod";
import type { AuditDetails } from "@/lib/core/audit/event-view";
import { Refusal } from "@/lib/core/errors";
import type { Problem } from "@/lib/core/problem";
import { distilMessage, distilSystemPrompt } from "@/lib/core/prompt/distil/instructions";
import {
  type ClearedModel,
  clearModel,
  requireKnownModel,
} from "@/lib/features/chat/models/clear-model";
import { refuseIfTooLarge } from "@/lib/features/chat/runtime/plan-run";
import type { SourcedText } from "@/lib/features/library/protection/material";
import { digestOf } from "@/lib/features/library/skills/content";
import { log } from "@/lib/server/log";
import {
  auditAction,
  defineTask,
  id,
  linesOf,
  type TaskContext,
  uuid,
} from "@/lib/server/operation";
import { problemFrom } from "@/lib/server/operation/problem";
import { progressOf } from "@/lib/server/operation/progress";
import { streamFailure } from "@/lib/server/operation/rest/responses";
import { DraftingDesk } from "./drafting-desk";
import { EditableSkills } from "./editable-skills";
import { listExisting, type ListingMode } from "./list-existing";
import {
  conversationMaterial,
  type Material,
  playbookMaterial,
  requireStillThere,
} from "./material";
import { errorsIn } from "./proposal";
import { runDrafting } from "./run-drafting";
import { storeProposal } from "./store-proposal";

const CAPTURE_REQUESTED = auditAction("capture.requested", "Asked a model to draft a skill");

/** In tokens, for the list of existing skills and the tools' own descriptions. */
const OVERHEAD = 1500;

export const distilled = z.object({
  outcome: z.enum(["new", "update", "nothing"]),
  draft_id: uuid.nullable(),
  source: z.string().nullable(),
  target_skill_id: uuid.nullable(),
  remarks: z.string().describe("The model’s closing words."),
  notices: z.array(z.string()),
});

export type Distilled = z.output<typeof distilled>;

export const distilEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("progress"), step: z.string() }),
  distilled.extend({ type: z.literal("complete") }),
  streamFailure,
]);

export type DistilEvent = z.output<typeof distilEvent>;

interface Job {
  material: Material;
  hint: string;
  model: ClearedModel;
  room: number;
}

/** It ends when its reader goes away. */
export const distilSkill = defineTask({
  summary: "Have a model draft a skill from a chat or a playbook",
  route: "POST /captures",
  limit: "model_calls",
  input: z
    .strictObject({
      chat_id: id.optional(),
      message_id: id.nullish(),
      file_id: id.optional().describe("A playbook, in place of a chat."),
      hint: z.string().trim().max(4000).nullish(),
      model: z.string().nullish(),
    })
    .refine(({ chat_id, file_id }) => Boolean(chat_id) !== Boolean(file_id), {
      path: ["chat_id"],
      error: "Give either a chat or, as file_id, a playbook.",
    }),
  output: linesOf(distilEvent),
  async authorize(ctx, { chat_id, message_id, file_id = "", model }) {
    await requireKnownModel(ctx.db, model);
    return chat_id
      ? conversationMaterial(ctx, chat_id, message_id)
      : playbookMaterial(ctx, file_id);
  },
  async run(ctx, input, material) {
    const job = await plan(ctx, material, input).catch(Refusal.only);
    const details: AuditDetails =
      job instanceof Refusal
        ? { refused: job.problem.code }
        : { model: job.model.name, tier: job.model.tier };
    await ctx.record({ action: CAPTURE_REQUESTED, ...material.resource, details });
    if (job instanceof Refusal) throw job;
    return progressOf<DistilEvent>((emit, stop) => logged(ctx, job, emit, stop));
  },
});

async function plan(
  ctx: TaskContext,
  material: Material,
  input: { hint?: string | null; model?: string | null },
): Promise<Job> {
  const hint = input.hint ?? "";
  const model = await clearModel(ctx.db, input.model || material.modelName, [material]);
  const parts = [
    { label: "Instructions", text: distilSystemPrompt(true) + hint },
    { label: "Tools and your skills", tokens: OVERHEAD },
    { label: `The ${material.kind}`, text: material.text },
  ];
  return { material, hint, model, room: refuseIfTooLarge(parts, model) };
}

/** Writes one line for the run, with no content, however it ends. */
async function logged(
  ctx: TaskContext,
  job: Job,
  emit: (event: DistilEvent) => void,
  stop: AbortSignal,
): Promise<DistilEvent> {
  const started = performance.now();
  const facts: { mode?: ListingMode; outcome?: string } = {};
  try {
    const report = (step: string): void => emit({ type: "progress", step });
    const result = await distil(ctx, job, { report, stop, onMode: (mode) => (facts.mode = mode) });
    facts.outcome = result.outcome;
    return { type: "complete", ...result };
  } catch (error) {
    facts.outcome = stop.aborted ? "cancelled" : "failed";
    return { type: "error", error: stop.aborted ? CANCELLED : problemFrom(error, ctx.requestId) };
  } finally {
    const { kind, messageCount } = job.material;
    const durationMs = Math.round(performance.now() - started);
    log().info({ requestId: ctx.requestId, kind, messageCount, durationMs, ...facts }, "distilled");
  }
}

const CANCELLED: Problem = { status: 499, code: "cancelled", detail: "This was cancelled." };

async function distil(
  ctx: TaskContext,
  { material, hint, model, room }: Job,
  watch: { report: (step: string) => void; stop: AbortSignal; onMode: (mode: ListingMode) => void },
): Promise<Distilled> {
  const { report, stop } = watch;
  report("Looking through your skills");
  const skills = new EditableSkills(ctx, model.tier);
  const existing = model.supportsTools
    ? await listExisting(ctx.db, skills, { model, material, stop })
    : null;
  if (existing) watch.onMode(existing.mode);

  report(`Reading the ${material.kind}`);
  const desk = new DraftingDesk(ctx.db, skills, { tier: model.tier, room });
  const message = (withTools: boolean): SourcedText => ({
    text: distilMessage({
      ...material,
      material: material.text,
      hint,
      existing: withTools ? existing : null,
    }),
    from: material.from,
  });
  const remarks = await runDrafting(ctx.db, { model, desk, message, report, stop });

  const { proposal, notices } = desk;
  if (material.cut > 0) {
    const cut = material.cut.toLocaleString("en");
    notices.add(`This is a long chat, so the model did not read ${cut} characters in its middle.`);
  }
  if (!proposal || digestOf(proposal) === proposal.target?.head.digest) {
    const none = { draft_id: null, source: null, target_skill_id: null };
    return { outcome: "nothing", ...none, remarks, notices: [...notices] };
  }
  if (errorsIn(proposal).length > 0) notices.add("The draft has errors. Mend them in the wizard.");
  const from = [...material.from, ...desk.readBesidesTarget().from];
  const { kind, sourceMessageId, resource } = material;
  const sourceFileId = kind === "playbook" ? resource.resourceId : null;
  const note = `Drafted by a model from a ${kind}`;
  const stored = await ctx.commit(async (db) => {
    await requireStillThere({ ...ctx, db }, material);
    return storeProposal({ ...ctx, db }, proposal, { from, note, sourceMessageId, sourceFileId });
  });
  return { outcome: proposal.target ? "update" : "new", ...stored, remarks, notices: [...notices] };
}
