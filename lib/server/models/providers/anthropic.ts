import "server-only";
import { createAnthropic } from "@ai-sdk/anthropic";
import type { LanguageModelV3 } from "@ai-sdk/provider";
import { type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import { allowLongAnswers } from "./answer-limit";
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

/** Claude may write only a line break before a tool call, and then refuses to be sent it back. */
const dropBlankText: LanguageModelMiddleware = {
  specificationVersion: "v3",
  async transformParams({ params }) {
    const prompt = params.prompt.map((message) => {
      if (message.role !== "assistant") return message;
      const content = message.content.filter((part) => part.type !== "text" || part.text.trim());
      return { ...message, content };
    });
    return { ...params, prompt };
  },
};
