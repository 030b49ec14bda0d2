import { setTimeout as sleep } from "node:timers/promises";
import type { LanguageModelMiddleware } from "ai";
import { classifyFault } from "./faults";

const USUAL_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/**
 * Tries once more after a fault that may pass. The library's own retries would also repeat a
 * request for which there is no credit, and would ignore a Retry-After of a minute or more.
 */
export const retryBriefFaults: LanguageModelMiddleware = {
  specificationVersion: "v3",
  async wrapStream({ doStream, params }) {
    try {
      return await doStream();
    } catch (error) {
      const { kind, retryAfterMs = USUAL_WAIT_MS } = classifyFault(error);
      const mayPass = kind === "rate_limited" || kind === "provider_fault";
      if (!mayPass || retryAfterMs > LONGEST_WAIT_MS) throw error;
      await sleep(retryAfterMs, null, { signal: params.abortSignal });
      return doStream();
    }
  },
};
