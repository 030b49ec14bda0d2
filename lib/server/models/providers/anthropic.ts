import "server-only";
import { createAnthropic } from "@ai-sdk/anthropic";
import type { LanguageModelV3 } from "@ai-sdk/provider";
import { wrapLanguageModel } from "ai";
import { allowLongAnswers } from "./answer-limit";
import { dropBlankText } from "./blank-text";
import { cachePrompts } from "./prompt-cache";
import type { Line, Provider } from "./provider";

export const anthropic: Provider = (line) => {
  const { baseUrl: baseURL, providerModel, apiKey = "", fetch } = line;
  return asClaude(createAnthropic({ baseURL, apiKey, fetch })(providerModel), line);
};

/** For the Messages API, wherever it is served. */
export function asClaude(model: LanguageModelV3, line: Line): LanguageModelV3 {
  // The library knows the limit for these ids, and gives any other 4,096 tokens.
  const limit = isCurrentClaude(line.providerModel) ? [] : [allowLongAnswers(line.contextTokens)];
  return wrapLanguageModel({ model, middleware: [dropBlankText, cachePrompts, ...limit] });
}

/** Since Claude 4, the family's name comes before the version. */
export function isCurrentClaude(providerModel: string): boolean {
  return /claude-(?!instant)[a-z]{3,}-/.test(providerModel);
}
