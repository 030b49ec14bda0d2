import "server-only";
import { createAzure } from "@ai-sdk/azure";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModelV3StreamPart } from "@ai-sdk/provider";
import { type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import { z } from "zod";
import { tidyBaseUrl } from "../connection";
import { refuseCutPrompts } from "../context-guard";
import type { Provider } from "./provider";

export const openai: Provider = ({ baseUrl, providerModel, apiKey = "", fetch }) => {
  const baseURL = tidyBaseUrl("openai", baseUrl.replace(/\/responses\/?$/, ""));
  const model = createOpenAI({ baseURL, apiKey, fetch }).responses(providerModel);
  return wrapLanguageModel({ model, middleware: responses });
};

export const azure: Provider = ({ baseUrl, providerModel, apiKey = "", fetch }) => {
  const baseURL = tidyBaseUrl("azure", baseUrl);
  const model = createAzure({ baseURL, apiKey, fetch }).responses(providerModel);
  return wrapLanguageModel({ model, middleware: responses });
};

export const compatible: Provider = ({ provider, baseUrl, providerModel, apiKey, fetch }) => {
  const model = createOpenAICompatible({
    baseURL: baseUrl,
    apiKey,
    fetch,
    includeUsage: true,
    // Only under this name does the library return Gemini's thought signatures, as Gemini demands.
    name: "google",
    // Other servers refuse a field that they do not know.
    transformRequestBody: (body) => (provider === "openai" ? { ...body, store: false } : body),
  })(providerModel);
  return wrapLanguageModel({ model, middleware: refuseCutPrompts });
};

const incomplete = z.object({ type: z.literal("response.incomplete") });

const responses: LanguageModelMiddleware = {
  specificationVersion: "v3",
  transformParams: async ({ params }) => ({
    ...params,
    // Otherwise the provider keeps every request, contracts and all.
    providerOptions: { openai: { store: false }, azure: { store: false } },
    // Otherwise this API makes each optional argument a required one.
    tools: params.tools?.map((tool) => ({ ...tool, strict: false })),
    includeRawChunks: true,
  }),
  // The library takes an incomplete response that gives no reason for a finished one.
  async wrapStream({ doStream }) {
    const { stream, ...rest } = await doStream();
    let isIncomplete = false;
    const corrected = new TransformStream<LanguageModelV3StreamPart>({
      transform(part, controller) {
        if (part.type === "raw") {
          isIncomplete ||= incomplete.safeParse(part.rawValue).success;
        } else if (part.type === "finish" && isIncomplete && !part.finishReason.raw) {
          controller.enqueue({ ...part, finishReason: { unified: "other", raw: "incomplete" } });
        } else {
          controller.enqueue(part);
        }
      },
    });
    return { ...rest, stream: stream.pipeThrough(corrected) };
  },
};
