import { splitText } from "@/lib/core/prompt/split-text";
import { estimateTokens } from "@/lib/core/prompt/tokens";
import type { Reading } from "@/lib/core/read-json";
import type { ReadableDocument } from "@/lib/features/chat/documents/readable";
import {
  type askModel,
  patiently,
  type Question,
  throwIfLasting,
} from "@/lib/features/chat/runtime/ask-model";
import { uploaded } from "@/lib/features/chat/runtime/turns";
import { hasFault } from "@/lib/server/models/ending";
import { SIZE_FAULTS } from "@/lib/server/models/faults";
import type { TableSetup } from "./prepare-table";

const SMALLEST_PART_TOKENS = 500;

interface Search<Found> {
  document: ReadableDocument;
  question: string;
  ask: (question: Question) => ReturnType<typeof askModel>;
  /** A reply that this turns down is asked for once more. */
  read: (reply: string) => Reading<Found>;
  stop: AbortSignal;
}

/** Puts one question to each part of a document, which is all of it if the model has room. */
export function searchDocument<Found>(
  { system, room }: TableSetup,
  { document, question, ask, read, stop }: Search<Found>,
): Promise<Reading<Found>[]> {
  async function search(text: string, correction = ""): Promise<Reading<Found>[]> {
    const scope = text === document.text ? "" : "This is one part of a longer document. ";
    const message = {
      content: scope + question + correction,
      documents: [uploaded({ ...document, text })],
      from: system.from,
    };
    const reply = await patiently(() => ask({ system, message, stop }), stop);
    stop.throwIfAborted();

    if (reply.status === "failed") {
      throwIfLasting(reply);
      // The provider counts tokens in its own way, and has the last word.
      const half = Math.ceil(0.6 * estimateTokens(text));
      return hasFault(reply, SIZE_FAULTS) && half >= SMALLEST_PART_TOKENS
        ? searchAll(splitText(text, half))
        : [{ ok: false, problem: reply.detail }];
    }
    const reading = read(reply.text);
    if (reading.ok || correction) return [reading];
    const advice = `An earlier reply failed. ${reading.problem} Follow the form of the reply exactly.`;
    return search(text, `\n\n${advice}`);
  }

  async function searchAll(parts: string[]): Promise<Reading<Found>[]> {
    const results: Reading<Found>[] = [];
    for (const part of parts) results.push(...(await search(part)));
    return results;
  }

  return searchAll(splitText(document.text, room));
}
