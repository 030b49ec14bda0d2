import "server-only";
import type { LanguageModelV3CallOptions, LanguageModelV3StreamPart } from "@ai-sdk/provider";
import type { LanguageModelMiddleware } from "ai";
import { estimateTokens } from "@/lib/core/prompt/tokens";
import { ModelFault } from "./faults";

const SHORTEST_ANSWER_TOKENS = 128;

/** The estimate is never so far above a real count. */
const CUT_BELOW_SHARE = 0.6;
/** The smallest usual context is 4,096 tokens, and the estimate may be a quarter short. */
const SMALLEST_CUT_PROMPT = 3072;
/** Some gateways put a small number where they have no count. */
const SMALLEST_REAL_COUNT = 256;

/** An estimate for all of one request: its messages, its tools, and what tools have returned. */
export function tokensIn({ prompt, tools }: LanguageModelV3CallOptions): number {
  const texts = prompt.flatMap(({ content }) =>
    typeof content === "string"
      ? content
      : content.map((part) => {
          if (part.type === "tool-call") return JSON.stringify(part.input);
          if (part.type === "tool-result") return JSON.stringify(part.output);
          return "text" in part ? part.text : "";
        }),
  );
  return [...texts, JSON.stringify(tools ?? "")].reduce(
    (sum, text) => sum + estimateTokens(text),
    0,
  );
}

/** Each use of a model plans for its size. This holds for every request, whatever was planned. */
export function refuseOversize(contextTokens: number): LanguageModelMiddleware {
  return {
    specificationVersion: "v3",
    async wrapStream({ doStream, params }) {
      const tokens = tokensIn(params);
      if (tokens + SHORTEST_ANSWER_TOKENS <= contextTokens) return doStream();
      const cause = `It needs about ${count(tokens)} tokens, and the model takes ${count(contextTokens)}.`;
      throw new ModelFault({ kind: "too_long", cause });
    },
  };
}

/** For servers that may drop part of a long prompt without an error. Only their count shows it. */
export const refuseCutPrompts: LanguageModelMiddleware = {
  specificationVersion: "v3",
  async wrapStream({ doStream, params }) {
    const { stream, ...rest } = await doStream();
    const checked = new TransformStream<LanguageModelV3StreamPart>({
      transform(part, controller) {
        const read = part.type === "finish" ? (part.usage.inputTokens.total ?? 0) : 0;
        const sent = read >= SMALLEST_REAL_COUNT ? tokensIn(params) : 0;
        if (!wasCut(read, sent)) return controller.enqueue(part);
        const cause = `It read ${count(read)} of about ${count(sent)} tokens.`;
        controller.enqueue({ type: "error", error: new ModelFault({ kind: "cut", cause }) });
      },
    });
    return { ...rest, stream: stream.pipeThrough(checked) };
  },
};

function wasCut(read: number, sent: number): boolean {
  // A prompt that was trimmed to fit has just the size of the context, which is a power of two.
  const fillsContext = Number.isInteger(Math.log2(read));
  return sent >= SMALLEST_CUT_PROMPT && (fillsContext || read < CUT_BELOW_SHARE * sent);
}

function count(tokens: number): string {
  return tokens.toLocaleString("en");
}
