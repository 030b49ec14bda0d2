import { JSONParser } from "@streamparser/json";
import { wideEncodingOf } from "@/lib/plain-text/unicode-encoding";
import { UnreadableConversation } from "../types";
import { CHOOSE_THE_EXPORT, DOWNLOAD_AGAIN } from "./advice";

/**
 * The items of a JSON list, one at a time, since the whole may be too long for a string. A file of
 * objects instead, such as one conversation or one on each line, gives those.
 */
export async function* jsonItems(
  bytes: ReadableStream<Uint8Array>,
  subject: string,
): AsyncGenerator<unknown> {
  const items: unknown[] = [];
  let parser: JSONParser | undefined;
  let damaged = false;
  for await (const chunk of decoded(bytes)) {
    if (!parser && chunk.trim() === "") continue;
    parser ??= parserFor(chunk.trimStart(), subject, items);
    damaged = fails(() => parser?.write(chunk));
    yield* items.splice(0);
    if (damaged) break;
  }
  if (!parser) throw new UnreadableConversation(`${subject} is empty. ${DOWNLOAD_AGAIN}`);
  if (damaged) throw new UnreadableConversation(`${subject} is not valid JSON. ${DOWNLOAD_AGAIN}`);
  if (!parser.isEnded && fails(() => parser.end())) {
    throw new UnreadableConversation(`${subject} is cut short. ${DOWNLOAD_AGAIN}`);
  }
}

function parserFor(start: string, subject: string, items: unknown[]): JSONParser {
  if (!/^[[{]/.test(start)) {
    throw new UnreadableConversation(`${subject} is neither a zip nor JSON. ${CHOOSE_THE_EXPORT}`);
  }
  const paths = [start.startsWith("[") ? "$.*" : "$"];
  const parser = new JSONParser({ paths, keepStack: false, separator: "" });
  parser.onValue = ({ value }) => items.push(value);
  return parser;
}

function fails(step: () => void): boolean {
  try {
    step();
    return false;
  } catch {
    return true;
  }
}

/** Safari cannot iterate over a stream, so this reads it by hand. */
async function* decoded(bytes: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const reader = bytes.getReader();
  let decoder: TextDecoder | undefined;
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      // Notepad and PowerShell may have saved it again as UTF-16.
      decoder ??= new TextDecoder(/^UTF-16.E$/.exec(wideEncodingOf(chunk.value) ?? "")?.[0]);
      yield decoder.decode(chunk.value, { stream: true });
    }
  } finally {
    // A stream that has failed refuses to be cancelled, with the error that is already on its way.
    await reader.cancel().catch(() => undefined);
  }
}
