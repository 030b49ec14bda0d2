import "server-only";
import type { LanguageModelV3Message, LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { LanguageModelMiddleware } from "ai";
import { endOfDocuments } from "@/lib/core/prompt/documents";

const CACHE_UP_TO_HERE = {
  anthropic: { cacheControl: { type: "ephemeral" } },
  bedrock: { cachePoint: { type: "default" } },
};

/**
 * Claude caches only what it is asked to, with at most four marks. These go after the system
 * prompt, after the last document, and at the end of a conversation that is under way.
 */
export const cachePrompts: LanguageModelMiddleware = {
  specificationVersion: "v3",
  transformParams: async ({ params }) => ({ ...params, prompt: withMarks(params.prompt) }),
};

function withMarks(prompt: LanguageModelV3Prompt): LanguageModelV3Prompt {
  const withDocuments = prompt.findLast((message) => endOfDocuments(textOf(message)) > 0);
  const last = prompt.some(({ role }) => role === "assistant") ? prompt.at(-1) : undefined;
  return prompt.map((message) => {
    const split = message === withDocuments ? splitAfterDocuments(message) : message;
    const isMarked = message.role === "system" || message === last;
    return isMarked ? { ...split, providerOptions: CACHE_UP_TO_HERE } : split;
  });
}

/** A table asks many questions of one document, so the question must stay out of what is cached. */
function splitAfterDocuments(message: LanguageModelV3Message): LanguageModelV3Message {
  const text = textOf(message);
  const end = endOfDocuments(text);
  const question = text.slice(end);
  return {
    role: "user",
    content: [
      { type: "text", text: text.slice(0, end), providerOptions: CACHE_UP_TO_HERE },
      ...(question.trim() ? [{ type: "text" as const, text: question }] : []),
    ],
  };
}

function textOf({ role, content }: LanguageModelV3Message): string {
  if (role !== "user") return "";
  return content.map((part) => (part.type === "text" ? part.text : "")).join("");
}
