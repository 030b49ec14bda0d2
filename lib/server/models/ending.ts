import "server-only";
import type { FinishReason } from "ai";
import { explainFault, type Fault, type FaultKind } from "./faults";

/** The provider worked, but the answer is not whole. */
type Shortfall = "cut_short" | "step_limit" | "empty" | "withheld";

export interface Failure {
  status: "failed";
  fault: FaultKind | Shortfall;
  detail: string;
  retryAfterMs?: number;
}

export type Ending = { status: "complete" | "stopped" } | Failure;

export interface LastStep {
  text: string;
  calledTool: boolean;
}

/** What servers say when a model has finished by itself. */
const GOOD_ENDINGS = /^(?:stop|stop_sequence|end_turn|eos|eos_token)$/i;

/** An answer that was cut short must never pass for a whole one, so only a known ending is good. */
export function verdict(reason: FinishReason, stated: string | undefined, step: LastStep): Ending {
  if (reason === "length") {
    return shortfall("cut_short", "The model reached its length limit before it finished.");
  }
  if (reason === "content-filter") {
    return shortfall("cut_short", "The provider’s content filter cut this off.");
  }
  if (reason === "tool-calls" || (reason === "stop" && step.calledTool)) {
    return shortfall("step_limit", "The model kept using tools, and was stopped at the limit.");
  }
  // The Responses API states a reason only when something is wrong.
  if (stated === undefined && reason !== "stop") return failure({ kind: "broken" });
  if (step.calledTool || !GOOD_ENDINGS.test(stated ?? reason)) {
    const why = stated && /^[\w-]{1,40}$/.test(stated) ? ` (“${stated}”)` : "";
    return shortfall("cut_short", `The provider stopped the model before it finished${why}.`);
  }
  return step.text.trim()
    ? { status: "complete" }
    : shortfall("empty", "The model sent an empty answer.");
}

export function failure(fault: Fault): Failure {
  const { kind, retryAfterMs } = fault;
  return { status: "failed", fault: kind, detail: explainFault(fault), retryAfterMs };
}

export function shortfall(fault: Shortfall, detail: string): Failure {
  return { status: "failed", fault, detail };
}

export function hasFault({ fault }: Failure, kinds: FaultKind[]): boolean {
  return kinds.some((kind) => kind === fault);
}
