import "server-only";
import { type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import { createOllama } from "ollama-ai-provider-v2";
import { refuseCutPrompts, tokensIn } from "../context-guard";
import { classifyFault } from "../faults";
import { loadedContext, nativeApi } from "../ollama-server";
import { withCheckedLines } from "./ollama-stream";
import type { Line, Provider } from "./provider";

/** Ollama takes memory for the whole context at once, so it is asked for a step at a time. */
const CONTEXT_STEP = 8192;
/** Open models often count more tokens than the estimate. */
const ESTIMATE_MARGIN = 1.25;

/** Ollama's own API, since its OpenAI-style one can neither set the context nor forbid cutting. */
export const ollama: Provider = (line) => {
  const neverCutting: typeof fetch = (url, init) => {
    const request = JSON.parse(init?.body as string) as object;
    // The library has no way to set the first two, and would turn every model's thinking off.
    const body = JSON.stringify({ ...request, truncate: false, shift: false, think: undefined });
    return line.fetch(url, { ...init, body }).then(withCheckedLines);
  };
  const model = createOllama({ ...nativeApi(line), fetch: neverCutting })(line.providerModel);
  return wrapLanguageModel({ model, middleware: [refuseCutPrompts, sizeContext(line)] });
};

function sizeContext(line: Line): LanguageModelMiddleware {
  return {
    specificationVersion: "v3",
    async wrapStream({ model, params }) {
      const needed = ESTIMATE_MARGIN * tokensIn(params) + CONTEXT_STEP;
      const stepped = Math.min(Math.ceil(needed / CONTEXT_STEP) * CONTEXT_STEP, line.contextTokens);
      // Any other size than the one in use makes Ollama load the model again.
      let size = Math.max(stepped, await loadedContext(line, params.abortSignal));
      for (; ; size = Math.min(2 * size, line.contextTokens)) {
        const providerOptions = { ollama: { options: { num_ctx: size } } };
        try {
          return await model.doStream({ ...params, providerOptions });
        } catch (error) {
          if (size >= line.contextTokens || classifyFault(error).kind !== "too_long") throw error;
        }
      }
    },
  };
}
