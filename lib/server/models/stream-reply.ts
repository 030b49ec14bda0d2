import "server-only";
import { once } from "node:events";
import { type ModelMessage, stepCountIs, streamText, type TextStreamPart, type ToolSet } from "ai";
import { providerUnavailable, Refusal } from "@/lib/core/errors";
import { describeError, log } from "../log";
import { readSettings } from "../settings";
import { clientFor, type Destination } from "./client";
import { type Ending, type Failure, failure, type LastStep, shortfall, verdict } from "./ending";
import { classifyFault, type Fault } from "./faults";
import { addStep, NO_USAGE, type TokenUsage } from "./usage";
import { Watchdog } from "./watchdog";
import { withoutThinking } from "./without-thinking";

const USUAL_MAX_STEPS = 24;

// The library would otherwise print these to the console, and their text can quote the model.
globalThis.AI_SDK_LOG_WARNINGS = ({ model, warnings }) => {
  const about = warnings.map((warning) => ("feature" in warning ? warning.feature : warning.type));
  log().debug({ model, about }, "model warning");
};

export interface ModelRequest {
  system: string;
  messages: ModelMessage[];
  tools?: ToolSet;
  /** May throw a Refusal, which ends the reply, or name the only tools to offer in this step. */
  beforeStep?: () => Promise<string[] | undefined>;
  maxSteps?: number;
  stop: AbortSignal;
  onText: (delta: string) => void;
  /** Gets the provider's own words, so it is only for a request that holds no one's material. */
  onFault?: (fault: Fault) => void;
}

export type Reply = Ending & TokenUsage & { steps: number };

/** The one place where anything is sent to a model. It never throws: every fault is an ending. */
export async function streamReply(destination: Destination, request: ModelRequest): Promise<Reply> {
  const watchdog = new Watchdog(readSettings().DESKBOOK_MODEL_TIMEOUT * 1000);
  const ended = AbortSignal.any([request.stop, watchdog.signal]);
  let usage = NO_USAGE;
  let steps = 0;

  async function read(): Promise<Ending> {
    const { fullStream } = streamText({
      model: await clientFor(destination, {
        signal: ended,
        onLife: (bytes) => watchdog.received(bytes),
      }),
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
    let hasSpoken = false;
    let step: LastStep = { text: "", calledTool: false };
    let spokenIn = withoutThinking();
    for await (const part of fullStream) {
      watchdog.understood(charactersIn(part));
      ended.throwIfAborted();
      if (part.type === "error") throw part.error;
      if (part.type === "finish") return verdict(part.finishReason, part.rawFinishReason, step);
      if (part.type === "start-step") {
        step = { text: "", calledTool: false };
        spokenIn = withoutThinking();
        watchdog.beginStep();
      }
      if (part.type === "tool-call") step.calledTool = true;
      if (part.type === "finish-step") {
        steps += 1;
        usage = addStep(usage, part.usage, destination.connection);
      }
      const spoken = part.type === "text-delta" && spokenIn(part.text);
      if (spoken) {
        // What the model says before using a tool is a paragraph of its own.
        const delta = hasSpoken && !step.text ? `\n\n${spoken}` : spoken;
        hasSpoken = true;
        step.text += delta;
        request.onText(delta);
      }
    }
    throw new Error("The stream ended early.");
  }

  function endingAfter(error: unknown): Ending {
    if (request.stop.aborted) return { status: "stopped" };
    if (error instanceof Refusal) return shortfall("withheld", error.problem.detail);
    const fault = classifyFault(watchdog.signal.reason ?? error);
    const { kind, status } = fault;
    const model = destination.connection.providerModel;
    log().warn(
      { model, fault: { kind, status }, error: describeError(error) },
      "model call failed",
    );
    request.onFault?.(fault);
    return failure(fault);
  }

  try {
    // The library's stream does not always end when it is aborted.
    const ending = await Promise.race([read(), whenAborted(ended)]).catch(endingAfter);
    return { ...ending, ...usage, steps };
  } finally {
    watchdog.close();
  }
}

function charactersIn(part: TextStreamPart<ToolSet>): number {
  if (part.type === "text-delta" || part.type === "reasoning-delta") return part.text.length;
  return part.type === "tool-input-delta" ? part.delta.length : 0;
}

async function whenAborted(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, "abort");
  throw signal.reason;
}

/** A failed reply as its caller should be told of it. */
export function refusalFor({ fault, detail }: Failure): Refusal {
  if (fault !== "withheld") return providerUnavailable(detail);
  return new Refusal({ status: 403, code: "tier_below_minimum", detail });
}
