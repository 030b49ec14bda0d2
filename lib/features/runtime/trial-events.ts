import { EventEmitter, on } from "node:events";
import type { Context } from "@/lib/operation/define";
import type { Problem } from "@/lib/platform/errors";
import { joinParts } from "@/lib/prompt/assemble";
import { composePrompt, type Prompt } from "./compose-prompt";
import { executeRun } from "./execute-run";
import type { RunPlan, RunRequest } from "./plan-run";
import type { ReferenceRange } from "./run-state";
import { textOf } from "./turns";

export type TrialEvent =
  /** First, and again if the request has to be sent differently. */
  | { type: "prompt"; system: string; message: string }
  | { type: "delta"; delta: string }
  | ({ type: "reference_read" } & ReferenceRange)
  | {
      type: "complete";
      model: string | null;
      tier: number | null;
      input_tokens: number | null;
      output_tokens: number | null;
      notices: string[];
      error: Problem | null;
    };

const ANY_MODEL = { tier: 1, contextTokens: Infinity, supportsTools: true };

/** A trial ends when its reader goes away, since nothing would keep the answer. */
export function trialEvents(ctx: Context, plan: RunPlan): AsyncGenerator<TrialEvent> {
  const stop = new AbortController();
  const events = relay(ctx, plan, stop.signal);
  const finish = events.return.bind(events);
  // A generator's own clean-up would wait for its next event, which a silent model never sends.
  events.return = (value) => {
    stop.abort();
    return finish(value);
  };
  return events;
}

async function* relay(ctx: Context, plan: RunPlan, stop: AbortSignal): AsyncGenerator<TrialEvent> {
  yield promptEvent(plan, plan.prompt);
  const emitter = new EventEmitter();
  const emitted = on(emitter, "event") as AsyncIterable<[TrialEvent]>;
  const emit = (event: TrialEvent): void => void emitter.emit("event", event);

  executeRun(ctx, plan, {
    stop,
    onText: (delta) => emit({ type: "delta", delta }),
    onNewPrompt: async (prompt) => emit(promptEvent(plan, prompt)),
    onReferenceRead: async (range) => emit({ type: "reference_read", ...range }),
  }).then(
    (result) =>
      emit({
        type: "complete",
        model: plan.model.name,
        tier: plan.model.tier,
        input_tokens: result.inputTokens,
        output_tokens: result.outputTokens,
        notices: result.notices,
        error:
          result.status === "failed"
            ? { status: 502, code: "provider_unavailable", detail: result.detail }
            : null,
      }),
    (error: unknown) => emitter.emit("error", error),
  );

  for await (const [event] of emitted) {
    yield event;
    if (event.type === "complete") return;
  }
}

/** The prompt is worth seeing even when no model may be sent it. */
export async function* refusedTrial(
  ctx: Context,
  request: RunRequest,
  error: Problem,
): AsyncGenerator<TrialEvent> {
  yield promptEvent(request, await composePrompt(ctx, request, ANY_MODEL));
  const nothingSent = { model: null, tier: null, input_tokens: null, output_tokens: null };
  yield { type: "complete", ...nothingSent, notices: [], error };
}

function promptEvent({ turns }: RunRequest, { parts }: Prompt): TrialEvent {
  return { type: "prompt", system: joinParts(parts), message: turns.map(textOf).join("\n\n") };
}
