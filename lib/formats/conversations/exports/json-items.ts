import { decoderFor } from "@/lib/formats/plain-text/utf8";
import { UnreadableConversation } from "../types";
import { CHOOSE_THE_EXPORT, DOWNLOAD_AGAIN } from "./advice";
import { parseOrNull } from "./json";
import { ObjectSplitter } from "./object-splitter";

/** Chunks that are ready never return to the event loop, so the page would freeze without a pause. */
const CHARACTERS_BETWEEN_PAUSES = 2_000_000;

/**
 * The objects in a JSON list, one at a time, since the whole may be too long for a string. A file of
 * objects instead, such as one conversation or one on each line, gives those.
 */
export async function* jsonItems(
  bytes: ReadableStream<Uint8Array>,
  subject: string,
): AsyncGenerator<unknown> {
  const refusal = (cause: string, advice = DOWNLOAD_AGAIN): Error =>
    new UnreadableConversation(`${subject} ${cause}. ${advice}`);
  const splitter = new ObjectSplitter();
  let [first, last, sincePause] = ["", "", 0];
  for await (const chunk of decoded(bytes)) {
    first ||= chunk.trimStart().charAt(0);
    last = chunk.trimEnd().at(-1) ?? last;
    if (/[^[{]/.test(first)) throw refusal("is neither a zip nor JSON", CHOOSE_THE_EXPORT);
    for (const text of splitter.split(chunk)) {
      const item = parseOrNull(text);
      if (item === null) throw refusal("is not valid JSON");
      yield item;
      sincePause += text.length;
      if (sincePause < CHARACTERS_BETWEEN_PAUSES) continue;
      sincePause = 0;
      await new Promise((resume) => setTimeout(resume));
    }
  }
  if (first === "") throw refusal("is empty");
  if (splitter.isInsideObject || (first === "[" && last !== "]")) throw refusal("is cut short");
}

/** Safari cannot iterate over a stream, so this reads it by hand. */
async function* decoded(bytes: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = bytes.getReader();
  let decoder: TextDecoder | undefined;
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      // Notepad and PowerShell may have saved it again as UTF-16.
      decoder ??= decoderFor(chunk.value);
      yield decoder.decode(chunk.value, { stream: true });
    }
  } finally {
    // A stream that has failed refuses to be cancelled, with the error that is already on its way.
    await reader.cancel().catch(() => undefined);
  }
}
