import "server-only";
import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { wrapLanguageModel } from "ai";
import { ModelFault } from "../faults";
import { allowLongAnswers } from "./answer-limit";
import { isCurrentClaude } from "./anthropic";
import { cachePrompts } from "./prompt-cache";
import type { Provider } from "./provider";

/** The key is a Bedrock API key, or an access key's id and secret with a colon between. */
export const bedrock: Provider = ({ baseUrl, providerModel, apiKey, fetch, contextTokens }) => {
  if (!apiKey) throw new ModelFault({ kind: "bad_key" });
  const [accessKeyId, secretAccessKey] = apiKey.split(":");
  const model = createAmazonBedrock({
    baseURL: baseUrl,
    // A signature names its region, and so does every address of Bedrock's, public or private.
    region: /\.([a-z]{2}(?:-[a-z]+)+-\d)\./.exec(baseUrl)?.[1] ?? "us-east-1",
    ...(secretAccessKey ? { apiKey: "", accessKeyId, secretAccessKey } : { apiKey }),
    fetch,
  })(providerModel);
  // Bedrock refuses a cache mark for a model that has no cache.
  const caching = isCurrentClaude(providerModel) ? [cachePrompts] : [];
  return wrapLanguageModel({ model, middleware: [...caching, allowLongAnswers(contextTokens)] });
};
