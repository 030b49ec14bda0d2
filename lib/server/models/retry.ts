import "server-only";
import { setTimeout as sleep } from "node:timers/promises";
import type { LanguageModelV3StreamPart, LanguageModelV3StreamResult } from "@ai-sdk/provider";
import type { LanguageModelMiddleware } from "ai";
import { BUSY_FAULTS, classifyFault } from "./faults";

const USUAL_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15_000;

/** Parts that come before the model has said anything. */
const PREAMBLE = ["stream-start", "response-metadata", "text-start"];

/**
 * Tries once more after a fault that may pass. The library's own retries would also repeat a
 * request for which there is no credit, and would ignore a Retry-After of a minute or more.
 */
export const retryBriefFaults: LanguageModelMiddleware = {
  specificationVersion: "v3",
  async wrapStream({ doStream, params }) {
    try {
      return await underWay(await doStream());
    } catch (error) {
      const { kind, retryAfterMs = USUAL_WAIT_MS } = classifyFault(error);
      const mayPass = BUSY_FAULTS.includes(kind) || kind === "provider_fault";
      if (!mayPass || retryAfterMs > LONGEST_WAIT_MS) throw error;
      await sleep(retryAfterMs, null, { signal: params.abortSignal });
      return doStream();
    }
  },
};

/** Waits for the first word, since a provider may accept a request and then report an overload. */
async function underWay(result: LanguageModelV3StreamResult): Promise<LanguageModelV3StreamResult> {
  const reader = result.stream.getReader();
  const opening: LanguageModelV3StreamPart[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const part = read.value;
    if (part.type === "error") {
      reader.cancel().catch(() => {});
      throw part.error;
    }
    opening.push(part);
    if (!PREAMBLE.includes(part.type)) break;
  }
  reader.releaseLock();
  const restored = new TransformStream<LanguageModelV3StreamPart>({
    start: (controller) => opening.forEach((part) => controller.enqueue(part)),
  });
  return { ...result, stream: result.stream.pipeThrough(restored) };
}
