import "server-only";
import type { LanguageModelUsage } from "ai";
import type { Connection } from "./connection";

export interface TokenUsage {
  /** Null when the provider did not say. */
  inputTokens: number | null;
  outputTokens: number | null;
  /** How many fewer input tokens are charged for, thanks to Claude's cache. Filling it costs more. */
  savedTokens?: number;
}

export const NO_USAGE: TokenUsage = { inputTokens: null, outputTokens: null };

/** Anthropic's prices for reading and writing its cache, as shares of the usual price. */
const CACHE_READ_PRICE = 0.1;
const CACHE_WRITE_PRICE = 1.25;

export function addStep(
  total: TokenUsage,
  step: LanguageModelUsage,
  { provider, providerModel }: Connection,
): TokenUsage {
  const plus = (sum: number | null, more?: number): number | null =>
    more === undefined ? sum : (sum ?? 0) + more;
  const { cacheReadTokens = 0, cacheWriteTokens = 0 } = step.inputTokenDetails;
  const saved =
    cacheReadTokens * (1 - CACHE_READ_PRICE) + cacheWriteTokens * (1 - CACHE_WRITE_PRICE);
  const isClaude = provider === "anthropic" || providerModel.includes("claude");
  return {
    inputTokens: plus(total.inputTokens, step.inputTokens),
    outputTokens: plus(total.outputTokens, step.outputTokens),
    savedTokens: (total.savedTokens ?? 0) + (isClaude ? saved : 0),
  };
}
