import { z } from "zod";
import { citation } from "@/lib/core/citations/citation";
import { structuredParts, structuredPartsSchema } from "@/lib/core/output-formats/structured-parts";
import { type Problem, problem } from "@/lib/core/problem";
import { joinParts } from "@/lib/core/prompt/assemble";
import { checkAnswer, type Checking } from "@/lib/features/chat/answers/check-answer";
import { composePrompt, type Prompt } from "@/lib/features/chat/runtime/compose-prompt";
import { executeRun } from "@/lib/features/chat/runtime/execute-run";
import type { RunPlan, RunRequest } from "@/lib/features/chat/runtime/plan-run";
import { referenceRange } from "@/lib/features/chat/runtime/run-state";
import { textOf } from "@/lib/features/chat/runtime/turns";
import { refusalFor } from "@/lib/server/models/stream-reply";
import type { Context } from "@/lib/server/operation";
import { progressOf } from "@/lib/server/operation/progress";

export const trialEvent = z.discriminatedUnion("type", [
  z
    .object({ type: z.literal("prompt"), system: z.string(), message: z.string() })
    .describe("First, and again if the request has to be sent differently."),
  z.object({ type: z.literal("delta"), delta: z.string() }),
  referenceRange.extend({ type: z.literal("reference_read") }),
  z.object({
    type: z.literal("complete"),
    model: z.string().nullable(),
    tier: z.int().nullable(),
    input_tokens: z.int().nullable(),
    output_tokens: z.int().nullable(),
    answer: structuredPartsSchema
      .extend({ content: z.string(), citations: z.array(citation) })
      .nullable()
      .describe("The whole of it, checked. Null if nothing was sent."),
    notices: z.array(z.string()),
    error: problem.nullable(),
  }),
]);

export type TrialEvent = z.output<typeof trialEvent>;

const ANY_MODEL = { tier: 1, contextTokens: Infinity, supportsTools: true };

/** A trial ends when its reader goes away, since nothing would keep the answer. */
export function trialEvents(
  ctx: Context,
  plan: RunPlan,
  onJudging: Checking["onJudging"],
): AsyncGenerator<TrialEvent> {
  return progressOf<TrialEvent>(async (emit, stop) => {
    emit(promptEvent(plan, plan.prompt));
    const result = await executeRun(ctx, plan, {
      stop,
      onText: (delta) => emit({ type: "delta", delta }),
      onNewPrompt: async (prompt) => emit(promptEvent(plan, prompt)),
      onReferenceRead: async (range) => emit({ type: "reference_read", ...range }),
    });
    const { citations, notices, ...checks } = await checkAnswer(ctx, plan, result, {
      stop,
      onJudging,
    });
    const content = result.text;
    return {
      type: "complete",
      answer: { content, citations, ...structuredParts({ content, ...checks }) },
      model: plan.model.name,
      tier: plan.model.tier,
      input_tokens: result.inputTokens,
      output_tokens: result.outputTokens,
      notices,
      error: result.status === "failed" ? refusalFor(result).problem : null,
    };
  });
}

/** The prompt is worth seeing even when no model may be sent it. */
export async function* refusedTrial(
  ctx: Context,
  request: RunRequest,
  error: Problem,
): AsyncGenerator<TrialEvent> {
  yield promptEvent(request, await composePrompt(ctx, request, ANY_MODEL));
  const nothingSent = { model: null, tier: null, input_tokens: null, output_tokens: null };
  yield { type: "complete", ...nothingSent, answer: null, notices: [], error };
}

function promptEvent({ turns }: RunRequest, { parts }: Prompt): TrialEvent {
  return { type: "prompt", system: joinParts(parts), message: turns.map(textOf).join("\n\n") };
}
