import { once } from "node:events";
import { type FinishReason, type ModelMessage, stepCountIs, streamText, type ToolSet } from "ai";
import { providerUnavailable, Refusal } from "../errors";
import { describeError, log } from "../log";
import { readSettings } from "../settings";
import { clientFor, type Connection } from "./connection";
import { classifyFault, explainFault, type Fault, type FaultKind } from "./faults";

const USUAL_MAX_STEPS = 24;

// The library would otherwise print these to the console, outside the log.
globalThis.AI_SDK_LOG_WARNINGS = ({ model, warnings }) =>
  log().debug({ model, warnings }, "model warning");

export interface ModelRequest {
  system: string;
  messages: ModelMessage[];
  tools?: ToolSet;
  /** May throw a Refusal, which ends the reply, or name the only tools to offer in this step. */
  beforeStep?: () => Promise<string[] | undefined>;
  maxSteps?: number;
  stop: AbortSignal;
  onText: (delta: string) => void;
}

export interface TokenUsage {
  /** Null when the provider did not say. */
  inputTokens: number | null;
  outputTokens: number | null;
}

/** The provider worked, but the answer is not whole. */
type Shortfall = "cut_short" | "step_limit" | "empty" | "withheld";

type Ending =
  | { status: "complete" | "stopped" }
  | { status: "failed"; detail: string; fault: FaultKind | Shortfall };

export type Reply = Ending & TokenUsage & { steps: number };

/** The one place where anything is sent to a model. It never throws: every fault is an ending. */
export async function streamReply(connection: Connection, request: ModelRequest): Promise<Reply> {
  const silence = new AbortController();
  const watchdog = setTimeout(() => silence.abort(), readSettings().DESKBOOK_MODEL_TIMEOUT * 1000);
  const usage: Omit<Reply, keyof Ending> = { inputTokens: null, outputTokens: null, steps: 0 };
  const ended = AbortSignal.any([request.stop, silence.signal]);
  let text = "";
  let stepText = "";

  async function read(): Promise<Ending> {
    const { fullStream } = streamText({
      model: clientFor(connection),
      system: request.system || undefined,
      messages: request.messages,
      tools: request.tools,
      prepareStep: async () => ({ activeTools: await request.beforeStep?.() }),
      stopWhen: stepCountIs(request.maxSteps ?? USUAL_MAX_STEPS),
      abortSignal: ended,
      maxRetries: 0,
      // Errors arrive in the stream. The default handler would print the whole request.
      onError: () => {},
    });
    for await (const part of fullStream) {
      ended.throwIfAborted();
      watchdog.refresh();
      if (part.type === "error") throw part.error;
      if (part.type === "finish") return verdict(part.finishReason, part.rawFinishReason, stepText);
      if (part.type === "start-step") stepText = "";
      if (part.type === "finish-step") {
        usage.steps += 1;
        addUsage(usage, part.usage);
      }
      if (part.type === "text-delta") {
        // What the model says before using a tool is a paragraph of its own.
        const delta = text && !stepText ? `\n\n${part.text}` : part.text;
        text += delta;
        stepText += delta;
        request.onText(delta);
      }
    }
    throw new Error("The stream ended early.");
  }

  try {
    // The library's stream does not always end when it is aborted.
    return { ...(await Promise.race([read(), whenAborted(ended)])), ...usage };
  } catch (error) {
    if (request.stop.aborted) return { status: "stopped", ...usage };
    if (error instanceof Refusal) {
      return { status: "failed", fault: "withheld", detail: error.problem.detail, ...usage };
    }
    const fault: Fault = silence.signal.aborted ? { kind: "silent" } : classifyFault(error);
    const model = connection.providerModel;
    log().warn({ model, fault, error: describeError(error) }, "model call failed");
    return { status: "failed", detail: explainFault(fault), fault: fault.kind, ...usage };
  } finally {
    clearTimeout(watchdog);
    // Hangs up, and ends any further steps, if the reading stopped at an error.
    silence.abort();
  }
}

async function whenAborted(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, "abort");
  throw signal.reason;
}

function addUsage(total: TokenUsage, step: Partial<Record<keyof TokenUsage, number>>): void {
  for (const kind of ["inputTokens", "outputTokens"] as const) {
    if (step[kind] !== undefined) total[kind] = (total[kind] ?? 0) + step[kind];
  }
}

const UNFINISHED: Partial<Record<FinishReason, [Shortfall, string]>> = {
  length: ["cut_short", "The model reached its length limit before it finished."],
  "content-filter": ["cut_short", "The provider’s content filter cut this off."],
  "tool-calls": ["step_limit", "The model kept using tools, and was stopped at the limit."],
};

/** An answer that was cut short must never pass for a whole one. */
function verdict(reason: FinishReason, stated: string | undefined, lastStep: string): Ending {
  if (reason === "error" || stated === undefined) {
    return { status: "failed", fault: "broken", detail: explainFault({ kind: "broken" }) };
  }
  const unfinished = UNFINISHED[reason];
  if (!unfinished && lastStep.trim()) return { status: "complete" };
  const [fault, detail] = unfinished ?? ["empty", "The model sent an empty answer."];
  return { status: "failed", fault, detail };
}

/** A failed reply as its caller should be told of it. */
export function refusalFor({ fault, detail }: Extract<Reply, { status: "failed" }>): Refusal {
  if (fault !== "withheld") return providerUnavailable(detail);
  return new Refusal({ status: 403, code: "tier_below_minimum", detail });
}
