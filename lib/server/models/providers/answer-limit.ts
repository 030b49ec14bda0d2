import "server-only";
import { APICallError, type LanguageModelMiddleware } from "ai";
import { tokensIn } from "../context-guard";

/** The least that any current Claude allows. Bedrock counts the whole of it against a quota. */
const LONG_ANSWER_TOKENS = 32_000;

/** How Anthropic and Bedrock each say what a model allows. */
const STATED_LIMIT = /(?:max_tokens: \d+ >|exceeds the model limit of) (\d+)/;

/** For an API that stops an answer at 4,096 tokens unless it is told otherwise. */
export function allowLongAnswers(contextTokens: number): LanguageModelMiddleware {
  return {
    specificationVersion: "v3",
    async wrapStream({ model, params }) {
      const maxOutputTokens = Math.min(LONG_ANSWER_TOKENS, contextTokens - tokensIn(params));
      try {
        return await model.doStream({ ...params, maxOutputTokens });
      } catch (error) {
        const said = APICallError.isInstance(error) ? error.responseBody : undefined;
        const stated = STATED_LIMIT.exec(said ?? "")?.[1];
        if (!stated) throw error;
        return model.doStream({ ...params, maxOutputTokens: Number(stated) });
      }
    },
  };
}
