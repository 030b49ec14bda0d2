import "server-only";
import type { LanguageModelV3 } from "@ai-sdk/provider";
import type { Connection } from "../connection";

export interface Line extends Connection {
  fetch: typeof fetch;
  /** In tokens. */
  contextTokens: number;
}

/**
 * Makes the AI SDK's client for one protocol. It must always give the library a key, if only an
 * empty one, or the library would send the key that it finds in the environment.
 */
export type Provider = (line: Line) => LanguageModelV3;
