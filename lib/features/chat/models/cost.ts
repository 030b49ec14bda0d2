import { z } from "zod";
import { totalOf } from "@/lib/core/prompt/total-of";
import type { ConnectedModel } from "@/lib/features/identity/organization/connected-models";
import type { TokenUsage } from "@/lib/server/models/usage";

/** In US dollars. Null unless the model has prices and the tokens are known. */
export function costOf(
  { inputPrice, outputPrice }: ConnectedModel,
  usage: TokenUsage,
): number | null {
  const { inputTokens, outputTokens, savedTokens = 0 } = usage;
  if (inputPrice === null || outputPrice === null) return null;
  if (inputTokens === null || outputTokens === null) return null;
  return ((inputTokens - savedTokens) * inputPrice + outputTokens * outputPrice) / 1e6;
}

/** What some work is likely to take, added up a request at a time. */
export const estimate = z.object({
  requests: z.int(),
  input_tokens: z.number(),
  output_tokens: z.number(),
  cost: z.number().nullable().describe("In US dollars. Null if any of its models has no prices."),
});

export type Estimate = z.output<typeof estimate>;

export interface ExpectedRequest {
  model: ConnectedModel;
  inputTokens: number;
  outputTokens: number;
}

export function estimateOf(requests: ExpectedRequest[]): Estimate {
  return {
    requests: requests.length,
    input_tokens: totalOf(requests.map(({ inputTokens }) => inputTokens)) ?? 0,
    output_tokens: totalOf(requests.map(({ outputTokens }) => outputTokens)) ?? 0,
    cost: totalOf(requests.map((request) => costOf(request.model, request))),
  };
}
